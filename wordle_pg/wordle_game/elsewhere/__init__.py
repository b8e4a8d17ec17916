"""Puzzles played elsewhere: their rows as typed or pasted, and their possible answers."""
