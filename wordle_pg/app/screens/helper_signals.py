"""What the helper can have open beside its board, and the messages that are its own."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.app.messages import Signal
from wordle_pg.wordle_game.elsewhere.transcript import TilePlace, Transcript


class Topic(Enum):
    """In the order of how much they give away."""

    HINT = auto()
    WORDS = auto()
    GUESSES = auto()


@distinct
class Asking(NamedTuple):
    """An aside. A list shows its first `most` words, and those held back only if `frank`."""

    topic: Topic
    most: int = 60
    frank: bool = False


class Editing(Enum):
    """The aside with the rows and the rules."""

    OPEN = auto()


@dataclass(frozen=True)
class Touched(Signal):
    spot: TilePlace


@dataclass(frozen=True)
class Rewritten(Signal):
    """The aside changed the rows or the rules. With `retyping` it makes way for the keys."""

    copy: Transcript
    retyping: bool = False


def next_topic(aside: object) -> Topic:
    if not isinstance(aside, Asking):
        return Topic.HINT
    return Topic.WORDS if aside.topic is Topic.HINT else Topic.GUESSES
