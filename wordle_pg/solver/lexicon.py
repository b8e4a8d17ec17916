"""The words that the bot may guess, as arrays, and the table of their marks.

The marks of one letter depend only on its *shape* in the guess and in the answer: the set of
places where it stands, held as bits. So an answer's row of the table is a sum of one ready-made
row for each of its letters, and the game's own `mark` supplies every number in them.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.marks import mark
from wordle_pg.wordle_game.words import WordList

Array = NDArray[Any]
Words = tuple[str, ...]
LARGEST_TABLE = 500_000_000


class Lexicon:
    """Elsewhere an array of guesses holds their numbers, which are their places in `words`.

    `letters[place, guess]` is a letter's number, and `shapes[letter, guess]` is its shape.
    The `reserved` words may be candidates, but are not among the `probes`.
    """

    def __init__(self, words: Words, reserved: frozenset[str] = frozenset()) -> None:
        self.words = words
        self.length = len(words[0])
        self.numbers = dict(zip(words, range(len(words))))
        self.probes = np.delete(
            np.arange(len(words)), self.numbered(reserved & self.numbers.keys())
        )
        self.alphabet, self.letters = spelled(words)
        self.shapes = shapes_of(self.letters, len(self.alphabet))
        self.known_shapes = tuple(np.flatnonzero(np.bincount(self.shapes.ravel())).tolist())
        self.letter_row = lru_cache(maxsize=600)(self.new_letter_row)

    def numbered(self, words: Iterable[str]) -> Array:
        return np.array([self.numbers[word] for word in words], dtype=np.intp)

    def table(self, answers: Sequence[str], guesses: Array) -> Array:
        """`table[answer, guess]` holds the marks as one number in base 3, first letter lowest."""
        table = np.empty((len(answers), len(guesses)), dtype=code_type(self.length))
        for row, answer in zip(table, answers):
            self.answer_row(answer).take(guesses, out=row, mode="clip")
        return table

    def answer_row(self, answer: str) -> Array:
        first, *others = [self.letter_row(*pair) for pair in letter_shapes(answer).items()]
        return np.asarray(sum(others, first))

    def new_letter_row(self, letter: str, shape: int) -> Array:
        """What `letter` adds to every guess's marks when it has this shape in the answer."""
        codes = shape_codes(shape, self.known_shapes, self.length)
        return np.asarray(codes.take(self.shapes[self.alphabet[letter]]))


@lru_cache(maxsize=2)
def lexicon_of(words: WordList, extra: Words = ()) -> Lexicon:
    """Every accepted word that is not offensive, every answer, and the `extra` words."""
    refuse_oversize(words)
    banned = words.offensive.difference(words.answers)
    polite = [word for word in words.allowed if word not in banned]
    reserved = words.indelicate.difference(words.answers)
    return Lexicon(tuple(dict.fromkeys((*polite, *words.answers, *extra))), reserved)


def refuse_oversize(words: WordList) -> None:
    answers, guesses = len(words.answers), len(words.allowed)
    if answers * guesses > LARGEST_TABLE:
        raise BadInput(
            f"{answers:,} answers times {guesses:,} guesses is more than the bot's limit of "
            f"{LARGEST_TABLE:,}. Use shorter lists."
        )


def spelled(words: Words) -> tuple[dict[str, int], Array]:
    """A number for each letter in use, and the words in those numbers, one row for each place."""
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4").astype(np.intp)
    used = np.bincount(points) > 0
    alphabet = {chr(point): number for number, point in enumerate(np.flatnonzero(used).tolist())}
    letters = (np.cumsum(used) - 1)[points]
    return alphabet, np.ascontiguousarray(letters.reshape(len(words), -1).T)


def shapes_of(letters: Array, alphabet_size: int) -> Array:
    length, count = letters.shape
    shapes = np.zeros((alphabet_size, count), dtype=np.min_scalar_type(2**length - 1))
    for place in range(length):
        shapes[letters[place], np.arange(count)] += 1 << place
    return shapes


def letter_shapes(word: str) -> dict[str, int]:
    """In GEESE the E has the shape 0b10110: the second, third and fifth place."""
    shapes = dict.fromkeys(word, 0)
    for place, letter in enumerate(word):
        shapes[letter] |= 1 << place
    return shapes


@cache
def shape_codes(in_answer: int, in_guesses: tuple[int, ...], length: int) -> Array:
    """One letter's share of the marks, for each shape that it may have in a guess."""
    answer = drawn(in_answer, length, filler="a")
    codes = np.zeros(2**length, dtype=code_type(length))
    for shape in in_guesses:
        marks = mark(drawn(shape, length, filler="g"), answer)
        codes[shape] = sum(each * 3**place for place, each in enumerate(marks) if each)
    return codes


@cache
def drawn(shape: int, length: int, filler: str) -> str:
    return "".join("X" if shape >> place & 1 else filler for place in range(length))


def code_type(length: int) -> np.dtype[Any]:
    return np.min_scalar_type(3**length - 1)
