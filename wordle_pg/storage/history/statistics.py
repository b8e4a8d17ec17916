"""What the statistics and the calendar show of the games, counted when it is asked for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from wordle_pg.storage.history import saved_games
from wordle_pg.storage.history.saved_games import UNTOUCHED, is_shown, past_game
from wordle_pg.wordle_game.daily import Daily, Streak, streak_of
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, daily_rules
from wordle_pg.wordle_game.stats import PastGame, Report, Result, Scope, Stats, scopes_of, tally

# So many games are listed and charted.
RECENT = 100
# A game's date and place, which order it, and its result.
Counted = tuple[str, int, Result]


def report(scope: Scope, db: Connection) -> tuple[Report, dict[Mode, Stats]]:
    """On one scope; and the figures of every mode, the most played first."""
    scopes, days = games_by_scope(db), streaks(db)

    def stats_in(each: Scope) -> Stats:
        stats = tally([result for _day, _place, result in scopes.get(each, ())])
        if isinstance(each, Mode) and each.kind is Kind.DAILY and (streak := days.get(each.rules)):
            return replace(stats, current_streak=streak.days, max_streak=streak.best)
        return stats

    recent = in_full(scopes.get(scope, [])[-RECENT:], db)
    modes = sorted((s for s in scopes if isinstance(s, Mode)), key=lambda s: -len(scopes[s]))
    return Report(stats_in(scope), recent), {mode: stats_in(mode) for mode in modes}


def games_by_scope(db: Connection) -> dict[Scope, list[Counted]]:
    """The finished games, by date. Words are all one length, so that counts the guesses."""
    scopes: dict[Scope, list[Counted]] = defaultdict(list)
    columns = "played_on, touched, status = 'won', (length(guesses) + 1) / (length + 1)"
    for mode, rows in finished_by_mode(columns, "1", db):
        games = [(day, int(n), Result(won == "1", int(guesses))) for day, n, won, guesses in rows]
        for scope in scopes_of(mode):
            scopes[scope] += games
    return {scope: sorted(games) for scope, games in scopes.items()}


def streaks(db: Connection) -> dict[Rules, Streak]:
    won_on: dict[Rules, dict[date, bool]] = defaultdict(dict)
    for mode, rows in finished_by_mode("day, status = 'won'", "kind = 'daily'", db):
        won_on[daily_rules(mode.rules)] |= {date.fromisoformat(d): won == "1" for d, won in rows}
    return {rules: streak_of(days) for rules, days in won_on.items()}


def finished_by_mode(
    columns: str, condition: str, db: Connection
) -> Iterator[tuple[Mode, list[list[str]]]]:
    """SQLite hands over one long text far more quickly than many rows."""
    mode = ", ".join(saved_games.MODE_COLUMNS)
    fields = "%s " * len(columns.split(", "))
    for row in db.execute(
        f"SELECT {mode}, max(word_list) AS word_list, group_concat(printf('{fields}', {columns}))"
        f" FROM games WHERE status != 'playing' AND {condition} GROUP BY {mode}"
    ).fetchall():
        if is_shown(row):
            yield saved_games.mode_of(*row[:-2]), [game.split() for game in row[-1].split(",")]


def in_full(games: Sequence[Counted], db: Connection) -> tuple[PastGame, ...]:
    query = "SELECT * FROM games WHERE touched = ?"
    return tuple(past_game(db.execute(query, (place,)).fetchone()) for _day, place, _ in games)


def dailies(first: date, last: date, db: Connection) -> tuple[Daily, ...]:
    """Practice leaves its day open."""
    rows = db.execute(
        "SELECT * FROM games WHERE day BETWEEN ? AND ?"
        f" AND kind IN ('daily', 'past_daily') AND NOT ({UNTOUCHED})",
        (first.isoformat(), last.isoformat()),
    )
    games = [(past_game(row), Status(row["status"])) for row in rows if is_shown(row)]
    return tuple(Daily(game.dated, daily_rules(game.mode.rules), status) for game, status in games)
