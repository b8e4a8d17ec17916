"""The first page of a history says where its tables are. It is known, so it can be made anew."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, Row

from wordle_pg.storage.history.connection import connect, in_memory
from wordle_pg.storage.history.schema import STEPS, VERSION

UNREADABLE = (sqlite3.DatabaseError, UnicodeError, MemoryError)
# Places in the file's header: sqlite.org/fileformat2.html, section 1.3.
PAGE_SIZE, HEADER_SIZE = 4096, 100
FILE_FORMATS, PAGE_COUNT = slice(18, 20), slice(28, 32)
SCHEMA_FORMAT, USER_VERSION = slice(44, 48), slice(60, 64)
TABLES = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table'"


def has_sound_header(path: Path) -> bool:
    """SQLite reports a flaw in these fields as a file that is read-only or of a later format."""
    header = header_of(path)
    return max(header[FILE_FORMATS], default=0) <= 2 and header[SCHEMA_FORMAT] <= b"\0\0\0\4"


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEADER_SIZE)


def renew_first_page(copy: Path, tables: Collection[str]) -> int:
    """Give a scratch copy a sound page that lists these tables. Returns the file's version."""
    with closing(lenient(copy)) as db:
        # Reading undoes a transaction that was cut off.
        list(scan(TABLES, db))
    version = int.from_bytes(header_of(copy)[USER_VERSION], "big")
    overwrite_start(copy, first_page(copy.with_name("header"), VERSION, {})[:HEADER_SIZE])
    with closing(lenient(copy)) as db:
        found = {name: root for name, root, _ in scan(TABLES, db) if isinstance(root, int)}
    version = version if version in STEPS else version_with(found)
    # Every history began as version 1, whose tables always lie in the same places.
    roots = {name: root for name, root in (roots_in(1) | found).items() if name in tables}
    overwrite_start(copy, first_page(copy.with_name("page"), version, roots))
    return version


def roots_in(version: int) -> dict[str, int]:
    with closing(in_memory(version)) as model:
        return {name: root for name, root, _ in model.execute(TABLES)}


def version_with(tables: Collection[str]) -> int:
    return max(STEPS, key=lambda version: -len(roots_in(version).keys() ^ set(tables)))


def first_page(scratch: Path, version: int, roots: dict[str, int]) -> bytes:
    with closing(in_memory(version)) as model, closing(lenient(scratch)) as db:
        db.executescript(f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA synchronous = OFF; BEGIN")
        db.execute(f"PRAGMA user_version = {version}")
        # Making a table is what fills the header in.
        db.execute("CREATE TABLE placeholder (nothing_yet)")
        db.execute("DELETE FROM sqlite_master")
        rows = [(name, roots[name], sql) for name, _, sql in model.execute(TABLES) if name in roots]
        for row in rows:
            db.execute("INSERT INTO sqlite_master VALUES ('table', ?, ?, ?, ?)", (row[0], *row))
        db.execute("COMMIT")
    page = bytearray(scratch.read_bytes()[:PAGE_SIZE])
    # With no count of its pages, SQLite goes by the file's size.
    page[PAGE_COUNT] = bytes(4)
    return bytes(page)


def overwrite_start(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)


def lenient(path: Path) -> Connection:
    db = connect(path)
    db.text_factory = lambda data: data.decode(errors="replace")
    # With this SQLite reads on past a table that it cannot parse, and a file that is cut short.
    with suppress(*UNREADABLE):
        db.execute("PRAGMA writable_schema = ON")
    return db


def scan(query: str, source: Connection) -> Iterator[Row]:
    """The rows up to the first that cannot be read."""
    with suppress(*UNREADABLE):
        yield from source.execute(query)
