"""Many of the paper's moves in a row, judged by one evaluation of the loads.

Repeating a move that is reversible with respect to the ensemble gives a reversible proposal. That
stays so if moves are skipped by a rule that treats both directions alike.

A burst skips only the moves that split the network. It pays near the peak of P(c_b), where most
single moves are accepted and change little. Inside the window it is accepted with

    min{1, exp(tilt · Δc_b)}.

A shuffle also skips the moves that alter the cut of a bottleneck. So it can renew the insides of
both sides, which set the slope of P(c_b), and hardly change c_b. With cut(G) as in `walk.py`, it is
accepted with

    min{1, exp(tilt · Δc_b) · cut(G′)/cut(G)}.
"""

from numpy.random import Generator

from netres.common.arrays import Array
from netres.rare.chain import Bias
from netres.transport.engine.joined import relink_if_joined
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import SMALL_WORLD, Law, redraw_node
from netres.transport.engine.network import Change, Network, apply
from netres.transport.engine.sides import CORE, Scratch, Sides

BURST_SWEEPS = 0.5
"""The length of the longest burst, in sweeps, where there is no tilt."""
SHUFFLE_SWEEPS, RANGE_OF_SHUFFLES = 2, 16
"""The length of the longest shuffle, in sweeps, and how many times shorter the shortest is."""


@lean_inlined
def draw_burst_length(size: int, bias: Bias, rng: Generator) -> int:
    """Lengths start at 1 and are uniform in the logarithm. They depend on the window alone.

    A window lies about |tilt · c_b| nats below the peak. The deeper it is, the more of a network
    is atypical, and the fewer random moves it survives.
    """
    depth = abs(bias.tilt * (bias.low + bias.high) / 2)
    return int((2 + BURST_SWEEPS * size / (1 + depth)) ** rng.random())


@lean_inlined
def draw_shuffle_length(size: int, rng: Generator) -> int:
    return 1 + int(SHUFFLE_SWEEPS * size / RANGE_OF_SHUFFLES ** rng.random())


@lean
def redraw_within(
    law: Law,
    network: Network,
    sides: Sides,
    change: Change,
    scratch: Scratch,
    moves: int,
    rng: Generator,
) -> bool:
    """Try so many of the paper's moves, each within its node's side. Return whether any was made.

    A small world's sides are not tested for falling apart: they seldom do, and the evaluation
    refuses a network that has.
    """
    labels, facts, moved = sides.labels, change.facts, False
    for _ in range(moves):
        if not redraw_node(law, network, change, rng) or not facts.removed + facts.added:
            continue
        side = labels[facts.node]
        if sides.fixed[facts.node] or side == CORE:
            continue
        if _leaves(labels, side, change.removed[: facts.removed]):
            continue
        if _leaves(labels, side, change.added[: facts.added]):
            continue
        if law.kind == SMALL_WORLD:
            apply(network, change)
            moved = True
        else:
            moved |= relink_if_joined(network, labels, side, change, scratch)
    return moved


@lean_inlined
def _leaves(labels: Array, side: int, links: Array) -> bool:
    """Whether any of the links has an end outside that side."""
    leaves = False
    for row in range(len(links)):
        leaves |= labels[links[row, 0]] != side or labels[links[row, 1]] != side
    return leaves
