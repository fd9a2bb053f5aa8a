"""Biases lose their last bits, and nothing that matters."""

import numpy as np
import pytest

from netres.rare.chain import Bias


@pytest.mark.parametrize(("centre", "width"), [(30, 17), (1e-20, 1e-21), (1e6, 0.7), (-4e4, 5e3)])
def test_last_bits_vanish_at_any_scale(centre, width):
    exact = np.array([np.pi / width, centre - width / np.e, centre + width / 2])
    rounded, scales = Bias(*exact).rounded(), np.array([1 / width, width, width])
    assert Bias(*exact + 1e-14 * scales).rounded() == rounded
    assert (abs(exact - rounded) < 1e-6 * scales).all()


def test_half_integers_and_plain_temperatures_stay():
    assert Bias(0.1, -0.5, 999_999.5).rounded()[1:] == (-0.5, 999_999.5)
    assert Bias(1 / 3).rounded() == Bias(1 / 3)
