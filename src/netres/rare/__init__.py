"""Biased chains, ladders, gluing and diagnostics for any observable. Knows no graphs."""
