"""The compiled engine: the Monte Carlo inner loop of the transport chains, on Numba.

Start with `steps.py`, which is the Metropolis–Hastings chain of one umbrella window.

    chain                       the engine as a `Chain`, checked against igraph as it runs
    steps                       one step: propose, evaluate, accept or refuse
    moves, aimed, ring, walk    the proposals, each with its acceptance probability
    network, sides              the state that they change, and its bottleneck
    capacity                    c_b of a network, from its loads
    paths, search, layout       the loads, by Brandes' algorithm from many sources at once
    scan                        the same loads for a user's network
    vectors, lean               what all this needs of the compiler
"""
