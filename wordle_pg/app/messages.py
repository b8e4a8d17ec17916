"""What can happen: something that the player did, or the result of an effect."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.app.panels import Panel
from wordle_pg.app.settings import Settings
from wordle_pg.app.state import Position, Records, Shelf
from wordle_pg.input_handler import Order
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.review import Advice, Review
from wordle_pg.wordle_game.words import Definition


class Pressed(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    ESCAPE = auto()


class Typed(NamedTuple):
    text: str


class Pasted(NamedTuple):
    text: str


class Submitted(NamedTuple):
    """A whole line, as the terminal reads it."""

    text: str


class Opened(NamedTuple):
    panel: Panel


class Picked(NamedTuple):
    """A stored game was chosen from a list."""

    id: str


class Dealt(NamedTuple):
    """A game is ready to be shown: new, resumed or finished."""

    game: Game


class ChallengeMade(NamedTuple):
    code: str


class Defined(NamedTuple):
    definitions: tuple[Definition, ...]


class Solved(NamedTuple):
    """The solver's answer, or why it has none."""

    position: Position
    result: Advice | Review | str


class DayChanged(NamedTuple):
    today: date


# A control that chooses a Request, a Difficulty or Settings sends the value itself.
Chosen = Order | Request | Difficulty | Settings | Opened | Picked
Input = Pressed | Typed | Pasted | Submitted
Reply = Dealt | ChallengeMade | Defined | Solved | Shelf | Records | DayChanged
Message = Input | Chosen | Reply
