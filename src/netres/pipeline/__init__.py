"""What the workflow needs around the science: config, keys, costs, jobs and the reference."""
