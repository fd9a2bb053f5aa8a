"""The shortest paths of a growing network, which tell at once what cycles a new node closes."""

from typing import Any, NamedTuple

import numpy as np

from netres.common.arrays import Array, Integers
from netres.common.compiled import kernel
from netres.growth.model import SIGNS

NO_PATH = 16_000
"""Longer than any path, and twice it still fits the table."""


class Paths(NamedTuple):
    """Entry [u, v] describes the shortest paths from u to v."""

    lengths: Array
    signs: Array
    """The sum of their signs, modulo 2¹⁶."""


def unlinked(size: int) -> Paths:
    lengths = np.full((size, size), NO_PATH, np.int16)
    np.fill_diagonal(lengths, 0)
    return Paths(lengths, np.eye(size, dtype=np.int16))


@kernel
def shortest_cycles(paths: Paths, partners: Integers, node: int) -> tuple[bool, np.int16]:
    """Whether the proposed node closes a cycle, and the sum of the shortest ones' signs."""
    length, total = NO_PATH, 0
    for inward in range(2):
        for outward in range(2, 4):
            pair = partners[node, outward], partners[node, inward]
            sign = SIGNS[inward] * SIGNS[outward] * paths.signs[pair]
            length, total = _shorter(length, total, paths.lengths[pair], sign)
    return length < NO_PATH, np.int16(total)


@kernel
def extend_paths(paths: Paths, partners: Integers, node: int) -> None:
    """Enter the paths from, to and through an accepted node."""
    lengths, signs = paths
    source, negative_source, target, negative_target = partners[node]
    for old in range(node):
        length, signs[node, old] = _shorter(
            lengths[target, old], signs[target, old],
            lengths[negative_target, old], -signs[negative_target, old],
        )  # fmt: skip
        lengths[node, old] = min(length + 1, NO_PATH)
        length, signs[old, node] = _shorter(
            lengths[old, source], signs[old, source],
            lengths[old, negative_source], -signs[old, negative_source],
        )  # fmt: skip
        lengths[old, node] = min(length + 1, NO_PATH)
    for old in range(node):
        length, sign = lengths[old, node], signs[old, node]
        if length < NO_PATH:
            for other in range(node):
                lengths[old, other], signs[old, other] = _shorter(
                    lengths[old, other], signs[old, other],
                    np.int16(length + lengths[node, other]), np.int16(sign * signs[node, other]),
                )  # fmt: skip


@kernel
def _shorter(length: Any, signs: Any, other_length: Any, other_signs: Any) -> tuple[int, int]:
    """The shortest paths in the union of two sets of paths. Takes integers of any width."""
    total = (signs if length <= other_length else 0) + (
        other_signs if other_length <= length else 0
    )
    return min(length, other_length), total
