"""What hard and strict mode demand of the next guess, in a form that filters arrays.

`hard_mode.ignored_clue` is the rule, one word at a time; a property test keeps the two in step.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_pg.solver.lexicon import Array, Lexicon
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.marks import Row


class Demand(NamedTuple):
    """A guess has `letter` at `place` or, with no place, at least `copies` times. Or it has not."""

    letter: str
    place: int | None
    copies: int = 1
    wanted: bool = True


Demands = frozenset[Demand]
NO_DEMANDS: Demands = frozenset()


def demands_of(rows: Iterable[Row], difficulty: Difficulty) -> Demands:
    return NO_DEMANDS.union(*(row_demands(guess, marks, difficulty) for guess, marks in rows))


@lru_cache(maxsize=4096)
def row_demands(guess: str, marks: tuple[int, ...], difficulty: Difficulty) -> Demands:
    if difficulty is Difficulty.NORMAL:
        return NO_DEMANDS
    strict = difficulty is Difficulty.STRICT
    return frozenset(each for each in all_demands(guess, marks) if strict or each.wanted)


def all_demands(guess: str, marks: tuple[int, ...]) -> Iterator[Demand]:
    shown = [letter for letter, mark in zip(guess, marks) if mark]
    for place, (letter, mark) in enumerate(zip(guess, marks)):
        yield Demand(letter, place, 1, mark == 2)
        if mark:
            yield Demand(letter, None, shown.count(letter))
        else:
            yield Demand(letter, None, shown.count(letter) + 1, False)


def meets(lexicon: Lexicon, guesses: Array, demand: Demand) -> Array:
    """For each of the guesses, whether it meets the demand."""
    letter = lexicon.alphabet.get(demand.letter, -1)
    places = lexicon.letters if demand.place is None else lexicon.letters[[demand.place]]
    copies = np.count_nonzero(places.take(guesses, axis=1) == letter, axis=0)
    return np.asarray((copies >= demand.copies) == demand.wanted)


def permitted(lexicon: Lexicon, demands: Demands) -> Array:
    guesses = lexicon.probes
    for demand in demands:
        guesses = guesses[meets(lexicon, guesses, demand)]
    return guesses
