"""Fits to finished curves, which carry the covariance of their bins."""
