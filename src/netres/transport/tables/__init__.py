"""The small tables behind the transport paper's figures, from the stored results of its jobs."""
