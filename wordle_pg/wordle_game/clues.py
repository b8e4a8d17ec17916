"""What a clue demands of the answer, and so of a guess in hard and strict mode."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from wordle_pg.wordle_game.marks import CORRECT, Row


class Difficulty(Enum):
    """Hard: greens stay and yellows are reused. Strict: a guess must fit every clue."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


class Demand(NamedTuple):
    """A word has `letter` at `place` or, with no place, at least `copies` times. Or it has not."""

    letter: str
    place: int | None
    copies: int = 1
    wanted: bool = True


Demands = frozenset[Demand]
NO_DEMANDS: Demands = frozenset()


def all_demands(guess: str, marks: Sequence[int]) -> Iterator[Demand]:
    """A word fits the row exactly when it meets these."""
    shown = [letter for letter, mark in zip(guess, marks) if mark]
    for place, (letter, mark) in enumerate(zip(guess, marks)):
        yield Demand(letter, place, 1, mark == CORRECT)
        yield count_demand(letter, shown.count(letter), bool(mark))


def count_demand(letter: str, shown: int, coloured: bool) -> Demand:
    """A grey copy says that there are no more than were shown."""
    return Demand(letter, None, shown) if coloured else Demand(letter, None, shown + 1, False)


def binds(demand: Demand, difficulty: Difficulty) -> bool:
    return difficulty is Difficulty.STRICT or (difficulty is Difficulty.HARD and demand.wanted)


@lru_cache(maxsize=4096)
def row_demands(guess: str, marks: tuple[int, ...], difficulty: Difficulty) -> Demands:
    if difficulty is Difficulty.NORMAL:
        return NO_DEMANDS
    return frozenset(each for each in all_demands(guess, marks) if binds(each, difficulty))


def demands_of(rows: Iterable[Row], difficulty: Difficulty) -> Demands:
    return NO_DEMANDS.union(*(row_demands(guess, marks, difficulty) for guess, marks in rows))


def is_met(demand: Demand, word: str) -> bool:
    letters = word if demand.place is None else word[demand.place]
    return (letters.count(demand.letter) >= demand.copies) == demand.wanted


def ignored_clues(guess: str, rows: Sequence[Row]) -> list[Demand]:
    """The most glaring first, and among equals the latest."""
    demands = dict.fromkeys(each for row in reversed(rows) for each in all_demands(*row))
    return sorted((each for each in demands if not is_met(each, guess)), key=subtlety)


def subtlety(demand: Demand) -> int:
    """A green left out, a yellow left out, a grey used again, a yellow in its old place."""
    if demand.wanted:
        return 1 if demand.place is None else 0
    return 2 if demand.place is None else 3


def ignored_clue(guess: str, rows: Sequence[Row], difficulty: Difficulty) -> Demand | None:
    """The first clue that `guess` ignores although the difficulty demands it."""
    return next((each for each in ignored_clues(guess, rows) if binds(each, difficulty)), None)
