"""Brede and Finnigan's growth of stable networks."""

from functools import partial

from netres import submodule

__getattr__ = partial(submodule, __name__)
