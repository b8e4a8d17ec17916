"""What the history and results.txt tell the program about earlier games."""

from datetime import date
from typing import NamedTuple

from wordle_pg.app.distinct import distinct
from wordle_pg.wordle_game.daily import Daily, dailies_for, daily_streak
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.stats import PastGame, Stats


@distinct
class Shelf(NamedTuple):
    """Games that can be returned to: unfinished ones, latest first, and every daily played."""

    unfinished: tuple[PastGame, ...] = ()
    dailies: tuple[Daily, ...] = ()

    def streak(self, rules: Rules, today: date) -> int:
        return daily_streak(dailies_for(rules, self.dailies), today)


@distinct
class Unfinished(NamedTuple):
    """The shelf without its dailies, of which there may be thousands."""

    games: tuple[PastGame, ...]


@distinct
class Records(NamedTuple):
    """`all_time` is from the ledger at `path`, if that can be read. `past` is oldest first."""

    all_time: Stats | None
    path: str
    warning: str | None
    past: tuple[PastGame, ...]
