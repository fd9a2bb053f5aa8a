"""The bins in which a distribution is shown. Together they hold all its probability."""

import math
from dataclasses import dataclass

import numpy as np

from netres.common.arrays import Flags, Floats, Integers
from netres.errors import NetresError
from netres.rare.gluing.distribution import LEAST_COUNT, NEGLIGIBLE, Curve, Distribution
from netres.rare.gluing.levels import FEW_LEVELS, lattice_step, levels_of
from netres.rare.gluing.mbar import Estimate, Weighted
from netres.rare.model import Observable

REAL_BINS, MOST_LATTICE_BINS = 50, 200
"""About so many show a density, and at most so many a lattice whose values are grouped."""
MOST_LEVELS = 2000
"""Values on a lattice get a bin each up to this number, if most of them are well sampled."""
ATOM_BATCHES = 4
"""A chain that stays put repeats its value too, but not in so many independent batches."""
ATOM_WIDTH = math.pi / 1000
"""Of an atom's own bin, as a share of the others. It also keeps edges off simple fractions."""
STEEP_NATS, MOST_HALVINGS = math.log(5), 6
"""A bin is halved, up to so many times, while its halves differ by more than this."""
OFF_FRACTIONS = -math.pi * 1e-6
"""Edges are shifted by this share of a bin, since values pile up on simple fractions."""
MOST_LEFT_OUT = 1e-4
"""The probability that a curve may leave out in all, in bins that have too few samples."""


@dataclass(frozen=True)
class Binned:
    """The bins that are shown, in ascending order."""

    lows: Floats
    highs: Floats
    values: Floats
    """The one value that a bin stands for; NaN where it stands for a range."""
    curve: Curve
    """Its trusted bins are those with enough samples to say how far a tail has come."""
    span: tuple[float, float]
    """The outermost edges of all bins that hold any sample, whether they are shown or not."""


def binned(distribution: Distribution, observable: Observable) -> Binned:
    if observable.edges is None:
        edges, singles = _edges_from(distribution.gluing, observable.integer)
    else:
        edges, singles = np.array(observable.edges), np.empty(0)
    curve = distribution.curve(edges, observable.integer)
    masses = np.exp(curve.estimate.values)
    if not math.isclose(masses.sum(), 1, abs_tol=1e-6):
        raise NetresError(
            f"the bins from {edges[0]:g} to {edges[-1]:g} hold a probability of "
            f"{masses.sum():.7g}, and not 1"
        )
    trusted = curve.trusted if observable.edges is not None else curve.counts >= LEAST_COUNT
    values = np.full(len(masses), math.nan)
    values[np.searchsorted(edges, singles, "right") - 1] = singles
    # A rare value between common ones is a trap, and a few visits to it say little of its weight.
    is_inner = (trusted.cumsum() > 1) & (trusted[::-1].cumsum()[::-1] > 1)
    is_trap = trusted & is_inner & ~np.isnan(values) & distribution.seldom_entered(edges)
    trusted, tails = trusted & ~is_trap, np.minimum(masses.cumsum(), masses[::-1].cumsum()[::-1])
    shown = trusted | _too_likely_to_leave_out(masses * ~trusted)
    shown |= is_trap & (masses > NEGLIGIBLE * tails)
    # A bin that the rungs do not vouch for may hide about as much as one draw stands for. A trap
    # deep in a tail hides no more than that tail, which the chains have weighed.
    hidden = np.minimum(1 / len(distribution.typical), np.where(is_trap, tails, 1))
    weak = np.flatnonzero(~trusted[shown])
    unseen = np.zeros((len(weak), shown.sum()))
    unseen[range(len(weak)), weak] = np.log1p(hidden[shown][weak] / masses[shown][weak])
    deviations = np.vstack([curve.estimate.deviations[:, shown], unseen])
    estimate = Estimate(curve.estimate.values[shown], deviations)
    kept = Curve(estimate, trusted[shown], curve.by_origin[:, shown], curve.counts[shown])
    held = np.flatnonzero(curve.counts)
    span = (float(edges[held[0]]), float(edges[held[-1] + 1]))
    return Binned(edges[:-1][shown], edges[1:][shown], values[shown], kept, span)


def _too_likely_to_leave_out(masses: Floats) -> Flags:
    # Equal masses keep their order, whatever a processor's last bits say.
    order = np.argsort(masses.astype(np.float32), kind="stable")
    needed = np.empty(len(masses), bool)
    needed[order] = np.cumsum(masses[order]) > MOST_LEFT_OUT
    return needed


def _edges_from(gluing: Weighted, integer: bool) -> tuple[Floats, Floats]:
    """Edges around all samples, and the values that have a bin to themselves."""
    levels, index = levels_of(gluing.values, integer)
    step = lattice_step(levels, integer)
    is_well_sampled = len(levels) <= MOST_LEVELS and np.median(np.bincount(index)) >= LEAST_COUNT
    if (step and is_well_sampled) or (len(levels) <= FEW_LEVELS and (step or is_well_sampled)):
        width = 1.0 if integer or len(levels) == 1 else float(np.diff(levels).min())
        highs = levels + width / 2
        # Neighbours share an edge exactly, so that no sliver lies between them.
        lows = levels[np.diff(levels, prepend=-np.inf) > width * (1 + 1e-4)] - width / 2
        return np.union1d(lows, highs), levels
    if step:
        group = 2 ** max(math.ceil(math.log2(np.ptp(levels) / step / MOST_LATTICE_BINS)), 0)
        offset = (levels[0] / step + 0.25) % 1 - 0.75  # half a step below the value nearest to 0
        ends = (levels[0] - step / 2, levels[-1] + step / 2)
        return _shared_edges(*ends, group * step, offset * step), np.empty(0)
    margin = ATOM_WIDTH / 2 * (levels[-1] - levels[0]) / REAL_BINS
    width = 2.0 ** round(math.log2(np.ptp(levels) / REAL_BINS))
    edges = _shared_edges(levels[0] - margin, levels[-1] + margin, width, OFF_FRACTIONS * width)
    atoms = _atoms(gluing, levels, index, edges)
    is_clear = abs(edges[:, None] - atoms).min(axis=1, initial=np.inf) > 2 * margin
    is_clear[[0, -1]] = True
    edges = np.unique([*edges[is_clear], *(atoms - margin), *(atoms + margin)])
    return _halved_where_steep(gluing, edges), atoms


def _halved_where_steep(gluing: Weighted, edges: Floats) -> Floats:
    """So that a tail which is far steeper than the other does not vanish into one bin."""
    for _ in range(MOST_HALVINGS):
        middles = (edges[1:] + edges[:-1]) / 2
        bins = np.searchsorted(edges, gluing.values, "right") - 1
        halves = (bins, (gluing.values >= middles[bins]).astype(int))
        logs, counts = np.full((len(middles), 2), -np.inf), np.zeros((len(middles), 2))
        np.logaddexp.at(logs, halves, gluing.log_weights)
        np.add.at(counts, halves, 1)
        sampled = np.flatnonzero(counts.min(axis=1) >= 4 * LEAST_COUNT)
        if not len(steep := sampled[np.ptp(logs[sampled], axis=1) > STEEP_NATS]):
            break
        edges = np.union1d(edges, middles[steep])
    return edges


def _shared_edges(low: float, high: float, width: float, offset: float) -> Floats:
    """Inner edges at multiples of the width, so that the bins of any two runs can be compared."""
    first, last = math.ceil((low - offset) / width + 0.4), math.floor((high - offset) / width - 0.4)
    return np.array([low, *(offset + width * np.arange(first, last + 1)), high])


def _atoms(gluing: Weighted, levels: Floats, index: Integers, edges: Floats) -> Floats:
    """The values that hold most of their bin, whose density would only show the bin's width."""
    own, of_bin = np.full(len(levels), -np.inf), np.full(len(edges) + 1, -np.inf)
    bins = np.searchsorted(edges, levels)
    np.logaddexp.at(own, index, gluing.log_weights)
    np.logaddexp.at(of_bin, bins, own)
    batches = np.bincount(np.unique(np.column_stack([index, gluing.batches]), axis=0)[:, 0])
    atoms: Floats = levels[(own > of_bin[bins] - math.log(2)) & (batches >= ATOM_BATCHES)]
    return atoms
