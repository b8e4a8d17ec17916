"""Reading whatever can be read of a history file, of any version, without changing it."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, Row
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wordle_pg.storage.history.connection import Damaged, in_memory
from wordle_pg.storage.history.notebook import body_of
from wordle_pg.storage.history.outbox import dated_result
from wordle_pg.storage.history.rescue.first_page import UNREADABLE, lenient, renew_first_page, scan
from wordle_pg.storage.history.rows import expect, past_game
from wordle_pg.storage.history.saved_games import game_from
from wordle_pg.storage.history.schema import upgraded
from wordle_pg.storage.history.stored_lists import drop_unused_lists, is_whole

SAVED = ("word_lists", "games", "used_answers", "unposted", "settings", "notebook")
SINGLE_STEPS = 2000
LAST_ROWID = 2**63 - 1


class Salvage(NamedTuple):
    """`db` is in memory, sound and up to date. `skipped` names the games that were left out."""

    db: Connection
    skipped: list[str]


def salvage(path: Path) -> Salvage:
    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(path, Path(scratch, "copy")))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        db = in_memory(renew_first_page(copy, SAVED))
        with closing(lenient(copy)) as source:
            refused = [row for table in tables_of(db) for row in copy_table(table, source, db)]
    upgraded(db)
    bad = {table: remove_bad_rows(table, check, db) for table, check in checks(db).items()}
    drop_unused_lists(db)
    return Salvage(db, [name_of(row) for row in (*refused, *bad["games"])])


def tables_of(db: Connection) -> list[str]:
    present = {row[0] for row in db.execute("SELECT name FROM sqlite_master")}
    return [table for table in SAVED if table in present]


def copy_table(table: str, source: Connection, db: Connection) -> Iterator[Row]:
    """Yields the games that the table's own constraints refuse."""
    for row in rows_of(table, source):
        try:
            db.execute(f"INSERT INTO {table} VALUES ({', '.join(['?'] * len(row))})", tuple(row))
        except sqlite3.DatabaseError:
            if table == "games":
                yield row


def rows_of(table: str, source: Connection) -> list[Row]:
    query = f"SELECT * FROM {table} NOT INDEXED"
    try:
        return source.execute(query).fetchall()
    except UNREADABLE:
        return list(dict.fromkeys([*scan(query, source), *one_by_one(table, source)]))


def one_by_one(table: str, source: Connection) -> Iterator[Row]:
    """The rows beyond a bad page are found by asking for ever later ones."""
    query = f"SELECT rowid FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rowid = failures = 0
    while rowid < LAST_ROWID:
        try:
            found = source.execute(query, (rowid,)).fetchone()
        except UNREADABLE:
            failures += 1
            rowid += 2 ** max(0, failures - SINGLE_STEPS)
            continue
        if found is None:
            return
        yield from scan(f"SELECT * FROM {table} WHERE rowid = {found[0]:d}", source)
        rowid, failures = max(rowid, found[0]) + 1, 0


def checks(db: Connection) -> dict[str, Callable[[Row], object]]:
    """For each table that is worth saving, what raises `Damaged` for a bad row."""
    return {
        "word_lists": lambda row: expect(is_whole(row)),
        "games": lambda row: check_game(row, db),
        "used_answers": lambda row: expect(list(map(type, row)) == [str, str]),
        "unposted": dated_result,
        "settings": lambda row: expect(isinstance(row["changed"], float)),
        "notebook": check_entry,
    }


def check_game(row: Row, db: Connection) -> None:
    past_game(row)
    if row["word_list"] or row["evil"]:
        game_from(row, db)


def check_entry(row: Row) -> None:
    expect(isinstance(row["changed"], float))
    body_of(row["key"], "null" if row["body"] is None else row["body"])


def remove_bad_rows(table: str, check: Callable[[Row], object], db: Connection) -> list[Row]:
    bad = [row for row in db.execute(f"SELECT * FROM {table}") if not passes(check, row)]
    for row in bad:
        same = " AND ".join(f"{column} IS ?" for column in row.keys()[:2])
        db.execute(f"DELETE FROM {table} WHERE {same}", row[:2])
    return bad


def passes(check: Callable[[Row], object], row: Row) -> bool:
    try:
        check(row)
    except Damaged:
        return False
    return True


def name_of(row: Row) -> str:
    """A finished game's answers or, so as not to spoil it, an unfinished one's id."""
    fields = dict(zip(row.keys(), row))
    finished = fields.get("status") in ("won", "lost")
    name = str(fields.get("answers")).upper() if finished else str(fields.get("id"))
    return "".join(filter(str.isprintable, name))[:40]
