"""Opening a history file: locks, transactions, and migration after a backup."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.storage.history.schema import VERSION, step_up, upgraded, version_of

Work = Callable[[Connection], object]
# A larger number is a flipped bit, not a release.
VERSIONS = range(100)
SQLITE_BUSY, SQLITE_LOCKED = 5, 6


class Damaged(Exception):
    """The file opens, but what it holds is not a history, or one of its rows makes no sense."""


class Newer(Exception):
    """The file is sound, but from a later version of the game."""


class WriteProtected(Exception):
    """The file may not be written, though its folder may."""


class Unavailable(OSError):
    """Another program's lock, a full disk or the like: trouble that may pass."""


def connect(path: Path | str, patience: float = 0) -> Connection:
    with as_trouble():
        db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def in_memory(version: int = VERSION) -> Connection:
    return upgraded(connect(":memory:"), version)


@contextmanager
def as_trouble() -> Iterator[None]:
    """For statements that cannot be wrong. Python gives SQLite's codes for damage another class."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error


@contextmanager
def transaction(path: Path, patience: float, writing: bool) -> Iterator[Connection]:
    """Writers take the lock at the start, which also makes it the lock on results.txt."""
    if is_write_protected(path):
        raise WriteProtected
    if writing:
        path.parent.mkdir(parents=True, exist_ok=True)
    with closing(connect(path, patience)) as db:
        while begin(db, writing) < VERSION:
            db.execute("ROLLBACK")
            migrate(db, path)
        yield db
        commit(db)


def begin(db: Connection, writing: bool) -> int:
    """Take the lock, and return the file's version."""
    with as_trouble():
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        version = version_of(db)
    if version not in VERSIONS:
        raise Damaged
    if version > VERSION:
        raise Newer
    if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged
    return version


def commit(db: Connection) -> None:
    with as_trouble():
        db.execute("COMMIT")


def migrate(db: Connection, path: Path) -> None:
    """One step. Another program may have taken it while this one waited for the lock."""
    version = begin(db, writing=True)
    if version == 0:
        upgraded(db)
    elif version < VERSION:
        back_up(path, path.with_name(f"{path.stem}.before-v{version + 1}.sqlite3"))
        step_up(db)
    commit(db)


def back_up(path: Path, target: Path) -> None:
    unfinished = target.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    with closing(connect(path)) as source, closing(connect(unfinished)) as copy:
        copy_pages(source, copy)
    unfinished.replace(target)


def copy_in_memory(path: Path) -> Connection:
    """The file as it is, in whatever version."""
    memory = connect(":memory:")
    with closing(connect(path)) as db:
        begin(db, writing=False)
        copy_pages(db, memory)
    return memory


def copy_pages(source: Connection, target: Connection) -> None:
    def never_wait(status: int, *_: int) -> None:
        # Left to itself, Python would try again for ever.
        if status in (SQLITE_BUSY, SQLITE_LOCKED):
            raise Unavailable("database is locked")

    with as_trouble():
        source.backup(target, progress=never_wait)


def is_write_protected(path: Path) -> bool:
    """The file alone; when the whole folder is read-only, no other file would do better."""
    unusable = path.is_dir() or (path.exists() and not os.access(path, os.W_OK))
    return unusable and os.access(path.parent, os.W_OK)


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
