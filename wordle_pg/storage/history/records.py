"""What the statistics show of the finished games. None of it grows with their number."""

from collections.abc import Sequence
from sqlite3 import Connection

from wordle_pg.storage.history.rows import expect, past_game
from wordle_pg.storage.history.saved_games import rows_with_id
from wordle_pg.storage.history.tallies import (
    bring_up_to_date,
    key_of,
    scope_named,
    stats_from,
    stats_in,
    streak_from,
)
from wordle_pg.wordle_game.daily import Streak
from wordle_pg.wordle_game.rules import Mode, Rules
from wordle_pg.wordle_game.stats import (
    CHARTED,
    OPENERS_SHOWN,
    PAGE,
    Opener,
    PastGame,
    Report,
    Stats,
)


def modes(db: Connection) -> dict[Mode, Stats]:
    """The most played first."""
    bring_up_to_date(db)
    rows = db.execute("SELECT * FROM tallies WHERE scope != '' ORDER BY played DESC, scope")
    return {scope_named(row["scope"]): stats_from(row) for row in rows}


def streaks(db: Connection) -> dict[Rules, Streak]:
    bring_up_to_date(db)
    rows = db.execute("SELECT * FROM tallies WHERE last_day IS NOT NULL")
    return {scope_named(row["scope"]).rules: streak_from(row) for row in rows}


def report(scope: Mode | None, page: int, db: Connection) -> Report:
    """Of one mode, or of all games."""
    bring_up_to_date(db)
    stats = stats_in(scope, db)
    recent = latest(scope, stats.played, CHARTED, db)
    listed = latest(scope, stats.played - page * PAGE, PAGE, db)
    return Report(stats, recent, listed, openers(scope, db))


def latest(scope: Mode | None, last: int, count: int, db: Connection) -> tuple[PastGame, ...]:
    """So many games, up to the one with the number `last`, oldest first."""
    rows = db.execute(
        "SELECT games.* FROM numbered CROSS JOIN games ON game = id"
        " WHERE scope = ? AND number BETWEEN ? AND ? ORDER BY number",
        (key_of(scope), last - count + 1, last),
    ).fetchall()
    expect(len(rows) == max(0, min(count, last)))
    return tuple(map(past_game, rows))


def openers(scope: Mode | None, db: Connection) -> tuple[Opener, ...]:
    rows = db.execute(
        "SELECT word, games, wins, guesses FROM openers WHERE scope = ?"
        " ORDER BY games DESC, word LIMIT ?",
        (key_of(scope), OPENERS_SHOWN),
    ).fetchall()
    expect(all(list(map(type, row)) == [str, int, int, int] and row["games"] for row in rows))
    return tuple(Opener(*row) for row in rows)


def named(game_ids: Sequence[str], db: Connection) -> tuple[PastGame, ...]:
    return tuple(past_game(row) for game_id in game_ids for row in rows_with_id(game_id, db))
