"""The compiled engine: the Monte Carlo inner loop of the transport chains, on Numba.

Start with `steps.py`, which is the Metropolis–Hastings chain of one umbrella window.

    chain, audit                the engine as a `Chain`, checked against igraph as it runs
    steps                       one step: propose, evaluate, accept or refuse
    moves, burst, aimed, ring   the proposals, each with its acceptance probability,
    walk, transfer              and the one that moves nodes across a bottleneck
    nudge                       a move of positions alone, which needs no evaluation
    sides, arcs, joined         the sides of a bottleneck
    network                     the state that moves change
    capacity                    c_b of a network, from its loads
    paths, search, layout       the loads, by Brandes' algorithm from many sources at once
    scan                        the same loads for any igraph graph
    vectors, lean               what all this needs of the compiler
"""
