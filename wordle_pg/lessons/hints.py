"""Hints, in steps: what the clues already imply, what to find out, and last a guess."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.lessons.spots import pattern_of
from wordle_pg.wordle_game.clues import Demand, Difficulty, demands_of
from wordle_pg.wordle_game.game import BLANK, Game
from wordle_pg.wordle_game.marks import PRESENT, Rows, key_marks, placed_letters
from wordle_pg.wordle_game.words import Words

MOST_LETTERS = 3


class Rung(Enum):
    """A list's own meaning comes first, once in a game."""

    MEANING = auto()
    IMPLIED = auto()
    NUDGE = auto()
    GUESS = auto()


class Whereabouts(NamedTuple):
    """The only places that the clues leave for a yellow letter."""

    letter: str
    places: tuple[int, ...]


class WorthTesting(NamedTuple):
    """Untried letters that some of the words left have and others lack."""

    letters: str


class Differing(NamedTuple):
    place: int


Nudge = Whereabouts | WorthTesting | Differing


def ladder(game: Game, turn: int) -> list[Rung]:
    has_meaning = any(answer in game.puzzle.words.meanings for answer in game.answers)
    is_first = has_meaning and not game.rules.evil and min(game.hints, default=turn) == turn
    return list(Rung) if is_first else list(Rung)[1:]


def latest_hint(game: Game) -> Rung | None:
    """Of those taken since the last guess."""
    turn = len(game.guesses)
    taken = ladder(game, turn)[: game.hints.count(turn)]
    return taken[-1] if taken and not game.over else None


def take_hint(game: Game) -> Game:
    """Asking again after the last step repeats it, and does not count."""
    if latest_hint(game) is Rung.GUESS:
        return game
    return replace(game, hints=(*game.hints, len(game.guesses)))


def was_told_a_guess(game: Game, turn: int) -> bool:
    return game.hints.count(turn) >= len(ladder(game, turn))


def whereabouts(rows: Rows) -> Whereabouts | None:
    """Of the yellow letter that has the fewest places left."""
    placed, demands = placed_letters(rows), demands_of(rows, Difficulty.STRICT)
    yellows = sorted(letter for letter, mark in key_marks(rows).items() if mark is PRESENT)
    free = [place for place in range(len(rows[0].guess) if rows else 0) if place not in placed]
    found = [
        Whereabouts(a, tuple(place for place in free if Demand(a, place, 1, False) not in demands))
        for a in yellows
    ]
    return min(found, key=lambda each: len(each.places), default=None)


def nudge_for(rows: Rows, words: Words) -> Nudge:
    """It names no word. With one left, it gives a letter that the player has not placed."""
    if len(words) == 1:
        known = {*placed_letters(rows), *only_place(whereabouts(rows))}
        place = min(range(len(words[0])), key=known.__contains__)
        return Whereabouts(words[0][place], (place,))
    if letters := splitting_letters(rows, words):
        return WorthTesting(letters)
    return Differing(pattern_of(words).index(BLANK))


def only_place(found: Whereabouts | None) -> tuple[int, ...]:
    return found.places if found and len(found.places) == 1 else ()


def splitting_letters(rows: Rows, words: Words) -> str:
    counts = Counter(letter for word in words for letter in set(word))
    untried = [a for a in counts if a not in key_marks(rows) and counts[a] < len(words)]
    evenest = sorted(untried, key=lambda letter: (abs(2 * counts[letter] - len(words)), letter))
    return "".join(evenest[:MOST_LETTERS])
