"""The backup capacity of a list of links: in single precision with an error bound, or in double."""

import math
from typing import Any, NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.layout import Layout, lay_out, order_sources, redirect
from netres.transport.engine.lean import lean, lean_inlined, zeroed
from netres.transport.engine.paths import OVERFLOWED, Tables, set_loads
from netres.transport.engine.search import UNREACHED, Search
from netres.transport.loads import TIE

TIED = -1
"""Stands for the top link where several links share the highest load."""


class Workspace(NamedTuple):
    """The memory that an evaluation needs. Nothing in it outlasts one."""

    layout: Layout
    search: Search
    rough: Tables
    exact: Tables
    before: Array
    """The loads that come from the sources which a link's loss concerns, with the link…"""
    after: Array
    """…and without it."""

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        return cls(
            Layout.allocate(size, most_links),
            Search.allocate(size, most_links),
            rough=Tables.rough(size),
            exact=Tables.exact(size),
            before=np.zeros(most_links),
            after=np.zeros(most_links),
        )


class OutcomeFacts:
    links: int
    """How many links there are."""
    value: float
    """The backup capacity c_b."""
    error_bound: float
    """How far rounding may have moved `value`. It is 0 after an evaluation in double precision."""
    top: int
    """The index of the link with the highest load, or TIED."""
    diameter: int


class Outcome(NamedTuple):
    """A network's links, and what is known of their loads."""

    links: Array
    loads: Array
    peaks: Array
    """Each link's load before the failure or after it, whichever is higher."""
    facts: OutcomeFacts

    @classmethod
    def allocate(cls, most_links: int) -> Self:
        links = np.zeros((most_links, 2), np.uint32)
        return cls(links, np.zeros(most_links), np.zeros(most_links), zeroed(OutcomeFacts))


@lean
def evaluate(work: Workspace, tables: Tables, outcome: Outcome, guess: int, floor: float) -> bool:
    """Fill in `outcome` from its links. Return False if `tables` overflow or may hide a tie.

    A right `guess` at the top link saves a third of a pass. c_b never exceeds the highest load: if
    that is below `floor`, the value is left at −inf.
    """
    lay_out(work.layout, outcome.links[: outcome.facts.links])
    facts = outcome.facts
    loads, before = outcome.loads[: facts.links], work.before[: facts.links]
    facts.value, facts.error_bound = math.inf, 0.0
    concerned = order_sources(work.layout, guess)
    if not concerned:
        return True
    near = set_loads(work.layout, work.search, tables, work.layout.sources[:concerned], before)
    far = set_loads(work.layout, work.search, tables, work.layout.sources[concerned:], loads)
    if min(near, far) == OVERFLOWED:
        return False
    highest = 0.0
    for link in range(len(loads)):
        outcome.peaks[link] = loads[link] = (loads[link] + before[link]) / 2  # each pair came twice
        highest = max(highest, loads[link])
    facts.value, facts.diameter = -math.inf, max(near, far)
    facts.error_bound = tables.relative_error * highest
    if highest + facts.error_bound < floor:
        return True

    least, tied = highest * (1 - TIE) - facts.error_bound, 0
    for load in loads:
        tied += load >= least
    if tied > 1 and tables.relative_error:
        return False
    for link in range(len(loads)):
        if loads[link] >= least:
            increase = fail_link(work, tables, len(loads), link, concerned if link == guess else 0)
            if math.isnan(increase):
                return False
            facts.value, facts.top, guess = max(facts.value, increase), link, -1
    if tied > 1:
        facts.top = TIED
    else:
        for link in range(len(loads)):
            outcome.peaks[link] += max(work.after[link] - before[link], 0.0)
    return True


@lean
def fail_link(work: Workspace, tables: Tables, links: int, link: int, concerned: int) -> float:
    """Return the largest rise in load when `link` fails: inf for a bridge, and NaN on overflow.

    If `work.before` already holds the loads from the first `concerned` sources, they are reused.
    Otherwise pass 0.
    """
    layout, before, after = work.layout, work.before[:links], work.after[:links]
    ready = concerned > 0
    sources = layout.sources[: concerned if ready else order_sources(layout, link)]
    one, other = layout.ends[link, 0], layout.ends[link, 1]
    redirect(layout, one, other, one)
    redirect(layout, other, one, other)
    depth = set_loads(layout, work.search, tables, sources, after)
    redirect(layout, one, one, other)
    redirect(layout, other, other, one)
    if depth == UNREACHED:
        return math.inf
    if depth == OVERFLOWED or (
        not ready and set_loads(layout, work.search, tables, sources, before) < 0
    ):
        return math.nan
    after[link], increase = 0.0, -math.inf
    for rest in range(links):
        increase = max(increase, after[rest] - before[rest])
    return increase


@lean
def evaluate_exactly(work: Workspace, outcome: Outcome, guess: Any) -> None:
    """Fill in `outcome` in double precision."""
    if not evaluate(work, work.exact, outcome, guess, -math.inf):
        raise OverflowError("two nodes are joined by more than 1e308 shortest paths")


@lean_inlined
def find_link(outcome: Outcome, low: int, high: int) -> int:
    """Return the index of a link, or 0 if there is no such link."""
    for link in range(outcome.facts.links):
        if outcome.links[link, 0] == low and outcome.links[link, 1] == high:
            return link
    return 0
