"""What can be open on top of the board. The terminal prints a panel and closes it."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from wordle_pg.input_handler import Command
from wordle_pg.wordle_game.hard_mode import Difficulty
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


@dataclass(frozen=True)
class NewGamePanel:
    rules: Rules


@dataclass(frozen=True)
class OfferPanel:
    """Offers a new game, since the one under way cannot become harder."""

    difficulty: Difficulty


@dataclass(frozen=True)
class CalendarPanel:
    rules: Rules
    month: date


@dataclass(frozen=True)
class FieldPanel:
    """Asks for a command's argument: a word, a code or a number. `code` is the last one made."""

    command: Command
    text: str = ""
    code: str = ""


@dataclass(frozen=True)
class StatsPanel:
    """`scope` is the name of a mode, `ALL_TIME` or `SINCE_LAUNCH`."""

    scope: str
    page: int = 0


@dataclass(frozen=True)
class ReviewPanel:
    """`listed` is the number of the list of words left that is spelled out."""

    listed: int | None = None


Panel = Page | NewGamePanel | OfferPanel | CalendarPanel | FieldPanel | StatsPanel | ReviewPanel
