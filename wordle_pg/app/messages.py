"""What can happen: something that the player did, or the result of an effect."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from wordle_pg.app.panels import Panel
from wordle_pg.app.settings import Settings
from wordle_pg.app.state import Position, Records, Shelf
from wordle_pg.input_handler import Order
from wordle_pg.wordle_game.coaching import Advice, Review
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.hard_mode import Difficulty
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.words import Definition


class Pressed(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    ESCAPE = auto()


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pasted:
    text: str


@dataclass(frozen=True)
class Submitted:
    """A whole line, as the terminal reads it."""

    text: str


@dataclass(frozen=True)
class Opened:
    panel: Panel


@dataclass(frozen=True)
class Picked:
    """A stored game was chosen from a list."""

    id: str


@dataclass(frozen=True)
class Dealt:
    """A game is ready to be shown: new, resumed or finished."""

    game: Game


@dataclass(frozen=True)
class ChallengeMade:
    code: str


@dataclass(frozen=True)
class Defined:
    definitions: tuple[Definition, ...]


@dataclass(frozen=True)
class Solved:
    """The solver's answer, or why it has none."""

    position: Position
    result: Advice | Review | str


@dataclass(frozen=True)
class DayChanged:
    today: date


# A control that chooses a Request, a Difficulty or Settings sends the value itself.
Chosen = Order | Request | Difficulty | Settings | Opened | Picked
Input = Pressed | Typed | Pasted | Submitted
Reply = Dealt | ChallengeMade | Defined | Solved | Shelf | Records | DayChanged
Message = Input | Chosen | Reply
