"""Rows copied by hand from a game played elsewhere, and whether any word could have given them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import permutations
from operator import or_

from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.clues import letters_shown
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Marks, Row, fits, symbols

SPELLINGS = {ABSENT: "-0bx.⬜⬛", PRESENT: "~1y🟨🟦", CORRECT: "+2g🟩🟧"}
MARK_OF = {sign: mark for mark, signs in SPELLINGS.items() for sign in signs}
# Pasted squares often carry an invisible "draw me as an emoji".
PADDING = re.compile(r"[\s\ufe0f]")
GUESS_THEN_MARKS = re.compile(r"\s*([a-z]+)\s*[=:\s](.*)", re.DOTALL)
HOW_TO_MARK = "Use + or g for green, ~ or y for yellow, and - or b for grey."
UNUSED_LETTER = "_"


def read_marks(text: str) -> Marks | None:
    signs = PADDING.sub("", fold(text))
    return tuple(map(MARK_OF.__getitem__, signs)) if signs and set(signs) <= set(MARK_OF) else None


def read_row(text: str) -> Row:
    """`crane=-~--+`, or `crane bybbg`."""
    if not (match := GUESS_THEN_MARKS.fullmatch(fold(text))):
        raise BadInput(f"{text!r} is not a guess with its marks, such as crane=-~--+")
    return marked(match[1], match[2].strip())


def marked(guess: str, text: str) -> Row:
    if not (marks := read_marks(text)):
        raise BadInput(f"{text!r} is not a row of marks. {HOW_TO_MARK}")
    if len(marks) != len(guess):
        raise BadInput(f"{guess.upper()} needs {len(guess)} marks, not {len(marks)}.")
    return Row(guess, marks)


def why_no_word(rows: Sequence[Row]) -> str:
    """For rows that leave no word in the list: the first that is at fault, and how."""
    faults = (fault for end in range(len(rows)) for fault in faults_of(rows[end], rows[:end]))
    return next(faults, "No word in the list fits. Check the marks, or give --allowed FILE.")


def faults_of(row: Row, earlier: Sequence[Row]) -> Iterator[str]:
    name = f"{row.guess.upper()} marked {symbols(row.marks)} is impossible"
    if not conceivable([row]):
        yield f"{name}: no word could give those marks. Check them."
    if not conceivable([*earlier, row]):
        yield f"{name} after the earlier marks. Check them all."


def conceivable(rows: Sequence[Row]) -> bool:
    """Does any string of letters fit? One made of only the letters shown would, if so."""
    return any(all(fits(word, row) for row in rows) for word in arrangements(rows))


def arrangements(rows: Sequence[Row]) -> Iterator[str]:
    greens = dict(green_letters(rows))
    yellows = reduce(or_, map(letters_shown, rows)) - Counter(greens.values())
    free = [place for place in range(len(rows[0].guess)) if place not in greens]
    for places in permutations(free, yellows.total()):
        yield spelling(greens | dict(zip(places, yellows.elements())), len(rows[0].guess))


def green_letters(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    for guess, marks in rows:
        yield from ((place, guess[place]) for place, mark in enumerate(marks) if mark is CORRECT)


def spelling(letters: dict[int, str], length: int) -> str:
    return "".join(letters.get(place, UNUSED_LETTER) for place in range(length))
