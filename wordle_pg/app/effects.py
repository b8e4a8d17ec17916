"""What `update` wants done, as plain data. The runtime or a front end carries it out."""

from dataclasses import dataclass
from enum import Enum, auto

from wordle_pg.app.state import State
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request


class Load(Enum):
    SHELF = auto()
    RECORDS = auto()
    DEFINITIONS = auto()


class Solve(Enum):
    """Slow work on the current game."""

    ADVICE = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class Deal:
    request: Request


@dataclass(frozen=True)
class Resume:
    """Without an id: the latest unfinished game other than the current one."""

    id: str | None = None


@dataclass(frozen=True)
class MakeChallenge:
    request: Request


@dataclass(frozen=True)
class Save:
    """Saving a game that is over records it, once."""

    game: Game


@dataclass(frozen=True)
class SaveCost:
    id: str
    cost: float


@dataclass(frozen=True)
class SaveSettings:
    changes: dict[str, object]


class Tone(Enum):
    NOTE = auto()
    REFUSAL = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Tell:
    text: str
    tone: Tone = Tone.NOTE


@dataclass(frozen=True)
class Copy:
    """The window copies the text and shows the note; the terminal prints the text."""

    text: str
    note: str


@dataclass(frozen=True)
class Quit:
    pass


Output = Tell | Copy | Quit
Effect = Load | Solve | Deal | Resume | MakeChallenge | Save | SaveCost | SaveSettings | Output
Step = tuple[State, list[Effect]]
