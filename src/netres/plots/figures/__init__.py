"""One module for each kind of figure. Its `draw` takes a table, and reads nothing else."""
