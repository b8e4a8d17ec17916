"""Strategies that look no further than the next guess."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from wordle_pg.solver.lexicon import Array, Lexicon, Words
from wordle_pg.solver.position import Position, after
from wordle_pg.solver.probes import promising
from wordle_pg.solver.search import LOSS, Plan, blind_plans
from wordle_pg.solver.sheet import LARGE_TABLE, SHORTLIST, new_sheet
from wordle_pg.solver.splits import Check, bits_left
from wordle_pg.wordle_game.advice import Suggestion
from wordle_pg.wordle_game.clues import Difficulty

# A strategy lists the guesses for a position, best first.
Strategy = Callable[[Position], Words]
MOST_LISTED = 10
ROUNDING = 1e-6
# Good play needs about one more guess for each four bits of doubt.
GUESSES_PER_BIT = 0.25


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


def followed(strategy: Strategy, difficulty: Difficulty, start: Position, guess: str) -> Plan:
    """What playing `guess` and then following the strategy comes to."""
    count = len(start.words)
    if start.tries == 1 and count > 1:
        return Plan(count + LOSS * (count - (guess in start.words)), guess, False)
    plans = [
        followed(strategy, difficulty, part, strategy(part)[0])
        if len(part.words) > 2
        else blind_plans(part)[0]
        for part in after(start, guess, difficulty)
    ]
    return Plan(count + sum(plan.total for plan in plans), guess, False)


def for_many_boards(
    lexicon: Lexicon, pools: Sequence[Words], guesses: Array, check: Check
) -> list[Suggestion]:
    """Those of the guesses that leave the least to do on all the unsolved boards together.

    Each board takes one guess to finish and a share of a guess for each bit of doubt about it.
    That is an estimate: the exact search is for one board.
    """
    doubts = [bits_left(lexicon.table(pool, guesses), check) for pool in pools]
    hits = sum(np.isin(guesses, lexicon.numbered(pool)) / len(pool) for pool in pools)
    scores = GUESSES_PER_BIT * np.sum(doubts, axis=0) - hits
    without_a_guess = GUESSES_PER_BIT * sum(np.log2(len(pool)) for pool in pools)
    # Later guesses serve every board at once, so the worst board sets the pace.
    estimates = 1 + len(pools) + GUESSES_PER_BIT * np.max(doubts, axis=0) - hits
    return [
        Suggestion(lexicon.words[guesses[each]], float(estimates[each]), proven=False)
        for each in lowest(scores)
        if scores[each] < without_a_guess - ROUNDING
    ]


def shortlist(lexicon: Lexicon, pools: Sequence[Words]) -> Array:
    """A known word has to be played some time, and the sooner it is, the more its marks help."""
    if known := dict.fromkeys(pool[0] for pool in pools if len(pool) == 1):
        return lexicon.numbered(known)
    numbers, probes = [lexicon.numbered(pool) for pool in pools], lexicon.probes
    hunches = [probes[promising(lexicon, each, probes, SHORTLIST // 2)] for each in numbers]
    return np.asarray(np.unique(np.concatenate([*hunches, *(n[:SHORTLIST] for n in numbers)])))
