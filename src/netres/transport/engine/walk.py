"""A cheap walk that moves nodes between the two sides of a bottleneck.

In the fragile tail c_b ≈ κ·n₀n₁, where the sides have n₀ and n₁ nodes and few links join them, and
κ depends weakly on the sides' insides. So the walk moves many nodes across, and judges each move
by that formula, at a thousandth of the cost of the loads. The chain then takes the whole walk as
one proposal, and corrects for the formula exactly (a surrogate transition).

The walk is itself a Metropolis–Hastings chain, in detailed balance with Q(G) · S(κ·n₀n₁), where S
is the surrogate bias. Its end G′ is accepted, if it lies inside the window, with probability

    min{1, exp(tilt · Δc_b) · S(κ·n₀n₁)/S(κ·n₀′n₁′) · g(κ | G′)/g(κ | G) · cut(G′)/cut(G)}

    S/S′        takes back the bias that the walk has already applied
    g(κ | G)    the normal density from which κ is drawn, centred on c_b(G) / n₀n₁
    cut(G)      the chance that a walk from G uses these sides. `arcs.py` gives it for small worlds.
                Otherwise it is 1 if `find_sides` finds them in G, and 0 if not.
"""

import math

from numpy.random import Generator

from netres.common.arrays import Array
from netres.rare.chain import Bias
from netres.transport.engine.joined import relink_if_joined
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import SMALL_WORLD, SPATIAL, Law, below
from netres.transport.engine.network import Change, Network, apply
from netres.transport.engine.sides import Scratch, Sides, pairs_across
from netres.transport.engine.transfer import plan_transfer

WALL_NATS = 10
"""How far the log of the surrogate bias falls for each window's width outside the window."""
KAPPA_SPREAD = 0.35
"""The standard deviation of κ, in units of the window's relative width. A narrower g refuses walks
that change κ, and a wider one lets the estimate miss the window."""
TRIES_PER_NODE, RANGE_OF_LENGTHS = 8, 16
"""The longest walk tries so many moves for each node behind the bottleneck, of which there are
about c_b/N. The shortest is so many times shorter. Longer walks disturb κ, and are refused."""
SPATIAL_TRIES_PER_NODE = 16
"""Fewer tries succeed in space, and they also have to change the shapes of the sides."""
MOST_NODES_SHARE = 0.1
"""Walks grow no longer once this share of the nodes is behind the bottleneck."""


@lean_inlined
def log_surrogate(bias: Bias, value: float) -> float:
    """Return ln S for an estimate of c_b. Its walls are soft, since the estimate may be off."""
    outside = max(bias.low - value, value - bias.high, 0.0)
    return bias.tilt * value - WALL_NATS * outside / (bias.high - bias.low)


@lean_inlined
def kappa_spread(bias: Bias) -> float:
    return KAPPA_SPREAD * (1 - bias.low / bias.high)


@lean
def walk(
    law: Law,
    network: Network,
    sides: Sides,
    change: Change,
    scratch: Scratch,
    bias: Bias,
    kappa: float,
    rng: Generator,
) -> bool:
    """Walk, and return whether any node moved.

    A try picks a side, and one of its n nodes to join the m of the other side. The way back has to
    pick that node among m + 1, so with the factor H of `transfer.py` the move is accepted with

        min{1, H · n/(m + 1) · S(κ·(n − 1)(m + 1)) / S(κ·nm)}.
    """
    sizes, members, moved = sides.sizes, scratch.members, False
    _list_members(sides, members)
    for _ in range(_draw_length(law, len(sides.labels), bias, rng)):
        side = below(rng, 2)
        n, m = sizes[side], sizes[1 - side]
        # The node goes to the end of its row, so that the rest lists its side without it.
        place = below(rng, n)
        node = members[side, place]
        members[side, place], members[side, n - 1] = members[side, n - 1], node
        if sides.fixed[node]:
            continue
        old, new = members[side, : n - 1], members[1 - side, :m]
        factor = plan_transfer(law, network, sides, change, node, old, new, rng) * n / (m + 1)
        gain = log_surrogate(bias, kappa * ((n - 1) * (m + 1)))
        gain -= log_surrogate(bias, kappa * pairs_across(sides))
        if rng.random() < factor * math.exp(gain) and _cross(law, network, sides, change, scratch):
            members[1 - side, m], moved = node, True
    return moved


@lean_inlined
def _draw_length(law: Law, size: int, bias: Bias, rng: Generator) -> int:
    """It depends on the window and not on the state, so the way back has the same chance of it."""
    nodes = min((bias.low + bias.high) / 2 / size, MOST_NODES_SHARE * size)
    longest = nodes * (SPATIAL_TRIES_PER_NODE if law.kind == SPATIAL else TRIES_PER_NODE)
    return 1 + int(longest / RANGE_OF_LENGTHS ** rng.random())


@lean_inlined
def _cross(law: Law, network: Network, sides: Sides, change: Change, scratch: Scratch) -> bool:
    """Apply a transfer, unless the side that it leaves would fall apart. Arcs are not tested: they
    seldom do, and the evaluation refuses a network that has."""
    node = change.facts.node
    side = sides.labels[node]
    sides.labels[node] = 1 - side
    if law.kind == SMALL_WORLD:
        apply(network, change)
    elif not relink_if_joined(network, sides.labels, side, change, scratch):
        sides.labels[node] = side
        return False
    sides.sizes[side] -= 1
    sides.sizes[sides.labels[node]] += 1
    return True


@lean_inlined
def _list_members(sides: Sides, members: Array) -> None:
    for side in range(2):
        place = 0
        for node in range(len(sides.labels)):
            if sides.labels[node] == side:
                members[side, place] = node
                place += 1
