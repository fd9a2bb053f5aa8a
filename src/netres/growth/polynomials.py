"""Characteristic polynomials that follow a change of links, without an eigenvalue problem.

With A = M + I, a polynomial here is q(x) = det(1 − xA), constant term first. Its roots are the
reciprocals of A's non-zero eigenvalues. The kernels take floats, or uint64, which wraps around
and so computes exactly modulo 2⁶⁴ however large the steps on the way become.
"""

import numpy as np

from netres.common.arrays import Array
from netres.common.compiled import kernel


@kernel
def degree(polynomial: Array) -> int:
    power = len(polynomial) - 1
    while polynomial[power] == 0:
        power -= 1
    return power


@kernel
def multiply_by(polynomial: Array, factor: Array) -> None:
    """In place. The factor's constant term is 1, and the polynomial has room for the product."""
    highest = degree(factor)
    for power in range(degree(polynomial), -1, -1):
        for step in range(1, highest + 1):
            polynomial[power + step] += polynomial[power] * factor[step]


@kernel
def with_column(
    polynomial: Array, tails: Array, heads: Array, weights: Array, node: int, column: Array
) -> Array:
    """The polynomial after `column`, which is used up, is added to A's column for `node`.

    By the matrix determinant lemma, q becomes q · (1 − Σₖ xᵏ⁺¹ (Aᵏ column)[node]). The sum counts
    the walks that return to the node, and the product ends at the degree of the matrix's size.
    """
    size, highest = len(column), degree(polynomial)
    result = polynomial.copy()
    walks, longer = column, column.copy()
    for length in range(1, size + 1):
        returned = walks[node]
        if returned != 0:
            rest = result[length:]
            for power in range(min(highest + 1, len(rest))):
                rest[power] -= returned * polynomial[power]
        longer.fill(0)
        for link in range(len(tails)):
            longer[heads[link]] += weights[link] * walks[tails[link]]
        if _is_zero(longer):
            break
        walks, longer = longer, walks
    return result


@kernel
def with_last_node(polynomial: Array, tails: Array, heads: Array, weights: Array) -> Array:
    """The polynomial of a network, from that without its last node, whose out-links come last."""
    node, old = len(polynomial) - 2, len(tails)
    column = np.zeros(node + 1, weights.dtype)
    while tails[old - 1] == node:
        old -= 1
        column[heads[old]] = weights[old]
    return with_column(polynomial, tails[:old], heads[:old], weights[:old], node, column)


@kernel
def _is_zero(vector: Array) -> bool:
    for entry in vector:  # noqa: SIM110 (Numba compiles no generators)
        if entry != 0:
            return False
    return True
