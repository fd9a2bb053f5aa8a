"""Brede and Finnigan's growth of stable networks."""
