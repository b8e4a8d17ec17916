"""Questions about the games that can be returned to, the used answers and the settings."""

import time
from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection, Row

from wordle_pg.storage.history import tallies
from wordle_pg.storage.history.rows import UNTOUCHED, past_game
from wordle_pg.storage.history.saved_games import OURS, list_key
from wordle_pg.wordle_game.daily import Daily
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.rules import daily_rules
from wordle_pg.wordle_game.stats import PastGame
from wordle_pg.wordle_game.words import WordList


def has_played(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM games WHERE guesses != '' LIMIT 1").fetchone() is not None


def unfinished_games(db: Connection) -> tuple[PastGame, ...]:
    begun = f"status = 'playing' AND NOT ({UNTOUCHED}) AND {OURS}"
    rows = db.execute(f"SELECT * FROM games WHERE {begun} ORDER BY touched DESC")
    return tuple(map(past_game, rows))


def dailies(first: date, last: date, db: Connection) -> tuple[Daily, ...]:
    """Practice leaves its day open."""
    rows = db.execute(
        "SELECT * FROM games WHERE day BETWEEN ? AND ?"
        f" AND kind IN ('daily', 'past_daily') AND NOT ({UNTOUCHED})",
        (first.isoformat(), last.isoformat()),
    )
    return tuple(map(daily, rows))


def daily(row: Row) -> Daily:
    game = past_game(row)
    return Daily(game.dated, daily_rules(game.mode.rules), Status(row["status"]))


def save_review(
    game_id: str, cost: float, skill: int | None, luck: int | None, db: Connection
) -> None:
    with tallies.kept_in_step(db):
        change = "UPDATE games SET cost = ?, skill = ?, luck = ? WHERE id = ?"
        db.execute(change, (cost, skill, luck, game_id))


def used_answers(words: WordList, db: Connection) -> frozenset[str]:
    query = "SELECT coalesce(group_concat(word, ' '), '') FROM used_answers WHERE list = ?"
    return frozenset(db.execute(query, (list_key(words),)).fetchone()[0].split())


def forget_used_answers(words: WordList, db: Connection) -> None:
    db.execute("DELETE FROM used_answers WHERE list = ?", (list_key(words),))


def latest_answers(db: Connection) -> frozenset[str]:
    row = db.execute("SELECT * FROM games ORDER BY touched DESC LIMIT 1").fetchone()
    return frozenset(past_game(row).answers if row else ())


def stored_settings(db: Connection) -> dict[str, object]:
    return dict(map(tuple, db.execute("SELECT name, value FROM settings")))


def save_settings(changes: Mapping[str, object], db: Connection) -> None:
    rows = [(name, value, time.time()) for name, value in changes.items()]
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
