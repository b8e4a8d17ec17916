"""All that the program knows, as one immutable value."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordle_pg.app.panels import Panel
from wordle_pg.app.settings import Settings
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import Daily
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.review import Advice, Review
from wordle_pg.wordle_game.rules import Rules, rules_at
from wordle_pg.wordle_game.stats import PastGame, Result, Stats
from wordle_pg.wordle_game.words import Definition


class Shelf(NamedTuple):
    """Games that can be returned to: unfinished ones, latest first, and every daily played."""

    unfinished: tuple[PastGame, ...] = ()
    dailies: tuple[Daily, ...] = ()


class Records(NamedTuple):
    """`all_time` is from the ledger at `path`, if that can be read. `past` is oldest first."""

    all_time: Stats | None
    path: str
    warning: str | None
    past: tuple[PastGame, ...]


@dataclass(frozen=True)
class State:
    """`entry` is what has been typed since the last Enter. `session` is the games since launch."""

    game: Game
    today: date
    settings: Settings = Settings()
    entry: str = ""
    panel: Panel | None = None
    newcomer: bool = False
    new_daily: bool = False
    # Chosen in the menu after the game's end.
    next_difficulty: Difficulty | None = None
    session: tuple[Result, ...] = ()
    shelf: Shelf = Shelf()
    records: Records | None = None
    thinking: bool = False
    advice: Advice | None = None
    review: Review | None = None
    definitions: tuple[Definition, ...] = ()

    @property
    def next_rules(self) -> Rules:
        return rules_at(self.game.rules, self.next_difficulty or self.game.rules.difficulty)

    @property
    def other_games(self) -> list[PastGame]:
        return [game for game in self.shelf.unfinished if game.id != self.game.id]


Position = tuple[str, tuple[str, ...], Rules, bool]


def position(game: Game) -> Position:
    """What the solver's answers are tagged with: one for any other position is stale."""
    return game.id, game.guesses, game.rules, game.over
