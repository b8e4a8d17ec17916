"""Getting each result from the history into results.txt exactly once.

The transaction that ends a game also queues its result. A second one notes the line's bytes and
place; a third writes whatever is missing there and clears the queue entry. Cut off anywhere,
the next program to start finds the entry and carries on from the same step.
"""

from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.storage.history.database import TROUBLE, Database, reason
from wordle_pg.storage.ledger.appending import Addition, complete_addition, plan_addition
from wordle_pg.wordle_game.stats import Result


def ledger_path(database: Database) -> Path:
    return database.path.with_name("results.txt")


def queue_result(db: Connection, day: date, result: Result) -> None:
    values = (day.isoformat(), result.won, result.guesses)
    db.execute("INSERT INTO unposted (day, won, guesses) VALUES (?, ?, ?)", values)


def deliver_results(database: Database) -> str | None:
    """Append every queued result. Returns a note for the player when some must wait."""
    try:
        waiting = not database.backlog and database.read(has_waiting)
        while waiting:
            waiting = database.on_disk(partial(take_step, ledger_path(database)), writing=True)
    except TROUBLE as error:
        return (
            f"Cannot write {ledger_path(database)}: {reason(error)}. "
            "The result is kept, and will be added when that is possible."
        )
    return None


def has_waiting(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM unposted").fetchone() is not None


def take_step(path: Path, db: Connection) -> bool:
    """One step for the oldest queued result. Returns whether there is more to do."""
    row = db.execute("SELECT * FROM unposted ORDER BY place").fetchone()
    if row is None:
        return False
    if row["line"] and complete_addition(path, Addition(row["start"], row["line"])):
        db.execute("DELETE FROM unposted WHERE place = ?", (row["place"],))
    else:
        result = Result(bool(row["won"]), row["guesses"])
        plan = plan_addition(path, date.fromisoformat(row["day"]), result)
        db.execute("UPDATE unposted SET start = ?, line = ? WHERE place = ?", (*plan, row["place"]))
    return has_waiting(db)
