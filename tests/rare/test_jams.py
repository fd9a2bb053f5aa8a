"""A tail with the slope 0.001 throughout, in which one pilot meets a wall near 37,000."""

import numpy as np
import pytest

from netres.rare.chain import Bias
from netres.rare.jams import without_jams
from netres.rare.ladder import build_ladder
from netres.rare.pilot import Station
from netres.rare.runner import Block
from netres.rare.spacing import UP, TailLimits, WindowSpacing

SPACING = WindowSpacing(TailLimits(0, 40000), 800, (300, 400))


def station(centre, tilt):
    half = SPACING.width(centre, tilt) / 2
    return Station(Bias(tilt, centre - half, centre + half), Block(np.array([[centre]]), {}))


def free(last):
    return [station(centre, 0.001) for centre in range(1000, last + 1, 2000)]


WALL = [station(33000, 0.002), station(35000, 0.004)]
WALL += [station(37000 + 20 * step, 0.05) for step in range(20)]


def biases(pilots):
    return [[station.bias for station in pilot] for pilot in pilots]


@pytest.mark.parametrize("order", [1, -1])
def test_a_jam_goes_with_its_first_signs_and_the_other_pilot_stays_whole(order):
    pilots = without_jams([free(31000) + WALL, free(39000)][::order])[::order]
    assert biases(pilots) == biases([free(31000), free(39000)])


def test_the_ladder_is_as_if_no_pilot_had_jammed():
    def rungs(pilots):
        return np.array(build_ladder([*pilots[0], *pilots[1]], SPACING, UP, 18).rungs)

    jammed, wanted = [free(31000) + WALL, free(39000)], rungs([free(39000)] * 2)
    assert rungs(jammed) != pytest.approx(wanted, rel=0.1)
    assert rungs(without_jams(jammed)) == pytest.approx(wanted)


@pytest.mark.parametrize(
    "other", [free(31000) + WALL, free(35000)], ids=["meets it too", "stops short of it"]
)
def test_a_wall_stays_unless_the_other_pilot_got_past_it(other):
    pilots = [free(31000) + WALL, other]
    assert biases(without_jams(pilots)) == biases(pilots)
