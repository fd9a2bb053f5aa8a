"""What every other package builds on: seeds, checkpoints, typed settings and compilation."""
