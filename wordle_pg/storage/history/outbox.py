"""Results that results.txt does not have yet."""

from datetime import date
from sqlite3 import Connection, Row

from wordle_pg.storage.history.rows import expect, parsing
from wordle_pg.wordle_game.stats import Result

COLUMNS = ["place", "day", "won", "guesses", "start", "line"]


def queue_result(day: date, result: Result, db: Connection) -> None:
    values = (day.isoformat(), result.won, result.guesses)
    db.execute("INSERT INTO unposted (day, won, guesses) VALUES (?, ?, ?)", values)


def waiting_rows(db: Connection) -> list[Row]:
    rows = db.execute("SELECT * FROM unposted ORDER BY place").fetchall()
    for row in rows:
        dated_result(row)
    return rows


def dated_result(row: Row) -> tuple[date, Result]:
    expect(row.keys() == COLUMNS)
    place, day, won, guesses, start, line = row
    expect(isinstance(place, int))
    expect(isinstance(day, str) and won in (0, 1) and guesses in range(1_000_000))
    expect(line is None or (isinstance(line, bytes) and isinstance(start, int) and start >= 0))
    with parsing():
        return date.fromisoformat(day), Result(bool(won), guesses)
