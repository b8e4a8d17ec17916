"""What comes of reading the player's own list: its words, what was left out, and the choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from wordle_pg.wordle_game.alphabet import ENGLISH, Alphabet

EVERY_WORD = "all"


class Choices(NamedTuple):
    """How to read a list. A column or a sheet is a name or a number from 1; None leaves it open."""

    column: str | None = None
    sheet: str | None = None
    keep_accents: bool = False
    alphabet: Alphabet = ENGLISH


class Skip(Enum):
    """Why a piece of a list is not one of its words."""

    HEADING = "heading"
    PHRASE = "phrase"
    ASIDE = "aside"
    LENGTH = "length"
    LETTERS = "letters"
    ARTICLE = "article"
    REPEAT = "repeat"


class Pick(NamedTuple):
    """The column or sheet that was read, and the others that could have been."""

    taken: str = ""
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """`words` are distinct and in the list's order. `accented` had letters that were not kept."""

    words: tuple[str, ...]
    meanings: Mapping[str, str]
    skipped: Mapping[Skip, tuple[str, ...]]
    column: Pick = Pick()
    sheet: Pick = Pick()
    accented: str = ""
