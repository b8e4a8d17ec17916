"""What `update` wants done, as plain data. The clerk or a front end carries it out."""

from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.errors import WordleError
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import Rules


class Load(Enum):
    UNFINISHED = auto()
    SHELF = auto()
    RECORDS = auto()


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
class MakeChallenge(NamedTuple):
    request: Request


@distinct
class Save(NamedTuple):
    """Saving a game that is over records it, once."""

    game: Game


@distinct
class SaveCost(NamedTuple):
    id: str
    cost: float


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
Fetch = Deal | Resume | ResumeOther | Recall | LoadWords
Errand = Fetch | Load | Define | MakeChallenge | Save | SaveCost | SaveSettings | Retry
Output = Tell | Copy | Leave
Effect = Errand | Output


def refusing(error: WordleError) -> Tell:
    return Tell(explain(error), Tone.REFUSAL)
