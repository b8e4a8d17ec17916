"""What `update` wants done, as plain data. The runtime or a front end carries it out."""

from enum import Enum, auto
from typing import NamedTuple

from wordle_pg.app.state import State
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request


class Load(Enum):
    """`UNFINISHED` is the shelf without its dailies, of which there may be thousands."""

    UNFINISHED = auto()
    SHELF = auto()
    RECORDS = auto()
    DEFINITIONS = auto()


class Solve(Enum):
    """Slow work on the current game."""

    ADVICE = auto()
    REVIEW = auto()


class Deal(NamedTuple):
    request: Request


class Resume(NamedTuple):
    """Without an id: the latest unfinished game other than the current one."""

    id: str | None = None


class MakeChallenge(NamedTuple):
    request: Request


class Save(NamedTuple):
    """Saving a game that is over records it, once."""

    game: Game


class SaveCost(NamedTuple):
    id: str
    cost: float


class SaveSettings(NamedTuple):
    changes: dict[str, object]


class Tone(Enum):
    NOTE = auto()
    REFUSAL = auto()
    WARNING = auto()


class Tell(NamedTuple):
    text: str
    tone: Tone = Tone.NOTE


class Copy(NamedTuple):
    """The window copies the text and shows the note; the terminal prints the text."""

    text: str
    note: str


class Leave(Enum):
    QUIT = auto()


Output = Tell | Copy | Leave
Effect = Load | Solve | Deal | Resume | MakeChallenge | Save | SaveCost | SaveSettings | Output
Step = tuple[State, list[Effect]]
