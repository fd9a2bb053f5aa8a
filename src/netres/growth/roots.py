"""Is every eigenvalue to the left of a ceiling? Answered from q(x) = det(1 − x(M + 1)).

Each answer rests on discs that must hold the roots, given `slack`: how far off each coefficient
may be, rounding in these kernels included. Where the discs leave a doubt, python-flint decides.
"""

import math

import numba
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.compiled import kernel
from netres.errors import NetresError
from netres.growth.model import jacobian
from netres.growth.polynomials import degree
from netres.growth.spectrum import lambda_max, rightmost_root

REFUSED = math.inf
"""Stands for any λmax at or above the ceiling."""
DOUBTFUL = math.nan

ACCURACY = 5e-9
"""How near the bounds must be to an estimate. The estimate itself is usually far better."""
ROUNDING = 4 * 2.0**-53
"""Relative error of one complex step of Horner's scheme."""
# Hadamard's bound rules overflow out up to 54 nodes. Beyond, a coefficient would have to leap
# from below this limit to above 2⁶³ and wrap around to below it again, with all its neighbours.
LARGEST_COEFFICIENT = 2**50
SEARCH_HEIGHTS = (0.5, 1.0, 0.15, 1.5)
NEWTON_STEPS = 8
ABERTH_SWEEPS = 60


def audit(value: float, matrix: Floats) -> None:
    """Stop the job if a compiled loop's λmax is not that of its matrix."""
    exact = lambda_max(matrix)
    if not abs(value - exact) <= ACCURACY:
        raise NetresError(
            f"the compiled engine has λmax = {value!r} where exact arithmetic gives {exact!r}. "
            "This is a bug in netres: please report it, with this log."
        )


@kernel
def allowed_rise(beta: float, rng: Generator) -> float:
    """Eq. (2) turned round: a step is accepted if λmax rises by less than this."""
    draw = rng.random()
    return -math.log(draw) / beta if beta > 0 else math.inf


@kernel
def only_nilpotent_fits(order: int, ceiling: float) -> bool:
    """Does any non-zero eigenvalue of an integer A with tr A² = 0 put λmax above the ceiling?

    Let there be d ≤ `order` of them, z = x + iy. Their product is an integer, so Σ|z|² ≥ d. From
    Σz² = 0, Σ|z|² = 2Σx². From Σx = 0, Σx² ≤ d(d − 1) max(x)². So max(x)² ≥ 1 / (2(d − 1)).
    """
    return 2 * order * (ceiling + 1) ** 2 < 1


@kernel
def integer_lambda_max(residues: Array, ceiling: float) -> float:
    """λmax from coefficients modulo 2⁶⁴, or REFUSED; DOUBTFUL only if they may have overflowed."""
    integers = residues[: degree(residues) + 1].view(np.int64)
    if len(integers) > 3 and integers[2] == 0 and only_nilpotent_fits(len(integers) - 1, ceiling):
        return REFUSED
    coefficients, slack, at_one = np.empty(len(integers)), np.empty(len(integers)), 0
    for power in range(len(integers)):
        coefficients[power] = integers[power]
        if abs(coefficients[power]) > LARGEST_COEFFICIENT:
            return DOUBTFUL
        slack[power] = ROUNDING * len(integers) * abs(coefficients[power])
        at_one += integers[power]
    if at_one <= 0 and ceiling <= 0:  # q(0) = 1, so there is a real λ ≥ 0
        return REFUSED
    value = bracketed_lambda_max(coefficients, slack, ceiling)
    return _exact_from_polynomial(integers) if math.isnan(value) else value


@kernel
def bracketed_lambda_max(coefficients: Floats, slack: Floats, ceiling: float) -> float:
    """λmax, REFUSED or DOUBTFUL. The last coefficient is not zero."""
    if len(coefficients) == 1:
        return -1.0
    if _finds_root_beyond(coefficients, slack, ceiling + 1):
        return REFUSED
    roots = _all_roots(coefficients, slack, ceiling + 1)
    if len(roots) == 0:
        return REFUSED
    value = roots.real.max()
    certain = value + ACCURACY < ceiling + 1 and _is_rightmost(coefficients, slack, roots, value)
    return max(value, 0) - 1 if certain else DOUBTFUL


@kernel
def exact_from_links(size: int, tails: Array, heads: Array, weights: Array) -> float:
    with numba.objmode(value="float64"):
        value = lambda_max(jacobian(size, tails, heads, weights))
    return value


@kernel
def _exact_from_polynomial(integers: Array) -> float:
    with numba.objmode(value="float64"):
        value = rightmost_root(tuple(integers.tolist()[::-1]), -1)
    return value


@kernel
def _modulus(z: complex) -> float:
    return math.sqrt(z.real * z.real + z.imag * z.imag)  # abs() calls the far slower hypot


@kernel
def _inverse(z: complex) -> complex:
    scale = 1 / (z.real * z.real + z.imag * z.imag)
    return complex(z.real * scale, -z.imag * scale)


@kernel
def _evaluate(coefficients: Floats, slack: Floats, z: complex) -> tuple[complex, complex, float]:
    """Value, derivative and the value's error bound, for coefficients from the highest power."""
    value, slope, error, modulus = 0j, 0j, 0.0, _modulus(z)
    for index in range(len(coefficients)):
        slope = slope * z + value
        value = value * z + coefficients[index]
        error = error * modulus + slack[index]
    return value, slope, error


@kernel
def _finds_root_beyond(coefficients: Floats, slack: Floats, line: float) -> bool:
    """A quick search for an eigenvalue of A with Re z > line. True is certain; False is not.

    Newton's method runs on q(1/z) = p(z) / zᵈ, which the crowd of small roots hardly bends. Some
    root of p lies within d |p / p′| of any point.
    """
    if math.isinf(line):
        return False
    order = len(coefficients) - 1
    value, slope, error = _evaluate(coefficients, slack, complex(line, 0))
    if value.real < -error:
        return True
    for height in SEARCH_HEIGHTS:
        z = complex(line + 0.1, height)
        for _ in range(NEWTON_STEPS):
            value, slope, error = _evaluate(coefficients, slack, z)
            radius = order * (_modulus(value) + error) / _modulus(slope)
            if z.real - radius > line:
                return True
            if z.real + radius < line:
                break
            z -= value * _inverse(slope - order * value * _inverse(z))
    return False


@kernel
def _all_roots(coefficients: Floats, slack: Floats, line: float) -> Array:
    """Aberth's iteration, from a spiral, until each root's residual drowns in the slack.

    Gives up, and returns no roots, as soon as one is certain to have Re z > line.
    """
    order = len(coefficients) - 1
    roots, settled = np.empty(order, np.complex128), np.zeros(order, np.bool_)
    typical = abs(coefficients[order]) ** (1 / order)
    for index in range(order):
        radius, angle = typical * (0.6 + index / order), 0.5 + 2.4 * index
        roots[index] = complex(radius * math.cos(angle), radius * math.sin(angle))
    for _ in range(ABERTH_SWEEPS):
        for index in range(order):
            if settled[index]:
                continue
            z = roots[index]
            value, slope, error = _evaluate(coefficients, slack, z)
            if z.real - order * (_modulus(value) + error) / _modulus(slope) > line:
                return roots[:0]
            repulsion = 0j
            for other in range(order):
                if other != index:
                    repulsion += _inverse(z - roots[other])
            roots[index] -= value * _inverse(slope - value * repulsion)
            settled[index] = _modulus(value) <= error
    return roots


@kernel
def _is_rightmost(coefficients: Floats, slack: Floats, roots: Array, estimate: float) -> bool:
    """Is the largest real part of a root certain to be within ACCURACY of the estimate?

    From below: each of Newton's discs holds a root. From above: for any distinct points zᵢ,
    p(z) / Π(z − zᵢ) = 1 + Σ wᵢ / (z − zᵢ) with wᵢ = p(zᵢ) / Π(zᵢ − zⱼ), so p has no root where the
    terms of the sum are together smaller than 1. A NaN anywhere makes the answer no.
    """
    order, reached, terms = len(roots), False, 0.0
    for index in range(order):
        z = roots[index]
        value, slope, error = _evaluate(coefficients, slack, z)
        residual, distances = _modulus(value) + error, 1 + 0j
        for other in range(order):
            if other != index:
                distances *= z - roots[other]
        reached |= z.real - order * residual / _modulus(slope) > estimate - ACCURACY
        terms += residual / abs(distances) / (estimate + ACCURACY - z.real)
    return reached and terms < 1
