"""Umbrella sampling of both tails of any model's distribution. Nothing here knows of graphs.

Start with `model` and `chain`, which say what a model has to offer, and then read `stages`. Each
of its functions is one job of the workflow, and `whole_run` runs them all in one call. The
subpackages follow a distribution through those stages:

    effort          how long the chains run: one policy for every model
    exploring       the check of the move, the pilots, and the ladder of windows that they suggest
    rungs           two Metropolis chains in one window, until their error can be trusted
    flat_histogram  the end rung, for whatever the ladder has left of a tail
    gluing          one curve from all samples by MBAR, the tests of it, and where it ends
    results         that curve as it is stored, asked and pooled
    fitting         lines, rate functions and their limits, with the bins' covariance

Every stage runs its chain through `runner`, which makes any job resumable.
"""
