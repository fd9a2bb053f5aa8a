"""Hartmann's transport model: ensembles, loads, backup capacity and cascades."""
