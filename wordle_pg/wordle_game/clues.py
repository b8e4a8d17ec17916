"""Which clues a guess must use in hard and strict mode, and how to name the one it ignored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum

from wordle_pg.wordle_game.marks import ABSENT, CORRECT, Row


class Difficulty(Enum):
    """Hard: greens stay and yellows are reused. Strict: a guess must fit every clue."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


def ignored_clue(guess: str, rows: Sequence[Row], difficulty: Difficulty) -> str | None:
    """The first clue that `guess` ignores although the difficulty demands it."""
    checks = CHECKS[difficulty]
    return next(
        (clue for check in checks for row in rows[::-1] for clue in check(guess, row)), None
    )


def missing_greens(guess: str, row: Row) -> Iterator[str]:
    for place, (letter, mark) in enumerate(zip(row.guess, row.marks)):
        if mark is CORRECT and guess[place] != letter:
            yield f"{ordinal(place + 1)} letter must be {letter.upper()}"


def missing_letters(guess: str, row: Row) -> Iterator[str]:
    for letter, count in letters_shown(row).items():
        if guess.count(letter) < count:
            yield f"Guess must contain {letter.upper() if count == 1 else copies(count, letter)}"


def reused_greys(guess: str, row: Row) -> Iterator[str]:
    shown = letters_shown(row)
    for letter, mark in zip(row.guess, row.marks):
        if mark is ABSENT and guess.count(letter) > shown[letter]:
            yield f"The word has {'only ' * (shown[letter] > 0)}{copies(shown[letter], letter)}"


def reused_places(guess: str, row: Row) -> Iterator[str]:
    for place, (letter, mark) in enumerate(zip(row.guess, row.marks)):
        if mark is not CORRECT and guess[place] == letter:
            yield f"{ordinal(place + 1)} letter cannot be {letter.upper()}"


def letters_shown(row: Row) -> Counter[str]:
    """How often each letter was green or yellow."""
    return Counter(letter for letter, mark in zip(row.guess, row.marks) if mark is not ABSENT)


def copies(count: int, letter: str) -> str:
    """`no E`, `one E`, `two Es`."""
    number = ("no", "one", "two", "three")[count] if count < 4 else str(count)
    return f"{number} {letter.upper()}{'s' if count > 1 else ''}"


def ordinal(number: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(number, f"{number}th")


CHECKS = {
    Difficulty.NORMAL: (),
    Difficulty.HARD: (missing_greens, missing_letters),
    Difficulty.STRICT: (missing_greens, missing_letters, reused_greys, reused_places),
}
