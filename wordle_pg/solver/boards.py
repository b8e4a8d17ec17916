"""Several boards at once, by an estimate: the exact search is for one board.

Each board takes one guess to finish and a share of a guess for each bit of doubt about it. A
guess's *progress* is how much of that it is expected to remove, on all open boards together.
"""

from collections.abc import Sequence
from math import log2

import numpy as np

from wordle_pg.solver.expectations import Worth
from wordle_pg.solver.greedy import ROUNDING, lowest
from wordle_pg.solver.lexicon import Array, Lexicon
from wordle_pg.solver.probes import promising
from wordle_pg.solver.sheet import SHORTLIST
from wordle_pg.solver.splits import Check, bits_left
from wordle_pg.wordle_game.review import Judgement, Suggestion
from wordle_pg.wordle_game.words import Words

# Good play needs about one more guess for each four bits of doubt.
GUESSES_PER_BIT = 0.25


def most_progress(
    lexicon: Lexicon, pools: Sequence[Words], guesses: Array, check: Check
) -> list[Suggestion]:
    """Those of the guesses that leave the least to do."""
    doubts = [bits_left(lexicon.table(pool, guesses), check) for pool in pools]
    hits = sum(np.isin(guesses, lexicon.numbered(pool)) / len(pool) for pool in pools)
    scores = GUESSES_PER_BIT * np.sum(doubts, axis=0) - hits
    without_a_guess = GUESSES_PER_BIT * sum(log2(len(pool)) for pool in pools)
    # Later guesses serve every board at once, so the worst board sets the pace.
    estimates = 1 + len(pools) + GUESSES_PER_BIT * np.max(doubts, axis=0) - hits
    return [
        Suggestion(lexicon.words[guesses[each]], float(estimates[each]), proven=False)
        for each in lowest(scores)
        if scores[each] < without_a_guess - ROUNDING
    ]


def shortlist(lexicon: Lexicon, pools: Sequence[Words], probes: Array, tries: int | None) -> Array:
    """A known word has to be played some time, and the sooner it is, the more its marks help."""
    if known := dict.fromkeys(pool[0] for pool in pools if len(pool) == 1):
        return lexicon.numbered(known)
    if must_hit(pools, tries):
        return lexicon.numbered(min(pools, key=len)[:SHORTLIST])
    numbers = [lexicon.numbered(pool) for pool in pools]
    hunches = [probes[promising(lexicon, each, probes, SHORTLIST // 2)] for each in numbers]
    return np.asarray(np.unique(np.concatenate([*hunches, *(n[:SHORTLIST] for n in numbers)])))


def must_hit(pools: Sequence[Words], tries: int | None) -> bool:
    """With no try to spare, only a guess that finishes a board keeps the game alive."""
    return tries is not None and tries <= len(pools)


def guesses_to_go(pools: Sequence[Words]) -> float:
    return len(pools) + GUESSES_PER_BIT * log2(max(map(len, pools)))


def progress(lexicon: Lexicon, pools: Sequence[Words], guess: str) -> float:
    return sum(
        GUESSES_PER_BIT * bits_told(lexicon, pool, guess) + (guess in pool) / len(pool)
        for pool in pools
    )


def bits_told(lexicon: Lexicon, pool: Words, guess: str) -> float:
    shares = [len(group) / len(pool) for group in lexicon.split(guess, pool).values()]
    return -sum(share * log2(share) for share in shares)


def regret_of(
    lexicon: Lexicon, pools: Sequence[Words], tries: int | None, guess: str, best: str
) -> float:
    """The share of the best guess's progress that was missed: at worst a guess is wasted whole."""
    if (guess,) in pools:
        return 0.0
    if must_hit(pools, tries) and not any(guess in pool for pool in pools):
        return 1.0
    missed = 1 - progress(lexicon, pools, guess) / max(progress(lexicon, pools, best), ROUNDING)
    return missed if missed > ROUNDING else 0.0


def estimated_worth(
    lexicon: Lexicon, pools: Sequence[Words], tries: int | None, guess: str, best: str, opener: bool
) -> Worth:
    regret = regret_of(lexicon, pools, tries, guess, best)
    judgement = Judgement(
        best_guess=best if regret else guess,
        proven=False,
        regret=regret,
        win_chance=None,
        safest_win_chance=None,
        opener=opener,
    )
    return Worth(guesses_to_go(pools), False, regret, judgement)
