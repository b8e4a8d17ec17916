"""A position's table of marks, from which the positions that follow are read and cut."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from wordle_pg.solver.demands import Demand, meets, permitted, row_demands
from wordle_pg.solver.lexicon import Array, Lexicon
from wordle_pg.solver.position import Position
from wordle_pg.solver.probes import promising, useful
from wordle_pg.solver.splits import Check, census
from wordle_pg.wordle_game.hard_mode import Difficulty

# With fewer candidates than this, weeding out useless probes takes longer than it saves.
WORTH_WEEDING = 24
SHORTLIST = 500


class Sheet:
    """A row for each candidate and a column for each guess.

    The candidates are also the first guesses, in the same order. Every position that follows
    is a *part* of this one: some of its rows and, in hard mode, some of its columns.
    """

    def __init__(
        self, lexicon: Lexicon, rule: Difficulty, start: Position, guesses: Array, table: Array
    ) -> None:
        self.lexicon, self.difficulty, self.start = lexicon, rule, start
        self.guesses, self.table = guesses, table
        self.row_of = dict(zip(start.words, range(len(table))))
        self.meeting: dict[Demand, Array] = {}
        self.surveys: dict[bool, tuple[Array, Array, Array]] = {}

    def guess(self, column: int) -> str:
        return str(self.lexicon.words[self.guesses[column]])

    def survey(self, brief: bool, check: Check) -> tuple[Array, Array, Array]:
        """Columns with their `census`: all of them or, if `brief`, the most promising."""
        if brief not in self.surveys:
            columns = np.arange(len(self.guesses))
            if brief:
                words = self.guesses[: len(self.table)]
                columns = promising(self.lexicon, words, self.guesses, SHORTLIST)
            table = self.table.take(columns, axis=1) if brief else self.table
            self.surveys[brief] = (columns, *census(table, check))
        return self.surveys[brief]

    def parts(self, column: int) -> Iterator[Position]:
        """Where a guess leaves three or more words, largest first. Two are no challenge."""
        codes, words = self.table[:, column], self.start.words
        sizes = np.bincount(codes)
        while sizes[code := int(sizes.argmax())] > 2:
            sizes[code] = 0
            group = tuple([words[row] for row in (codes == code).nonzero()[0].tolist()])
            demands = self.start.demands
            if self.difficulty is not Difficulty.NORMAL:
                marks = decoded(code, self.lexicon.length)
                demands |= row_demands(self.guess(column), marks, self.difficulty)
            yield Position(group, min(self.start.tries - 1, len(group)), demands)

    def rows(self, part: Position) -> Array:
        return np.array([self.row_of[word] for word in part.words])

    def columns(self, part: Position) -> Array | None:
        """The guesses that the part still permits, or None when it permits all."""
        masks = [self.meets(demand) for demand in part.demands - self.start.demands]
        return np.logical_and.reduce(masks).nonzero()[0] if masks else None

    def meets(self, demand: Demand) -> Array:
        if demand not in self.meeting:
            self.meeting[demand] = meets(self.lexicon, self.guesses, demand)
        return self.meeting[demand]

    def table_of(self, part: Position) -> Array:
        table, columns = self.table.take(self.rows(part), axis=0), self.columns(part)
        return table if columns is None else table.take(columns, axis=1)

    def marks_among(self, part: Position) -> list[list[int]]:
        """For each of the part's candidates as the guess, the marks that they all would give."""
        rows = self.rows(part)
        marks: list[list[int]] = self.table[rows, rows[:, None]].tolist()
        return marks

    def cut(self, part: Position) -> "Sheet":
        """The part's own sheet."""
        rows, columns = self.rows(part), self.columns(part)
        columns = np.arange(len(self.guesses)) if columns is None else columns
        columns = worth_guessing(self.lexicon, self.difficulty, self.guesses, rows, columns)
        table = self.table.take(rows, axis=0).take(columns, axis=1)
        return Sheet(self.lexicon, self.difficulty, part, self.guesses[columns], table)


def new_sheet(lexicon: Lexicon, difficulty: Difficulty, start: Position) -> Sheet:
    every_word, candidates = np.arange(len(lexicon.words)), lexicon.numbered(start.words)
    allowed = permitted(lexicon, start.demands)
    guesses = worth_guessing(lexicon, difficulty, every_word, candidates, allowed)
    return Sheet(lexicon, difficulty, start, guesses, lexicon.table(start.words, guesses))


def worth_guessing(
    lexicon: Lexicon, difficulty: Difficulty, guesses: Array, candidates: Array, allowed: Array
) -> Array:
    """The candidates, then the allowed probes that are of use, all as places in `guesses`."""
    is_probe = np.ones(len(guesses), dtype=bool)
    is_probe[candidates] = False
    probes = allowed[is_probe[allowed]]
    if len(candidates) >= WORTH_WEEDING:
        probes = probes[useful(lexicon, guesses[candidates], guesses[probes], difficulty)]
    return np.concatenate([candidates, probes])


@cache
def decoded(code: int, length: int) -> tuple[int, ...]:
    return tuple(code // 3**place % 3 for place in range(length))
