"""What can happen: something that the player did, or the result of an effect."""

from collections.abc import Hashable, Mapping
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.app.effects import Effect
from wordle_pg.app.jobs import Finding, Job
from wordle_pg.app.panels import Panel
from wordle_pg.app.records import Records, Shelf, Unfinished
from wordle_pg.app.settings import Settings
from wordle_pg.input_handler import Order
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.words import Definition, WordList

if TYPE_CHECKING:
    from wordle_pg.wordle_game.courses import Course


class Pressed(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    ESCAPE = auto()


@distinct
class Typed(NamedTuple):
    text: str


@distinct
class Pasted(NamedTuple):
    text: str


@distinct
class Dropped(NamedTuple):
    """A file was dropped on the window."""

    path: str


@distinct
class Submitted(NamedTuple):
    """A whole entry, as the terminal reads it or Enter sends it."""

    text: str


@distinct
class Opened(NamedTuple):
    panel: Panel


@distinct
class OpenedAside(NamedTuple):
    """The screen is to show this beside its board."""

    aside: Hashable


@distinct
class Picked(NamedTuple):
    """A stored game was chosen from a list."""

    id: str


@distinct
class Asked(NamedTuple):
    """A control wants this done, and changes nothing else."""

    effect: Effect


class Signal:
    """The base of the messages that a screen defines for itself, as frozen dataclasses or enums."""


class Passage(Enum):
    """A screen is told that it has been opened, and may ask to be left."""

    ARRIVED = auto()
    LEFT = auto()


@distinct
class Dealt(NamedTuple):
    """A game is ready to be played: new, resumed or finished."""

    game: Game


@distinct
class Recalled(NamedTuple):
    """A finished game is ready to be looked at, while the one in play waits."""

    game: Game


@distinct
class ChallengeMade(NamedTuple):
    """The puzzle to send to a friend. Its secret was `typed` by the player, or has been played."""

    request: Request
    typed: bool = False


@distinct
class Defined(NamedTuple):
    game_id: str
    definitions: tuple[Definition, ...]


@distinct
class Listed(NamedTuple):
    """The answer to `LoadWords`."""

    words: WordList


@distinct
class Notes(NamedTuple):
    """The answer to `ReadNotes`."""

    section: str
    entries: Mapping[str, Any]


@distinct
class Followed(NamedTuple):
    """How far the saved list that a game is from has been played."""

    game_id: str
    course: "Course"


@distinct
class Solved(NamedTuple):
    """The solver's latest finding. None ends the job, and `trouble` then says if it failed."""

    job: Job
    finding: "Finding | None"
    trouble: str = ""


@distinct
class DayChanged(NamedTuple):
    today: date


# A control that chooses a Request, a Difficulty or Settings sends the value itself.
Chosen = Order | Request | Difficulty | Settings | Opened | OpenedAside | Picked | Signal | Passage
Input = Pressed | Typed | Pasted | Dropped | Submitted
Reply = Dealt | Recalled | ChallengeMade | Defined | Listed | Solved | Shelf | Unfinished | Records
Message = Followed | Input | Chosen | Asked | Reply | Notes | DayChanged
