"""What is asked of the disk about the player's own lists, and what it answers."""

from dataclasses import dataclass

from wordle_pg.app.effects import Chore
from wordle_pg.app.messages import Signal
from wordle_pg.wordle_game.courses import Course
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.readings import Choices, Reading


@dataclass(frozen=True)
class Source:
    """Text that was typed or pasted, or else the path of a file."""

    text: str = ""
    path: str = ""
    choices: Choices = Choices()


@dataclass(frozen=True)
class ListErrand(Chore):
    module = "own_words"
    holds_keys = True


@dataclass(frozen=True)
class ReadWords(ListErrand):
    source: Source
    language: str


@dataclass(frozen=True)
class LoadLists(ListErrand):
    pass


@dataclass(frozen=True)
class KeepList(ListErrand):
    """It replaces any list of that title."""

    title: str
    reading: Reading
    language: str


@dataclass(frozen=True)
class RemoveList(ListErrand):
    key: str


@dataclass(frozen=True)
class FollowList(ListErrand):
    """Note how the game stands in its list, if it is from a saved one."""

    game: Game


@dataclass(frozen=True)
class WordsRead(Signal):
    """`title` is a name that the source suggests. `trouble` says why there is nothing to play."""

    source: Source
    reading: Reading = Reading((), {}, {})
    title: str = ""
    trouble: str = ""


@dataclass(frozen=True)
class ListsLoaded(Signal):
    courses: tuple[Course, ...]
