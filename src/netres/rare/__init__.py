"""Umbrella sampling of both tails of any model's distribution. Nothing here knows of graphs.

A `Model` goes through the functions of `stages`: independent draws, a check of its move, two
pilots, a ladder of umbrella windows, a pair of Metropolis chains on each rung, an end rung for what
the ladder leaves of a tail, and the gluing of all samples by MBAR. The workflow runs each as a job,
and `whole_run` runs them all in one call.
"""
