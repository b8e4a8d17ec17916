"""Questions about all the stored games, and the settings."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection, Row

from wordle_pg.storage.history.saved_games import UNTOUCHED, list_key, rules_from
from wordle_pg.wordle_game.daily import Daily, on_time
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.modes import Kind, Mode
from wordle_pg.wordle_game.stats import PastGame, Result
from wordle_pg.wordle_game.words import WordList

SUMMARY = (
    "SELECT id, played_on, status, guesses, answers, cost, day,"
    " length, tries, difficulty, boards, evil FROM games"
)


def has_played(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM games WHERE guesses != '' LIMIT 1").fetchone() is not None


def past_games(db: Connection) -> tuple[PastGame, ...]:
    return tuple(map(summary, db.execute(f"{SUMMARY} WHERE status != 'playing' ORDER BY touched")))


def unfinished_games(db: Connection) -> tuple[PastGame, ...]:
    query = f"{SUMMARY} WHERE status = 'playing' AND NOT ({UNTOUCHED}) ORDER BY touched DESC"
    return tuple(map(summary, db.execute(query)))


def summary(row: Row) -> PastGame:
    game_id, played_on, status, guesses, answers, cost = row[:6]
    mode = Mode(Kind.DAILY if row["day"] else Kind.CLASSIC, rules_from(row))
    result = Result(status == "won", len(guesses.split()))
    day = date.fromisoformat(played_on)
    return PastGame(game_id, mode, day, result, tuple(answers.split()), cost)


def dailies(db: Connection) -> tuple[Daily, ...]:
    """A puzzle played before its day was practice, and leaves that day open."""
    rows = db.execute(
        "SELECT day, dealt_on, played_on, length, boards, status FROM games"
        f" WHERE day IS NOT NULL AND dealt_on >= day AND NOT ({UNTOUCHED})"
    )
    return tuple(map(daily, rows))


def daily(row: Row) -> Daily:
    day, dealt_on, played_on = map(date.fromisoformat, row[:3])
    punctual = on_time(day, dealt_on, played_on)
    return Daily(day, row["length"], row["boards"], Status(row["status"]), punctual)


def save_cost(game_id: str, cost: float, db: Connection) -> None:
    db.execute("UPDATE games SET cost = ? WHERE id = ?", (cost, game_id))


def used_answers(words: WordList, db: Connection) -> frozenset[str]:
    query = "SELECT coalesce(group_concat(word, ' '), '') FROM used_answers WHERE list = ?"
    return frozenset(db.execute(query, (list_key(words),)).fetchone()[0].split())


def forget_used_answers(words: WordList, db: Connection) -> None:
    db.execute("DELETE FROM used_answers WHERE list = ?", (list_key(words),))


def stored_settings(db: Connection) -> dict[str, object]:
    return dict(map(tuple, db.execute("SELECT name, value FROM settings")))


def save_settings(changes: Mapping[str, object], db: Connection) -> None:
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changes.items())
