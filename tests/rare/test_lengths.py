"""What the settings leave open follows from the size and the move."""

from netres.rare.effort.lengths import Budget, Pace, lengths_of


def fewest(steps=None, factor=60, relaxation_steps=0, has_core=False):
    return lengths_of(Pace(40), Budget(steps, factor, 100, 1), relaxation_steps, has_core).fewest


def test_a_slow_move_lengthens_only_what_is_not_stated():
    assert fewest(relaxation_steps=320) == 3 * fewest()
    assert fewest(5000, relaxation_steps=320) == 5000


def test_stated_steps_do_not_shorten_a_dense_core_but_the_budget_does():
    assert fewest(5000, has_core=True) == fewest(has_core=True) == 8 * fewest()
    assert fewest(5000, factor=2, has_core=True) == 10_000
