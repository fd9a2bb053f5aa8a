"""λmax of a strong component with real weights, from its characteristic polynomial in floats.

The polynomial is computed twice, in ways that round differently, and the gap stands for its
error. That is an estimate and no proof, so jobs and tests audit the results with python-flint.
"""

import math

import numpy as np

from netres.common.arrays import Array, Floats
from netres.common.compiled import kernel
from netres.growth.polynomials import degree, with_last_node
from netres.growth.roots import DOUBTFUL, ROUNDING, bracketed_lambda_max

STRETCH = 1 + math.pi / 1000
SAFETY = 16
"""A coefficient is trusted to this many times the gap between its two computations."""


@kernel
def weighted_lambda_max(
    residues: Array, tails: Array, heads: Array, weights: Floats, first_cycles: bool, ceiling: float
) -> float:
    """λmax, REFUSED or DOUBTFUL. Where `residues` is zero, the polynomial has no term.

    Rounding noise in those terms is what scatters a many-fold eigenvalue. `first_cycles` says that
    every cycle passes through the last node.
    """
    size, length = len(residues) - 1, degree(residues) + 1
    real = _polynomial(size, tails, heads, weights, first_cycles)[:length]
    stretched = _polynomial(size, tails, heads, STRETCH * weights, first_cycles)
    slack, scale = np.zeros(length), 1.0
    for power in range(length):
        if residues[power] == 0:
            real[power] = 0
        else:
            gap = abs(real[power] - stretched[power] / scale)
            slack[power] = SAFETY * gap + ROUNDING * length * abs(real[power])
        scale *= STRETCH
    if real[-1] == 0:
        return DOUBTFUL
    return bracketed_lambda_max(real, slack, ceiling)


@kernel
def _polynomial(
    size: int, tails: Array, heads: Array, weights: Floats, first_cycles: bool
) -> Floats:
    # Updating from walks is quickest, but it would amplify the errors of an earlier polynomial.
    if first_cycles:
        acyclic = np.zeros(size + 1)
        acyclic[0] = 1
        return with_last_node(acyclic, tails, heads, weights)
    matrix = np.zeros((size, size))
    for link in range(len(tails)):
        matrix[heads[link], tails[link]] = weights[link]
    _make_hessenberg(matrix)
    return _hessenberg_polynomial(matrix)


@kernel
def _hessenberg_polynomial(matrix: Floats) -> Floats:
    """det(1 − x · matrix), by expanding each leading block along its last column."""
    size = len(matrix)
    minors = np.zeros((size + 1, size + 1))  # row k is the polynomial of the leading k × k block
    minors[0, 0] = 1
    for column in range(size):
        for power in range(column + 1):
            minors[column + 1, power] = minors[column, power]
        chain = 1.0
        for row in range(column, -1, -1):
            cycle = matrix[row, column] * chain
            if cycle != 0:
                for power in range(row + 1):
                    minors[column + 1, power + column - row + 1] -= cycle * minors[row, power]
            chain *= matrix[row, row - 1]
    return minors[size, :]


@kernel
def _make_hessenberg(matrix: Floats) -> None:
    """Clear all below the first subdiagonal by pivoted elimination, which keeps the spectrum."""
    size = len(matrix)
    for column in range(size - 2):
        pivot = largest = column + 1
        for row in range(pivot + 1, size):
            if abs(matrix[row, column]) > abs(matrix[largest, column]):
                largest = row
        for other in range(size):
            kept = matrix[pivot, other]
            matrix[pivot, other], matrix[largest, other] = matrix[largest, other], kept
        for other in range(size):
            kept = matrix[other, pivot]
            matrix[other, pivot], matrix[other, largest] = matrix[other, largest], kept
        for row in range(pivot + 1, size):
            if matrix[row, column] != 0:
                ratio, matrix[row, column] = matrix[row, column] / matrix[pivot, column], 0
                for other in range(pivot, size):
                    matrix[row, other] -= ratio * matrix[pivot, other]
                for other in range(size):
                    matrix[other, pivot] += ratio * matrix[other, row]
