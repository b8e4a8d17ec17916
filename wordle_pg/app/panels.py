"""What can be open on top of the board. The terminal prints a panel and closes it."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.input_handler import Command
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules

ALL_TIME = "All time"
SINCE_LAUNCH = "Since launch"


class Page(Enum):
    """The panels that have no state of their own."""

    MENU = auto()
    HELP = auto()
    SETTINGS = auto()
    UNFINISHED = auto()
    GIVE_UP = auto()


class NewGamePanel(NamedTuple):
    rules: Rules


class OfferPanel(NamedTuple):
    """Offers a new game, since the one under way cannot become harder."""

    difficulty: Difficulty


class CalendarPanel(NamedTuple):
    rules: Rules
    month: date


class FieldPanel(NamedTuple):
    """Asks for a command's argument: a word, a code or a number. `code` is the last one made."""

    command: Command
    text: str = ""
    code: str = ""


class StatsPanel(NamedTuple):
    """`scope` is the name of a mode, `ALL_TIME` or `SINCE_LAUNCH`."""

    scope: str
    page: int = 0


class ReviewPanel(NamedTuple):
    """`listed` is the number of the list of words left that is spelled out."""

    listed: int | None = None


Panel = Page | NewGamePanel | OfferPanel | CalendarPanel | FieldPanel | StatsPanel | ReviewPanel
