"""What `update` wants done, as plain data. The clerk or a front end carries it out."""

from datetime import date
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.errors import WordleError
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.modes import Mode
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.stats import Scope


class Load(Enum):
    UNFINISHED = auto()
    SHELF = auto()


@distinct
class LoadMonth(NamedTuple):
    """The shelf, with the dailies of this month."""

    month: date


@distinct
class LoadRecords(NamedTuple):
    scope: Mode | Scope
    page: int = 0


class Backups(Enum):
    LIST = auto()
    MAKE = auto()


@distinct
class Restore(NamedTuple):
    path: str


@distinct
class Deal(NamedTuple):
    request: Request


@distinct
class Resume(NamedTuple):
    id: str


@distinct
class ResumeOther(NamedTuple):
    """The latest unfinished game but this one."""

    id: str


@distinct
class Recall(NamedTuple):
    id: str


@distinct
class Define(NamedTuple):
    game: Game


@distinct
class LoadWords(NamedTuple):
    """The built-in list for these rules."""

    rules: Rules


@distinct
class ReadNotes(NamedTuple):
    section: str


@distinct
class WriteNote(NamedTuple):
    """`body` is anything that JSON holds. None removes the entry."""

    section: str
    key: str
    body: object


class Chore:
    """The base of the errands that a feature defines for itself, as frozen dataclasses.

    The clerk calls `carry_out(errand, database, today)` of `module` in `errands/`, which returns
    messages and outputs. With `holds_keys`, what is typed meanwhile waits for them.
    """

    module: ClassVar[str]
    holds_keys: ClassVar[bool] = False


@distinct
class Save(NamedTuple):
    """Saving a game that is over records it, once."""

    game: Game


@distinct
class SaveReview(NamedTuple):
    id: str
    cost: float
    skill: int | None = None
    luck: int | None = None


@distinct
class SaveSettings(NamedTuple):
    changes: dict[str, object]


class Retry(Enum):
    """Write what could not be written before."""

    WAITING = auto()


class Tone(Enum):
    NOTE = auto()
    REFUSAL = auto()
    WARNING = auto()


@distinct
class Tell(NamedTuple):
    text: str
    tone: Tone = Tone.NOTE


@distinct
class Copy(NamedTuple):
    """The window copies the text and shows the note; the terminal prints the text."""

    text: str
    note: str


class Leave(Enum):
    QUIT = auto()


# What the player types next is meant for the screen that these bring.
Fetch = Deal | Resume | ResumeOther | Recall | LoadWords | ReadNotes
Saving = Save | SaveReview | SaveSettings | WriteNote
Archiving = Load | LoadMonth | LoadRecords
Errand = Fetch | Archiving | Backups | Restore | Define | Saving | Retry | Chore
Output = Tell | Copy | Leave
Effect = Errand | Output


def holds_keys(errand: Errand) -> bool:
    return errand.holds_keys if isinstance(errand, Chore) else isinstance(errand, Fetch)


def refusing(error: WordleError) -> Tell:
    return Tell(explain(error), Tone.REFUSAL)
