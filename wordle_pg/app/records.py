"""What the history and results.txt tell the program about earlier games."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.wordle_game.daily import Daily, Streak, current_streak
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.modes import Mode, daily_rules
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.stats import PastGame, Report, Scope, Stats


@distinct
class Shelf(NamedTuple):
    """Games that can be returned to: unfinished ones, latest first, and a month of dailies."""

    unfinished: tuple[PastGame, ...] = ()
    dailies: tuple[Daily, ...] = ()
    streaks: Mapping[Rules, Streak] = MappingProxyType({})

    def streak(self, rules: Rules, today: date) -> int:
        return current_streak(self.streaks.get(daily_rules(rules), Streak()), today)

    def best_streak(self, rules: Rules) -> int:
        return self.streaks.get(daily_rules(rules), Streak()).best


@distinct
class Unfinished(NamedTuple):
    """The shelf without its dailies."""

    games: tuple[PastGame, ...]


@distinct
class Records(NamedTuple):
    """`all_time` is from the ledger at `path`, if that can be read.

    `report` is on one `page` of one `scope`. `todays` is that scope's daily, once it is finished.
    `notes` is the notebook's section of mistakes.
    """

    scope: Mode | Scope
    page: int
    report: Report
    modes: Mapping[Mode, Stats]
    since_launch: Stats
    all_time: Stats | None
    path: str
    warning: str | None
    todays: Game | None
    notes: Mapping[str, Any]
