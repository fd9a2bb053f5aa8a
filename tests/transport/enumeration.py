"""Exact distributions of c_b on tiny ensembles, from every one of their networks."""

import math
from collections import defaultdict
from functools import cache
from itertools import combinations, product

import igraph as ig
import numpy as np

from netres import backup_capacity


@cache
def six_node_graphs():
    """The count of labelled graphs with each c_b and number of links."""
    counts = defaultdict(int)
    for index in range(53, 209):  # the atlas lists each shape of 6 nodes once
        graph = ig.Graph.Atlas(index)
        if math.isfinite(value := backup_capacity(graph)):
            counts[round(value, 9), graph.ecount()] += 720 // graph.count_automorphisms()
    return counts


@cache
def erdos_renyi(probability):
    """Of 7 nodes."""
    weights = defaultdict(float)
    for index in range(209, 1253):
        graph = ig.Graph.Atlas(index)
        odds = (probability / (1 - probability)) ** graph.ecount()
        weights[round(backup_capacity(graph), 9)] += odds / graph.count_automorphisms()
    return _finite(weights)


@cache
def small_world(size, rewiring, near_share=0):
    by_value = defaultdict(float)
    for mask, weight in zip(*small_world_links(size, rewiring, near_share), strict=True):
        by_value[_backup_of_mask(size, int(mask))] += weight
    return _finite(by_value)


def small_world_links(size, rewiring, near_share=0):
    """Sums over who owns which link, node by node, for each set of links."""
    bits = {pair: 1 << bit for bit, pair in enumerate(combinations(range(size), 2))}
    masks, weights = np.zeros(1, np.int64), np.ones(1)
    for node, hop in product(range(size), (1, 2)):
        totals = np.zeros(2 ** len(bits))
        home = (node + hop) % size
        for pair, bit in bits.items():
            redrawn = (1 - near_share) * (node in pair) + near_share * (home in pair)
            chance = rewiring * redrawn / (size - 1) + (1 - rewiring) * ({*pair} == {node, home})
            if not chance:
                continue
            free = masks & bit == 0
            totals[masks[free] | bit] += chance * weights[free]
        masks = np.flatnonzero(totals)
        weights = totals[masks]
    return masks, weights


def graph_of_mask(size, mask):
    pairs = [pair for bit, pair in enumerate(combinations(range(size), 2)) if mask >> bit & 1]
    return ig.Graph(size, pairs)


@cache
def _backup_of_mask(size, mask):
    return round(backup_capacity(graph_of_mask(size, mask)), 9)


def same_degrees(degrees):
    """Of up to 7 nodes; each shape counts as often as it can be labelled."""
    weights = defaultdict(float)
    for graph in map(ig.Graph.Atlas, range(1253)):
        if sorted(graph.degree()) == sorted(degrees):
            weights[round(backup_capacity(graph), 9)] += 1 / graph.count_automorphisms()
    return _finite(weights)


def _finite(weights):
    values = np.array(sorted(value for value in weights if math.isfinite(value)))
    chances = np.array([weights[value] for value in values])
    return values, chances / chances.sum()
