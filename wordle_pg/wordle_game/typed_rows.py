"""Rows copied by hand from a game played elsewhere, and whether any word could have given them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import permutations
from operator import or_

from wordle_pg.wordle_game.alphabet import ENGLISH, Alphabet, capitals, fold, spells
from wordle_pg.wordle_game.clues import Difficulty, demands_of
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Marks, Row, fits, symbols
from wordle_pg.wordle_game.refusals import Objection, Refused

SPELLINGS = {ABSENT: "-0bx.⬜⬛", PRESENT: "~1y🟨🟦", CORRECT: "+2g🟩🟧"}
MARK_OF = {sign: mark for mark, signs in SPELLINGS.items() for sign in signs}
# Pasted squares often carry an invisible "draw me as an emoji".
PADDING = re.compile(r"[\s\ufe0f]")
GUESS_THEN_MARKS = re.compile(r"\s*([^\W\d_]+)\s*[=:\s](.*)", re.DOTALL)
UNUSED_LETTER = "_"


def read_marks(text: str) -> Marks | None:
    signs = PADDING.sub("", fold(text))
    return tuple(map(MARK_OF.__getitem__, signs)) if signs and set(signs) <= set(MARK_OF) else None


def read_row(text: str, alphabet: Alphabet = ENGLISH) -> Row:
    """`crane=-~--+`, or `crane bybbg`."""
    match = GUESS_THEN_MARKS.fullmatch(fold(text, alphabet))
    if not match or not spells(match[1], alphabet):
        raise Refused(Objection.NOT_A_ROW, text=text)
    return marked(match[1], match[2].strip())


def marked(guess: str, text: str) -> Row:
    if not (marks := read_marks(text)):
        raise Refused(Objection.NOT_MARKS, text=text)
    if len(marks) != len(guess):
        raise Refused(Objection.MARK_COUNT, word=capitals(guess), wanted=len(guess), got=len(marks))
    return Row(guess, marks)


def why_no_word(rows: Sequence[Row]) -> Refused:
    """For rows that leave no word in the list: the first that is at fault, and how."""
    faults = (fault for end in range(len(rows)) for fault in faults_of(rows[end], rows[:end]))
    return next(faults, Refused(Objection.NO_WORD_FITS))


def faults_of(row: Row, earlier: Sequence[Row]) -> Iterator[Refused]:
    details = {"word": capitals(row.guess), "marks": symbols(row.marks)}
    if not conceivable([row]):
        yield Refused(Objection.IMPOSSIBLE_ROW, **details)
    if not conceivable([*earlier, row]):
        yield Refused(Objection.IMPOSSIBLE_AFTER_EARLIER, **details)


def conceivable(rows: Sequence[Row]) -> bool:
    """Does any string of letters fit? One made of only the letters shown would, if so."""
    return any(all(fits(word, row) for row in rows) for word in arrangements(rows))


def arrangements(rows: Sequence[Row]) -> Iterator[str]:
    greens, yellows = letters_found(rows)
    free = [place for place in range(len(rows[0].guess)) if place not in greens]
    for places in permutations(free, yellows.total()):
        yield spelling(greens | dict(zip(places, yellows.elements())), len(rows[0].guess))


def letters_found(rows: Sequence[Row]) -> tuple[dict[int, str], Counter[str]]:
    """The letters with a known place, and the others that the word must have."""
    demands = demands_of(rows, Difficulty.HARD)
    greens = {each.place: each.letter for each in demands if each.place is not None}
    needed = reduce(or_, (Counter({each.letter: each.copies}) for each in demands), Counter[str]())
    return greens, needed - Counter(greens.values())


def spelling(letters: dict[int, str], length: int) -> str:
    return "".join(letters.get(place, UNUSED_LETTER) for place in range(length))
