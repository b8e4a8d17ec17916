"""A way in to history.sqlite3 that never stops the game and never destroys a file."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from wordle_pg.storage.history.schema import TABLES, VERSION

T = TypeVar("T")
Change = Callable[[Connection], object]
TROUBLE = (sqlite3.Error, OSError)


class Damaged(sqlite3.DatabaseError):
    """The file opens, but what it holds is not a history."""


class OffLimits(Exception):
    """The file is sound, but this program may not write to it."""


class Database:
    """Changes that cannot be written wait in `backlog`, and reads see them meanwhile.

    Each operation has a connection of its own, so no lock is held between moves and a file that
    another program has set aside is noticed. `notes` collects what the player should be told.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite3"
        self.backlog: list[Change] = []
        self.notes: list[str] = []
        self.patience = 2.0

    def read(self, query: Callable[[Connection], T]) -> T:
        with suppress(*TROUBLE):
            if not self.backlog and self.path.exists():
                return self.on_disk(query, writing=False)
        with closing(self.stand_in()) as memory:
            return query(memory)

    def write(self, change: Change) -> None:
        already_told = bool(self.backlog)
        self.backlog.append(change)
        if (error := self.flush()) and not already_told:
            self.notes.append(
                f"Cannot save in {self.path.parent}: {reason(error)}. "
                "Play on; saving is tried again after each move."
            )

    def flush(self) -> Exception | None:
        """Write the backlog, all of it or none. Returns what prevented that."""
        try:
            if self.backlog:
                self.on_disk(lambda db: [change(db) for change in self.backlog], writing=True)
        except TROUBLE as error:
            return error
        self.backlog.clear()
        return None

    def on_disk(self, work: Callable[[Connection], T], writing: bool) -> T:
        identity = identity_of(self.path)
        try:
            with transaction(self.path, self.patience, writing) as db:
                return work(db)
        except OffLimits as cause:
            self.step_aside(str(cause))
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            # Another program may have replaced the file since this one opened it.
            if identity_of(self.path) == identity:
                self.set_aside()
        with transaction(self.path, self.patience, writing) as db:
            return work(db)

    def step_aside(self, cause: str) -> None:
        other = self.path.with_name(f"history-v{VERSION}.sqlite3")
        self.notes.append(
            f"{self.path.name} {cause}, so it is left untouched. Games go to {other.name}."
        )
        self.path = other

    def set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.stem}.damaged-{n}.sqlite3") for n in count(1))
        target = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):
            os.rename(f"{self.path}-journal", f"{target}-journal")
        self.path.rename(target)
        self.notes.append(
            f"{self.path.name} was damaged and is kept as {target.name}. results.txt is unharmed."
        )

    def stand_in(self) -> Connection:
        """What the history would hold if the backlog had been written."""
        memory = connect(":memory:", 0)
        with suppress(*TROUBLE, OffLimits):
            if self.path.is_file():
                with transaction(self.path, 0, writing=False) as db:
                    db.backup(memory)
        try:
            return replayed(memory, self.backlog)
        except sqlite3.Error:
            memory.close()
            return replayed(connect(":memory:", 0), self.backlog)


def replayed(db: Connection, changes: list[Change]) -> Connection:
    if version_of(db) == 0:
        create_tables(db)
    for change in changes:
        change(db)
    return db


@contextmanager
def transaction(path: Path, patience: float, writing: bool) -> Iterator[Connection]:
    """Writers take the lock at the start, which also makes it the lock on results.txt."""
    if is_write_protected(path):
        raise OffLimits("is not a file that can be written")
    if writing:
        path.parent.mkdir(parents=True, exist_ok=True)
    with closing(connect(path, patience)) as db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if version_of(db) > VERSION:
            raise OffLimits("is from a newer Wordle PG")
        if version_of(db) != VERSION:
            create_tables(db)
        yield db
        db.execute("COMMIT")


def connect(path: Path | str, patience: float) -> Connection:
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def version_of(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create_tables(db: Connection) -> None:
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged
    for statement in TABLES:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {VERSION}")


def is_damage(error: sqlite3.Error) -> bool:
    """A full disk or a lock is an OperationalError too, and is no reason to move a file."""
    signs = ("no such", "has no column", "unsupported file format", "decode", "malformed")
    return type(error) in (sqlite3.DatabaseError, Damaged) or any(s in str(error) for s in signs)


def is_write_protected(path: Path) -> bool:
    """The file alone; when the whole folder is read-only, no other file would do better."""
    unusable = path.is_dir() or (path.exists() and not os.access(path, os.W_OK))
    return unusable and os.access(path.parent, os.W_OK)


def identity_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
