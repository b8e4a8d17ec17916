"""Why one guess is better than another. All of it is computed from the position."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.lessons.faults import Fault, fault_of, splits_worse
from wordle_pg.lessons.spots import Spot, groups_of, largest_group, tested_letters
from wordle_pg.wordle_game.review import Turn
from wordle_pg.wordle_game.words import Words

MOST_NAMED = 6
WORTH_A_REASON = 0.25


class Strength(Enum):
    COULD_WIN = auto()
    TELLS_APART = auto()
    LEAVES_FEW = auto()
    LEAVES_FEW_ON_EACH = auto()
    MORE_GROUPS = auto()
    EASIER_GROUPS = auto()


class Merit(NamedTuple):
    """What a guess does well. `letters` are those that it tests."""

    strength: Strength
    guess: str
    letters: str = ""
    words: Words = ()
    figure: int = 0


class Reason(NamedTuple):
    """There is no fault when the guess was the safest, and only slower for that."""

    guess: str
    fault: Fault | None
    merit: Merit


def needs_reason(turn: Turn) -> bool:
    return turn.risk > 0 or max(turn.cost, turn.regret) >= WORTH_A_REASON


def reason_for(spot: Spot, guess: str, better: str) -> Reason:
    if guess == better:
        return Reason(guess, None, own_merit(spot.pools, guess))
    return Reason(guess, fault_of(spot, guess, better), merit_over(spot, guess, better))


def own_merit(pools: Sequence[Words], guess: str) -> Merit:
    """With no other guess to compare it with."""
    letters = tested_letters(guess, pools)
    if (guess,) in pools or not letters:
        return Merit(Strength.COULD_WIN, guess)
    strength = Strength.LEAVES_FEW if len(pools) == 1 else Strength.LEAVES_FEW_ON_EACH
    return Merit(strength, guess, letters, figure=len(largest_group(guess, pools)))


def merit_over(spot: Spot, guess: str, better: str) -> Merit:
    fallback = Merit(Strength.EASIER_GROUPS, better, tested_letters(better, spot.pools))
    return next(merits(spot, guess, better), fallback)


def merits(spot: Spot, guess: str, better: str) -> Iterator[Merit]:
    pools, alike = spot.pools, largest_group(guess, spot.pools)
    can_win = any(better in pool for pool in pools) and (not spot.evil or len(spot.words) == 1)
    if can_win and ((better,) in pools or len(spot.words) <= 2 or spot.tries == 1):
        yield Merit(Strength.COULD_WIN, better)
    for words in (spot.words, alike) if len(pools) == 1 else (alike,):
        if len(alike) > 1 and len(groups_of(better, words)) == len(words) <= MOST_NAMED:
            yield Merit(Strength.TELLS_APART, better, tested_letters(better, [words]), words)
    if splits_worse(spot, guess, better):
        yield own_merit(pools, better)
    if can_win and not any(guess in pool for pool in pools):
        yield Merit(Strength.COULD_WIN, better)
    if len(pools) == 1 and group_count(better, spot) > group_count(guess, spot):
        letters = tested_letters(better, pools)
        yield Merit(Strength.MORE_GROUPS, better, letters, figure=group_count(better, spot))


def group_count(guess: str, spot: Spot) -> int:
    return len(groups_of(guess, spot.words))
