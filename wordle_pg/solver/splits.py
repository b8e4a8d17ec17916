"""How every guess splits the candidates into groups: a group is the rows with equal marks.

A table has one row for each candidate and one column for each guess.
"""

from collections.abc import Callable, Iterator

import numpy as np

from wordle_pg.solver.lexicon import Array

# Comparing all pairs of rows is quadratic, but so quick that sorting only wins above this.
FEW_ROWS = 250
# Work is done in blocks, to stay in the cache and to let other threads and the clock have a turn.
BLOCK = 400_000
Check = Callable[[], None]


def fewest_repeats(table: Array, enough: int) -> int:
    """The fewest repeats of any guess, up to `enough`. A repeat has the marks of an earlier row.

    More rows can only add repeats, so the count may stop as soon as it reaches `enough`.
    """
    if not table.size:
        return enough
    repeats = np.zeros(table.shape[1], dtype=np.uint8)
    next_look = enough
    for row in range(1, min(len(table), FEW_ROWS)):
        repeats += np.logical_or.reduce(table[:row] == table[row]).view(np.uint8)
        if row >= next_look:
            missing = enough - int(repeats[repeats.argmin()])
            if missing <= 0:
                break
            next_look = row + missing
    return min(enough, int(repeats[repeats.argmin()]))


def census(table: Array, check: Check) -> tuple[Array, Array]:
    """The number of repeats, and the number of pairs of candidates that stay together."""
    if len(table) > FEW_ROWS:
        sizes = np.arange(len(table) + 1)
        repeats, pairs = sum_over_groups(table, [sizes - 1, sizes * (sizes - 1) // 2], check)
        return repeats.astype(np.int64), pairs.astype(np.int64)
    repeats = np.zeros(table.shape[1], dtype=np.uint8)
    pairs = np.zeros(table.shape[1], dtype=np.uint16)
    for matches in earlier_matches(table):
        check()
        repeats += (matches > 0).view(np.uint8)
        pairs += matches
    return repeats.astype(np.int64), pairs.astype(np.int64)


def bits_left(table: Array, check: Check) -> Array:
    """The expected log2 of the number of candidates left: less is more information."""
    sizes = np.arange(len(table) + 1)
    bits = sizes * np.log2(np.maximum(sizes, 1)) / len(table)
    if len(table) > FEW_ROWS // 4:
        return sum_over_groups(table, [bits], check)[0]
    growth = np.diff(bits)
    steps = (growth.take(matches) for matches in earlier_matches(table))
    return sum(steps, np.zeros(table.shape[1]))


def earlier_matches(table: Array) -> Iterator[Array]:
    """For each row but the first, how many rows above it have the same marks."""
    for row in range(1, len(table)):
        yield np.add.reduce((table[:row] == table[row]).view(np.uint8), dtype=np.uint8)


def sum_over_groups(table: Array, values: list[Array], check: Check) -> list[Array]:
    """For each array of `values`, the sum of `value[size]` over a guess's groups."""
    step = max(1, BLOCK // len(table))
    blocks = []
    for start in range(0, table.shape[1], step):
        check()
        sizes, firsts = group_sizes(table[:, start : start + step])
        blocks.append([np.add.reduceat(value[sizes], firsts, dtype=float) for value in values])
    return [np.concatenate(parts) for parts in zip(*blocks)]


def group_sizes(table: Array) -> tuple[Array, Array]:
    """The sizes of all groups, guess after guess, and where each guess's sizes begin."""
    marks = np.sort(np.ascontiguousarray(table.T), axis=1, kind="stable")
    begins = np.ones(marks.shape, dtype=bool)
    begins[:, 1:] = marks[:, 1:] != marks[:, :-1]
    starts = np.flatnonzero(begins)
    firsts = np.searchsorted(starts, np.arange(0, marks.size, len(table)))
    return np.diff(starts, append=marks.size), firsts
