"""The small tables behind the growth paper's figures, from the stored results of its jobs."""
