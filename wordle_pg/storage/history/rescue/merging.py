"""Joining one history to another. Doing it again changes nothing."""

from sqlite3 import Connection, Row

from wordle_pg.storage.history.rows import UNTOUCHED
from wordle_pg.storage.history.saved_games import first_row, put_row
from wordle_pg.storage.history.stored_lists import drop_unused_lists

LATER_CHANGES = {
    "settings": "INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE"
    " SET value = excluded.value, changed = excluded.changed WHERE excluded.changed > changed",
    "notebook": "INSERT INTO notebook VALUES (?, ?, ?, ?) ON CONFLICT (section, key) DO UPDATE"
    " SET body = excluded.body, changed = excluded.changed WHERE excluded.changed > changed",
    "used_answers": "INSERT OR IGNORE INTO used_answers VALUES (?, ?)",
}


def merge(source: Connection, db: Connection) -> int:
    """Returns the number of games that were new, or further on."""
    for table, statement in LATER_CHANGES.items():
        db.executemany(statement, map(tuple, source.execute(f"SELECT * FROM {table}")))
    rows = source.execute(f"SELECT * FROM games WHERE NOT ({UNTOUCHED}) ORDER BY touched")
    taken = [row for row in rows if improves_on(first_row(db, "id = ?", row["id"]), row)]
    for row in taken:
        put_row({name: value for name, value in dict(row).items() if name != "touched"}, db)
    if taken:
        lists = map(tuple, source.execute("SELECT * FROM word_lists"))
        db.executemany("INSERT OR IGNORE INTO word_lists VALUES (?, ?, ?, ?, ?)", lists)
        drop_unused_lists(db)
        put_in_order_of_days(db)
    return len(taken)


def improves_on(ours: Row | None, theirs: Row) -> bool:
    """A finished game stands, unless it is a replay of a daily that was played on its day."""
    if ours is None:
        return True
    if ours["status"] != "playing":
        on_its_day = (ours["kind"], theirs["kind"]) == ("past_daily", "daily")
        return on_its_day and bool(theirs["status"] != "playing")
    before, after = str(ours["guesses"]).split(), theirs["guesses"].split()
    goes_further = len(after) > len(before) and after[: len(before)] == before
    return bool(theirs["status"] != "playing" or goes_further)


def put_in_order_of_days(db: Connection) -> None:
    rowids = db.execute("SELECT rowid FROM games ORDER BY played_on, touched").fetchall()
    (last,) = db.execute("SELECT max(touched) FROM games").fetchone()
    order = [(last + place, rowid) for place, (rowid,) in enumerate(rowids, start=1)]
    db.executemany("UPDATE games SET touched = ? WHERE rowid = ?", order)
