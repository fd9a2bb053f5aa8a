"""Several of the paper's moves in a row, judged by one evaluation of the loads.

Near the peak of P(c_b) most moves are accepted and change little, so evaluating each is a waste.
A burst repeats a move that is reversible with respect to the ensemble, and so is itself reversible.
Its Hastings factor is 1, and inside the window it is accepted with min{1, exp(tilt · Δc_b)}.
"""

from numpy.random import Generator

from netres.common.arrays import Array
from netres.rare.chain import Bias
from netres.transport.engine.joined import relink_if_joined
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import Law, redraw_node
from netres.transport.engine.network import Change, Network
from netres.transport.engine.sides import Scratch

MOST_SWEEPS = 0.5
"""The length of the longest burst, in sweeps, where there is no tilt."""


@lean
def burst(
    law: Law,
    network: Network,
    labels: Array,
    change: Change,
    scratch: Scratch,
    bias: Bias,
    rng: Generator,
) -> bool:
    """Make the moves, but for those that split the network. Return whether any link changed."""
    size, moved = len(network.degrees), False
    for node in range(size):
        labels[node] = 0  # the whole network is one side
    for _ in range(_draw_length(size, bias, rng)):
        if redraw_node(law, network, change, rng) and change.facts.removed + change.facts.added:
            moved |= relink_if_joined(network, labels, labels[0], change, scratch)
    return moved


@lean_inlined
def _draw_length(size: int, bias: Bias, rng: Generator) -> int:
    """Lengths start at 1 and are uniform in the logarithm. They depend on the window alone.

    A window lies about |tilt · c_b| nats below the peak. The deeper it is, the more of a network
    is atypical, and the fewer random moves it survives.
    """
    depth = abs(bias.tilt * (bias.low + bias.high) / 2)
    return int((2 + MOST_SWEEPS * size / (1 + depth)) ** rng.random())
