"""What can be open on top of any screen. The terminal prints a panel and closes it."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.input_handler import Command
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.modes import Mode
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.stats import Scope


class Page(Enum):
    """The panels that have no state of their own."""

    MENU = auto()
    HELP = auto()
    SETTINGS = auto()
    UNFINISHED = auto()
    GIVE_UP = auto()


@distinct
class NewGamePanel(NamedTuple):
    rules: Rules


@distinct
class OfferPanel(NamedTuple):
    """Offers a new game, since the one under way cannot become harder."""

    difficulty: Difficulty


@distinct
class CalendarPanel(NamedTuple):
    rules: Rules
    month: date


@distinct
class FieldPanel(NamedTuple):
    """Asks for a command's argument: a word, a code or a number. `code` is the last one made."""

    command: Command
    text: str = ""
    code: str = ""


@distinct
class StatsPanel(NamedTuple):
    scope: Mode | Scope
    page: int = 0


@distinct
class BackupPanel(NamedTuple):
    """`found` are the paths of backups. `note` says how the last backup or restore went."""

    found: tuple[str, ...] = ()
    note: str = ""


Panel = BackupPanel | Page | NewGamePanel | OfferPanel | CalendarPanel | FieldPanel | StatsPanel
