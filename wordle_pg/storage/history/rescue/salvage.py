"""Reading whatever can be read of a history file, of any version, without changing it."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, Row
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wordle_pg.storage.history.connection import Damaged, connect, in_memory
from wordle_pg.storage.history.notebook import body_of
from wordle_pg.storage.history.outbox import dated_result
from wordle_pg.storage.history.rows import expect, past_game
from wordle_pg.storage.history.saved_games import game_from
from wordle_pg.storage.history.schema import STEPS, VERSION, upgraded
from wordle_pg.storage.history.stored_lists import drop_unused_lists, is_whole

# The header's fields that are the same in every history: sqlite.org/fileformat2.html, 1.3.
MAGIC = b"SQLite format 3\0"
FIXED_FIELDS = {0: MAGIC, 18: b"\1\1\0\x40\x20\x20", 44: b"\0\0\0\4", 56: b"\0\0\0\1"}
USUAL_PAGE_SIZE = b"\x10\0"
UNREADABLE = (sqlite3.DatabaseError, UnicodeError, MemoryError)
SINGLE_STEPS = 2000
LAST_ROWID = 2**63 - 1


class Salvage(NamedTuple):
    """`db` is in memory, sound and up to date. `skipped` names the games that were left out."""

    db: Connection
    skipped: list[str]


def has_sound_header(path: Path) -> bool:
    """SQLite reports a flaw in these fields as a file that is read-only or of a later format."""
    with path.open("rb") as file:
        header = file.read(100)
    return len(header) < 100 or (max(header[18:20]) <= 2 and header[44:48] <= b"\0\0\0\4")


def salvage(path: Path) -> Salvage:
    with TemporaryDirectory() as scratch, closing(opened_copy(path, Path(scratch))) as source:
        db = in_memory(version_within(source))
        restate_schema(source, db)
        with closing(lenient(Path(scratch, "copy"))) as restated:
            refused = [row for table in tables_of(db) for row in copy_table(table, restated, db)]
    upgraded(db)
    bad = {table: remove_bad_rows(table, check, db) for table, check in checks(db).items()}
    drop_unused_lists(db)
    return Salvage(db, [name_of(row) for row in (*refused, *bad["games"])])


def opened_copy(path: Path, folder: Path) -> Connection:
    copy = Path(shutil.copyfile(path, folder / "copy"))
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-journal", f"{copy}-journal")
    with copy.open("r+b") as file:
        page_size = int.from_bytes(file.read(18)[16:], "big")
        fields = (
            FIXED_FIELDS if page_size.bit_count() == 1 else FIXED_FIELDS | {16: USUAL_PAGE_SIZE}
        )
        for offset, value in fields.items():
            file.seek(offset)
            file.write(value)
    return lenient(copy)


def lenient(path: Path) -> Connection:
    db = connect(path)
    db.text_factory = lambda data: data.decode(errors="replace")
    # With this SQLite reads on past a table that it cannot parse, and a file that is cut short.
    with suppress(*UNREADABLE):
        db.execute("PRAGMA writable_schema = ON")
    return db


def version_within(source: Connection) -> int:
    """The latest version that added a table which the file has; its number may be what broke."""
    names = {row[0] for row in scan("SELECT name FROM sqlite_master", source)}
    found, earlier = VERSION, set[str]()
    for version in STEPS:
        with closing(in_memory(version)) as model:
            tables = {row[0] for row in model.execute("SELECT name FROM sqlite_master")}
        found = version if names & (tables - earlier) else found
        earlier = tables
    return found


def restate_schema(source: Connection, model: Connection) -> None:
    """The text that describes each table is known, so damage to it need cost nothing."""
    for name, sql in model.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        with suppress(*UNREADABLE):
            source.execute(
                "UPDATE sqlite_master SET type = 'table', name = ?1, tbl_name = ?1, sql = ?2"
                " WHERE name = ?1 OR sql = ?2",
                (name, sql),
            )
    with suppress(*UNREADABLE):
        source.execute("DELETE FROM sqlite_master WHERE type != 'table'")


def tables_of(db: Connection) -> list[str]:
    present = {row[0] for row in db.execute("SELECT name FROM sqlite_master")}
    return [table for table in checks(db) if table in present]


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


def scan(query: str, source: Connection) -> Iterator[Row]:
    with suppress(*UNREADABLE):
        yield from source.execute(query)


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
