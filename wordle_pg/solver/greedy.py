"""Strategies that look no further than the next guess."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from wordle_pg.solver.lexicon import Array, Lexicon
from wordle_pg.solver.position import Plan, Position, after
from wordle_pg.solver.search import blind_plans, last_try
from wordle_pg.solver.sheet import LARGE_TABLE, SHORTLIST, new_sheet
from wordle_pg.solver.splits import Check, bits_left
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.words import Words

# A strategy lists the guesses for a position, best first.
Strategy = Callable[[Position], Words]
MOST_LISTED = 10
ROUNDING = 1e-6


def by_frequency(start: Position) -> Words:
    """The candidates, by how many others have the same letter in the same place."""
    counts = [Counter(letters) for letters in zip(*start.words)]

    def score(word: str) -> int:
        return sum(count[letter] for count, letter in zip(counts, word))

    return tuple(sorted(start.words, key=score, reverse=True))


def by_entropy(lexicon: Lexicon, difficulty: Difficulty, check: Check, start: Position) -> Words:
    """The guesses that tell the most. A candidate wins a tie, being first on the sheet."""
    if start.tries == 1 or len(start.words) <= 2:
        return start.words
    sheet = new_sheet(lexicon, difficulty, start)
    columns: Array = np.arange(len(sheet.guesses))
    if sheet.table.size > LARGE_TABLE:
        columns = sheet.shortlist(4 * SHORTLIST)
    bits = bits_left(sheet.table.take(columns, axis=1), check)
    telling = [each for each in lowest(bits) if bits[each] < np.log2(len(start.words)) - ROUNDING]
    return tuple(sheet.guess(int(columns[each])) for each in telling)


def lowest(scores: Array) -> list[int]:
    """Rounding keeps ties from being settled by the order of additions."""
    rounded = scores.round(9)
    cut = min(MOST_LISTED, len(scores)) - 1
    near = np.flatnonzero(rounded <= np.partition(rounded, cut)[cut])
    places: list[int] = near[np.argsort(rounded[near], kind="stable")][:MOST_LISTED].tolist()
    return places


def followed(
    lexicon: Lexicon, strategy: Strategy, difficulty: Difficulty, start: Position, guess: str
) -> Plan:
    """What playing `guess` and then following the strategy comes to."""
    if start.tries == 1:
        return last_try(start, guess)._replace(proven=False)
    plans = [
        followed(lexicon, strategy, difficulty, part, strategy(part)[0])
        if len(part.words) > 2
        else blind_plans(part)[0]
        for part in after(lexicon, start, guess, difficulty)
    ]
    return Plan(len(start.words) + sum(plan.total for plan in plans), guess, False)
