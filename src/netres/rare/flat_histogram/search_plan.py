"""Which searches an end rung makes: without a guide first, and then along the scouts' leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from netres.common.arrays import Floats
from netres.rare.chain import State
from netres.rare.effort.lengths import Lengths
from netres.rare.flat_histogram.cells import Grid
from netres.rare.flat_histogram.scouts import Lead, scout
from netres.rare.flat_histogram.search import DETOUR_NATS, Found, Goal, search
from netres.rare.runner import Runner

PLAIN_SEARCH = 8
"""The first search, without a guide, gets so many times a rung's fewest steps."""
FURTHER_SEARCHES = 3
"""So many more may follow, each with as many steps as a chain of the end rung."""
CHEAP, CHEAP_WITH_A_GUIDE = 0.005, 0.025
"""No further search is made if this share of a chain brings the variance down to 1."""
GUIDED_ROWS = 4
"""So many of the rows that were found without a guide are searched again with one."""
COLUMNS_PER_SPREAD = 5
"""A guide is a whole number, so a column is never narrower than 1."""
SCOUTS_COST = 1.5
"""A scout hurries, which wastes work, so it may spend so many times the nats that a search may."""
LEAST_PUSH_NATS = 1
"""A scout whose push did less work than this found its value by luck, and not by its guide."""
NO_GUIDE = (-1, 0)


def best_search(
    runner: Runner,
    start: State,
    plain: Grid,
    goal: Goal,
    guides: Floats,
    known: Sequence[float],
    lengths: Lengths,
) -> tuple[Found, list[float]]:
    """Search from `start` towards the `goal`, and return the best search and all values known.

    `guides` has a column for each guide, from samples near the start. `known` are values that
    evidence has shown to occur, to which those of the scouts are added.
    """
    seek = partial(search, runner, start, block_steps=lengths.block, patience=lengths.fewest)
    most_cost = SCOUTS_COST * (DETOUR_NATS - goal.log_probability)
    look = partial(scout, runner, plain, guides.shape[1], most_cost, lengths.fewest)
    best = first = seek(plain, 0, goal, most_steps=PLAIN_SEARCH * lengths.fewest)
    finds, leads, tried, known = [best], list[Lead](), list[tuple[int, int]](), list(known)
    scouted_row = -1
    while True:
        if not best.has_arrived and best.rows[-1] > scouted_row:
            leads = look(best.outermost.state, scouted_row := best.rows[-1]) + leads
            known += [value for lead in leads for value in lead.values]
        goal = replace(goal, known_row=max(map(plain.row, known), default=0))
        is_short = not best.has_arrived and (best.is_unfinished or goal.known_row > best.rows[-1])
        is_costly = best.cost > lengths.most * (CHEAP_WITH_A_GUIDE if tried else CHEAP)
        if is_costly and not (leads or tried):  # the way into its last row needs a guide
            leads = look(start, best.rows[-2])
        ways = [(lead.guide, lead.direction) for lead in leads if lead.cost > LEAST_PUSH_NATS]
        untried = [way for way in ways + [NO_GUIDE] * is_short if way not in tried]
        if not (untried and (is_short or is_costly)) or len(tried) == FURTHER_SEARCHES:
            break
        tried.append(untried[0])
        (guide, direction), grid = untried[0], plain
        if direction:
            column_step = max(float(guides[:, guide].std()) // COLUMNS_PER_SPREAD, 1)
            from_row = first.rows[-GUIDED_ROWS:][0]
            grid = replace(plain, guide=guide, column_step=column_step, guided_from=from_row)
        finds.append(seek(grid, direction, goal, most_steps=lengths.most))
        best = min(finds, key=_merit)
    is_unfinished = any(found.is_unfinished for found in finds if found.rows[-1] == best.rows[-1])
    return replace(best, is_unfinished=is_unfinished and not best.has_arrived), known


def _merit(found: Found) -> tuple[bool, int, float]:
    """The least is the best: the farthest search, and of those the cheapest."""
    return not found.has_arrived, -found.rows[-1], found.cost
