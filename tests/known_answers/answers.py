"""Distributions from formulas, enumeration and the flat-histogram program."""

import math
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

import igraph as ig
import numpy as np
import pandas as pd
from components import log10_largest_component, log_connected
from scipy.signal import fftconvolve
from scipy.special import comb
from scipy.stats import binom, hypergeom
from transport import enumeration

from known_answers.flat_histogram import TABLE


class Answer(NamedTuple):
    values: np.ndarray
    chances: np.ndarray
    log10_errors: np.ndarray | float = 0.0
    known_from: float = -math.inf
    """The answer says nothing of lower values."""


def of_law(law, transform=lambda counts: counts):
    counts = np.arange(law.support()[0], law.support()[1] + 1)
    return Answer(transform(counts), law.pmf(counts))


def links(size, mean_degree, transform=lambda counts: counts):
    return of_law(binom(math.comb(size, 2), mean_degree / (size - 1)), transform)


def links_with_a_bonus_for_a_hub(size, mean_degree, degree, bonus):
    own, rest = (binom(n, mean_degree / (size - 1)) for n in (size - 1, math.comb(size - 1, 2)))
    hub, others = np.meshgrid(of_law(own).values, of_law(rest).values)
    values = hub + others + bonus * (hub >= degree)
    return Answer(values.ravel(), (own.pmf(hub) * rest.pmf(others)).ravel())


def largest_component(size, mean_degree):
    return Answer(np.arange(1, size + 1), 10 ** log10_largest_component(size, mean_degree))


def lone_nodes(size, mean_degree):
    """By inclusion and exclusion, in exact fractions."""
    miss = 1 - Fraction(mean_degree, size - 1)
    moments = [
        math.comb(size, k) * miss ** (k * (size - k) + math.comb(k, 2)) for k in range(size + 1)
    ]
    chances = [
        sum((-1) ** (k - count) * math.comb(k, count) * moments[k] for k in range(count, size + 1))
        for count in range(size + 1)
    ]
    return Answer(np.arange(size + 1), np.array(chances, float))


def clique_number(size, mean_degree):
    """From 4 up, a sparse graph's chance of a clique is the mean number of them, to within 1%."""
    orders = np.arange(4, 9)
    means = [math.comb(size, k) * (mean_degree / (size - 1)) ** math.comb(k, 2) for k in orders]
    return Answer(orders, np.array(means), 0.005, known_from=4)


@cache
def on_eight_nodes(observe, mean_degree):
    """Every graph is one of the atlas's 1,044 shapes of 7 nodes, with an eighth node added."""
    chance, values, chances = mean_degree / 7, [], []
    additions = [
        [(7, node) for node in nodes] for k in range(8) for nodes in combinations(range(7), k)
    ]
    for shape in map(ig.Graph.Atlas, range(209, 1253)):
        labellings, own = 5040 // shape.count_automorphisms(), shape.get_edgelist()
        for added in additions:
            count = len(own) + len(added)
            values.append(observe(ig.Graph(8, own + added)))
            chances.append(labellings * chance**count * (1 - chance) ** (28 - count))
    return Answer(np.array(values), np.array(chances))


def on_small_worlds_of_seven(observe, rewiring):
    masks, weights = enumeration.small_world_links(7, rewiring)
    values = [observe(enumeration.graph_of_mask(7, mask)) for mask in masks.tolist()]
    return Answer(np.array(values), weights / weights.sum())


def leaves_at_the_hub(tree):
    """In the Prüfer code of a tree with given degrees, the leaves' neighbours are a random subset
    of the places, of which a node of degree d has d − 1.
    """
    return of_law(hypergeom(tree.vcount() - 2, tree.degree(0) - 1, tree.degree().count(1)))


def degree_in_the_square(size, chance_at, cells=400):
    """A node's degree is binomial once its place is given. Both integrals are sums over a grid."""
    offsets = np.arange(1 - cells, cells) / cells
    kernel = chance_at(np.hypot(*np.meshgrid(offsets, offsets)))
    chances = fftconvolve(kernel, np.full((cells, cells), cells**-2.0), "valid").ravel()
    degrees = np.arange(size)
    return Answer(degrees, binom.pmf(degrees[:, None], size - 1, chances).mean(axis=1), 0.01)


def degree_of_the_first_node(size):
    """Under preferential attachment, a node holds k of the 2(n − 1) ends of a tree of n nodes."""
    degrees = np.arange(size)
    chances = 1.0 * (degrees == 1)
    for nodes in range(2, size):
        growing = chances * degrees / (2 * nodes - 2)
        chances = chances - growing + np.roll(growing, 1)
    return Answer(degrees, chances)


def outbreak(size, chance):
    """In a complete network, an outbreak is the component of one node in G(N, p)."""
    sizes = np.arange(1, size + 1)
    logs = log_connected(size, chance)[1:] + sizes * (size - sizes) * math.log1p(-chance)
    return Answer(sizes, comb(size - 1, sizes - 1) * np.exp(logs))


def rings(size):
    """Count the graphs of degree 2 by their rings. The last node's ring has some length from 3."""
    counts = np.zeros((size + 1, size // 3 + 1))
    counts[0, 0] = 1
    for nodes in range(3, size + 1):
        for length in range(3, nodes + 1):
            counts[nodes, 1:] += math.perm(nodes - 1, length - 1) / 2 * counts[nodes - length, :-1]
    return Answer(np.arange(size // 3 + 1), counts[size] / counts[size].sum())


def of_density(law, points=200_000):
    """Cut a continuous law into so many points that no bin can tell."""
    edges = np.linspace(0, law.isf(1e-25), points)
    chances = np.where(edges[1:] < law.median(), np.diff(law.cdf(edges)), -np.diff(law.sf(edges)))
    return Answer((edges[1:] + edges[:-1]) / 2, chances, 0.005)


def by_flat_histogram(study):
    rows = pd.read_csv(TABLE).query("study == @study")
    columns = (rows["value"], 10 ** rows["log10_probability"], rows["log10_error"])
    return Answer(*(column.to_numpy() for column in columns))
