import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import block_diag

import netres
from netres.growth.spectrum import dense_lambda_max


def from_entries(size, entries):
    matrix = -np.eye(size, dtype=int)
    for row, column, weight in entries:
        matrix[row, column] = weight
    return matrix


def disguised(matrix, seed):
    """A similar integer matrix that hides the block structure."""
    rng, result = np.random.default_rng(seed), np.array(matrix, dtype=np.int64)
    for _ in range(3 * len(result)):
        one, other = rng.choice(len(result), 2, replace=False)
        result[one] += result[other]
        result[:, other] -= result[:, one]
    return result


def jordan(size, eigenvalue):
    return eigenvalue * np.eye(size, dtype=int) + np.eye(size, k=1, dtype=int)


@pytest.mark.parametrize("size", [7, 22, 70])
def test_a_hidden_jordan_block_is_exact_where_the_dense_solver_is_not(size):
    matrix = disguised(jordan(size, -1), seed=size)
    assert netres.lambda_max(matrix) == -1
    assert dense_lambda_max(matrix) > -1 + 1e-4


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(1, 5), st.integers(-4, 4)), min_size=1, max_size=3),
    st.integers(-4, 4),
    st.integers(0, 1000),
)
def test_known_spectra(blocks, real_part, seed):
    rotation = [[real_part, 3], [-1, real_part]]
    defective_pair = np.kron(np.eye(2), rotation) + np.eye(4, k=2)
    matrix = block_diag(defective_pair, *(jordan(*block) for block in blocks))
    expected = max(real_part, *(eigenvalue for _, eigenvalue in blocks))
    assert netres.lambda_max(disguised(matrix, seed)) == pytest.approx(expected, abs=1e-12)


def test_marginal_matrices_give_exactly_zero():
    real = [
        (1, 4, -1),
        (2, 5, 1),
        (3, 4, 1),
        (3, 5, -1),
        (4, 0, -1),
        (4, 2, 1),
        (5, 0, 1),
        (5, 1, -1),
    ]
    assert netres.lambda_max(from_entries(6, real)) == 0
    assert netres.lambda_max([[1, 2], [-1, -1]]) == 0  # ±i


def test_weighted_cycles_that_cancel_or_nearly_do():
    def two_triangles(excess):
        links = [(1, 0, 0.3), (2, 1, 0.5), (3, 0, -0.3), (2, 3, 0.5 - excess), (0, 2, 0.7)]
        matrix = -np.eye(4)
        for row, column, weight in links:
            matrix[row, column] = weight
        return matrix

    assert netres.lambda_max(two_triangles(0)) == -1
    expected = (0.3 * 0.7 * 2.0**-50) ** (1 / 3) - 1
    assert netres.lambda_max(two_triangles(2.0**-50)) == pytest.approx(expected, abs=1e-14)


def test_a_small_real_part_beside_huge_entries():
    assert netres.lambda_max([[0, 1e40], [-1e40, -1]]) == pytest.approx(-0.5, abs=1e-9)


def test_a_large_well_conditioned_matrix():
    matrix = np.random.default_rng(0).normal(size=(200, 200))
    assert netres.lambda_max(matrix) == pytest.approx(dense_lambda_max(matrix), abs=1e-9)


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (np.zeros((2, 3)), "square"),
        ([1, 2], "square"),
        ([[1, 2], [3]], "differ in length"),
        (np.zeros((0, 0)), "non-empty"),
        ([[1, math.nan], [0, 1]], "finite"),
        ([[math.inf]], "finite"),
        ([[1j]], "real numbers"),
        ([["1"]], "real numbers"),
    ],
)
def test_bad_matrices_are_refused(matrix, message):
    with pytest.raises(ValueError, match=message):
        netres.lambda_max(matrix)
