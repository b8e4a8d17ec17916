"""Wordle PG: the game, its two front ends and its solver."""

__version__ = "1.0.0"
