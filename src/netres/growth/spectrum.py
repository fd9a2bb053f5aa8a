"""The largest real part of a matrix's eigenvalues, right even where the matrix is defective.

Rounding moves an eigenvalue with a Jordan block of size k by about ε^(1/k), which is 0.2 for
k = 22. Floats are rationals, so python-flint can find the characteristic polynomial exactly.
"""

from functools import lru_cache
from typing import Any

import flint
import igraph
import numpy as np
from numpy.typing import ArrayLike

from netres.common.arrays import Array, Floats

ACCURACY = 1e-10
ROOT_BITS = 100
# Up to here exact arithmetic takes a fraction of a second, and LAPACK is not worth trying first.
ALWAYS_EXACT_SIZE = 64


def lambda_max(matrix: ArrayLike) -> float:
    """The largest real part of any eigenvalue of a real square matrix, given with its diagonal.

    The error is below 1e-9, or the spacing of floats if that is wider. A marginal matrix gives
    exactly 0, so that it never passes for stable.
    """
    checked = _checked(matrix)
    graph = igraph.Graph(len(checked), np.argwhere(checked).tolist(), directed=True)
    # Ordered by strong components, the matrix is block triangular.
    return max(
        float(checked[nodes[0], nodes[0]])
        if len(nodes) == 1
        else _of_block(checked[np.ix_(nodes, nodes)])
        for nodes in graph.connected_components(mode="strong")
    )


def dense_lambda_max(matrix: Floats) -> float:
    """What LAPACK says, unguarded. Often wrong here: only for timing and labelled comparisons."""
    return float(np.linalg.eigvals(matrix).real.max())


@lru_cache(maxsize=4096)
def rightmost_root(coefficients: tuple[int, ...], shift: int = 0, scale: int = 1) -> float:
    """The largest (Re z + shift) / scale over a monic integer polynomial, constant term first."""
    # Precision is relative to a root's modulus, which Fujiwara's bound limits.
    modulus_bits = max(c.bit_length() // k for k, c in enumerate((*coefficients[-2::-1], 0), 1))
    extra_bits = max(0, max(modulus_bits, shift.bit_length()) - scale.bit_length())
    with flint.ctx.workprec(ROOT_BITS + extra_bits):
        roots = flint.fmpz_poly(list(coefficients)).complex_roots()
        parts = [(root.real + shift) / scale for root, _ in roots]
        return max(0.0 if part.contains(0) else float(part) for part in parts)


def _checked(matrix: Any) -> Array:
    try:
        array = np.asarray(matrix)
    except ValueError:
        raise ValueError(
            "lambda_max needs a square matrix, but the rows differ in length"
        ) from None
    if array.ndim != 2 or array.shape[0] != array.shape[1] or not array.size:
        raise ValueError(f"lambda_max needs a non-empty square matrix, not shape {array.shape}")
    if array.dtype.kind not in "biuf":
        raise ValueError(f"lambda_max needs a matrix of real numbers, not of type {array.dtype}")
    if not np.isfinite(array).all():
        raise ValueError("lambda_max needs finite entries, but the matrix holds NaN or infinity")
    return array


def _of_block(block: Array) -> float:
    if len(block) > ALWAYS_EXACT_SIZE:
        value = _if_well_conditioned(block.astype(float))
        if value is not None:
            return value
    ratios = [entry.as_integer_ratio() for entry in block.ravel().tolist()]
    scale = max(denominator for _, denominator in ratios)  # all are powers of two
    entries = [numerator * (scale // denominator) for numerator, denominator in ratios]
    # Taking out the paper's constant diagonal moves the many-fold eigenvalue to 0, which is free.
    shift, size = entries[0], len(block)
    entries[:: size + 1] = [entry - shift for entry in entries[:: size + 1]]
    polynomial = flint.fmpz_mat(size, size, entries).charpoly()
    return rightmost_root(tuple(map(int, polynomial.coeffs())), shift, scale)


def _if_well_conditioned(block: Floats) -> float | None:
    """LAPACK's answer, if the eigenvalues' condition numbers leave no doubt about it."""
    from scipy.linalg import eig  # slow to import, and growth seldom comes here

    values, left, right = eig(block, left=True)
    with np.errstate(all="ignore"):
        conditions = 1 / np.abs((left.conj() * right).sum(axis=0))
        radii = np.finfo(float).eps * np.linalg.norm(block) * conditions
        low, high = (values.real - radii).max(), (values.real + radii).max()
        certain = high - low < 2 * ACCURACY and low * high > 0
    return float(values.real.max()) if certain else None
