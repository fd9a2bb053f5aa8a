"""The global random generators of igraph, Python and NumPy, which users' functions may call."""

import gc
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import MethodType

import igraph as ig
import numpy as np
from numpy.random import Generator


def seed_global_generators(rng: Generator) -> None:
    """Let all three follow `rng`, whose own numbers stay as they are."""
    seed = int(rng.spawn(1)[0].integers(2**63))
    random.seed(seed)
    np.random.seed(divmod(seed + 1, 2**32))  # the same seed would give Python's numbers again
    ig.set_random_number_generator(random)


@contextmanager
def seeded_igraph(rng: Generator) -> Iterator[None]:
    """Let igraph's own random functions follow `rng`."""
    ig.set_random_number_generator(random.Random(int(rng.integers(2**63))))
    try:
        yield
    finally:
        ig.set_random_number_generator(random)


@contextmanager
def global_generators_kept() -> Iterator[None]:
    """Give the caller all three back afterwards, as they were."""
    states, igraphs = (random.getstate(), np.random.get_state()), _take_igraphs_generator()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        ig.set_random_number_generator(igraphs)


def _take_igraphs_generator() -> object:
    """Replace igraph's generator and return it, or None if igraph used its own C generator.

    igraph has no function that tells its generator. But it holds that object's method `gauss`, so
    the generator is the one whose method loses a reference when igraph gets another.
    """
    methods = [
        each
        for each in gc.get_objects()
        if type(each) is MethodType and getattr(each, "__name__", "") == "gauss"
    ]
    before = list(map(sys.getrefcount, methods))
    ig.set_random_number_generator(random.Random())
    for index, references in enumerate(list(map(sys.getrefcount, methods))):
        if references < before[index]:
            return methods[index].__self__
    return None
