"""What the helper can have open beside its board, and the messages that are its own."""

from enum import Enum, auto

from wordle_pg.app.messages import Click
from wordle_pg.values import Value
from wordle_pg.wordle_game.elsewhere.transcript import TilePlace, Transcript


class Topic(Enum):
    """In the order of how much they give away."""

    HINT = auto()
    WORDS = auto()
    GUESSES = auto()


class Asking(Value):
    """An aside. A list shows its first `most` words, and those held back only if `revealing`."""

    topic: Topic
    most: int = 60
    revealing: bool = False


class Editing(Enum):
    """The aside with the rows and the rules."""

    OPEN = auto()


class Touched(Click):
    spot: TilePlace


class Rewritten(Click):
    """The aside changed the rows or the rules. With `retyping` it makes way for the keys."""

    copy: Transcript
    retyping: bool = False


def next_topic(aside: object) -> Topic:
    if not isinstance(aside, Asking):
        return Topic.HINT
    return Topic.WORDS if aside.topic is Topic.HINT else Topic.GUESSES
