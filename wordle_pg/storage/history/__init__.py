"""A history file: its tables, and opening one under a lock and in the latest version."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.storage.places import replacing

HISTORY, SPARE = "history.sqlite3", "history.spare.sqlite3"

# A released step never changes.
TO_VERSION_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        touched INTEGER NOT NULL UNIQUE,  -- rises with every save
        status TEXT NOT NULL,             -- playing, won or lost
        mode TEXT NOT NULL,
        length INTEGER NOT NULL,
        tries INTEGER,                    -- NULL for no limit
        difficulty TEXT NOT NULL,
        boards INTEGER NOT NULL,
        evil INTEGER NOT NULL,
        day TEXT,                         -- of a daily
        word_list TEXT,                   -- a digest; NULL for the built-in list
        answers TEXT NOT NULL,            -- these three are separated by spaces
        guesses TEXT NOT NULL,
        hints TEXT NOT NULL,
        gave_up INTEGER NOT NULL,
        dealt_on TEXT NOT NULL,
        played_on TEXT NOT NULL,
        cost REAL                         -- of the player's choices, once reviewed
    )""",
    "CREATE INDEX unfinished ON games (touched) WHERE status = 'playing'",
    "CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL",
    """CREATE TABLE word_lists (
        digest TEXT PRIMARY KEY, name TEXT NOT NULL, answers TEXT NOT NULL, allowed TEXT NOT NULL
    )""",
    """CREATE TABLE used_answers (
        list TEXT NOT NULL, word TEXT NOT NULL, PRIMARY KEY (list, word)
    ) WITHOUT ROWID""",
    """CREATE TABLE unposted (            -- results that results.txt does not have yet
        place INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        won INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        start INTEGER,                    -- where the line is to be written, and its bytes
        line BLOB
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL)",
)

EXTRA_TRIES = "(tries IS NULL OR tries > (CASE length WHEN 4 THEN 4 ELSE 5 END) + boards)"
TO_VERSION_2 = (
    "ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'classic'",
    "ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en'",
    "ALTER TABLE games ADD COLUMN skill INTEGER",
    "ALTER TABLE games ADD COLUMN luck INTEGER",
    # Version 1 did not note that a game came from a code or a number, so those stay classic.
    f"""UPDATE games SET kind = CASE
        WHEN word_list IN (SELECT digest FROM word_lists WHERE name != '') THEN 'own_list'
        WHEN day IS NULL THEN 'classic'
        WHEN dealt_on < day OR {EXTRA_TRIES} THEN 'practice'
        WHEN dealt_on = day AND played_on <= date(day, '+1 day') THEN 'daily'
        ELSE 'past_daily' END""",
    # A daily with the player's own guesses, or extra tries, leaves its id to the real one.
    """UPDATE OR IGNORE games
        SET id = id || ' ' || (SELECT name FROM word_lists WHERE digest = word_list)
        WHERE id LIKE 'daily %'
        AND word_list IN (SELECT digest FROM word_lists WHERE name LIKE 'allowed %')""",
    f"""UPDATE OR IGNORE games SET id = id || ' tries ' || coalesce(tries, 'any')
        WHERE id LIKE 'daily %' AND {EXTRA_TRIES}""",
    "CREATE INDEX list_users ON games (word_list) WHERE word_list IS NOT NULL",
    "ALTER TABLE word_lists ADD COLUMN details TEXT NOT NULL DEFAULT ''",
    "DELETE FROM word_lists WHERE NOT EXISTS (SELECT 1 FROM games WHERE word_list = digest)",
    "ALTER TABLE settings ADD COLUMN changed REAL NOT NULL DEFAULT 0",
    """CREATE TABLE notebook (
        section TEXT NOT NULL,
        key TEXT NOT NULL,
        changed REAL NOT NULL,            -- in seconds since 1970
        body TEXT,                        -- JSON; NULL once removed
        PRIMARY KEY (section, key)
    )""",
    # The other tables hold the running totals of 1.1.0, which may still open the file.
    "CREATE TABLE memos (name TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE tallies (
        scope TEXT PRIMARY KEY,           -- a mode, or '' for all games
        played INTEGER NOT NULL,
        streak INTEGER NOT NULL,          -- of days for a daily, else of games
        best_streak INTEGER NOT NULL,
        wins TEXT NOT NULL,               -- such as 3:10 4:25
        last_day TEXT                     -- of a daily
    )""",
    """CREATE TABLE numbered (
        scope TEXT NOT NULL, number INTEGER NOT NULL, game TEXT NOT NULL,
        PRIMARY KEY (scope, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE openers (
        scope TEXT NOT NULL, word TEXT NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, guesses INTEGER NOT NULL,
        PRIMARY KEY (scope, word)
    ) WITHOUT ROWID""",
    "CREATE INDEX favourites ON openers (scope, games DESC)",
    # These make it count again after any change that it did not make itself.
    *(
        f"CREATE TRIGGER recount_after_{change} AFTER {change} ON games"
        " BEGIN DELETE FROM memos WHERE name = 'counted'; END"
        for change in ("insert", "update", "delete")
    ),
)

STEPS = {1: TO_VERSION_1, 2: TO_VERSION_2}
VERSION = max(STEPS)
# A larger number is a flipped bit, not a release.
VERSIONS = range(100)
SQLITE_BUSY, SQLITE_LOCKED = 5, 6
# How SQLite words the trouble that may pass. Python 3.10 does not give its codes.
PASSING = ("locked", "locking", "disk I/O", "is full", "readonly", "unable to open", "permission")
UNREADABLE = (sqlite3.DatabaseError, UnicodeError, MemoryError)

Work = Callable[[Connection], object]


class Damaged(Exception):
    """The file is no history, or has lost or garbled some of what it held."""


class Newer(Exception):
    """The file is from a later version of the game."""


class WriteProtected(Exception):
    """The file may not be written, though its folder may."""


class Unavailable(OSError):
    """Another program's lock, a full disk or the like: trouble that may pass."""


@contextmanager
def connected(path: Path, patience: float = 0) -> Iterator[Connection]:
    try:
        with closing(connect(path, patience)) as db:
            yield db
    except sqlite3.OperationalError as error:
        if any(words in str(error) for words in PASSING):
            raise Unavailable(str(error)) from error
        raise


def connect(path: Path | str, patience: float = 0) -> Connection:
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def in_memory(version: int = VERSION) -> Connection:
    return upgraded(connect(":memory:"), version)


@contextmanager
def transaction(path: Path, patience: float, writing: bool) -> Iterator[Connection]:
    """Writers take the lock at the start, which also makes it the lock on results.txt."""
    if is_write_protected(path):
        raise WriteProtected
    if writing:
        path.parent.mkdir(parents=True, exist_ok=True)
    with connected(path, patience) as db:
        while begin(db, writing) < VERSION:
            db.execute("ROLLBACK")
            migrate(db, path)
        yield db
        db.execute("COMMIT")


def is_write_protected(path: Path) -> bool:
    """The file alone; when the whole folder is read-only, no other file would do better."""
    unusable = path.is_dir() or (path.exists() and not os.access(path, os.W_OK))
    return unusable and os.access(path.parent, os.W_OK)


def begin(db: Connection, writing: bool) -> int:
    """Take the lock, and return the file's version."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    version = version_of(db)
    if version not in VERSIONS:
        raise Damaged
    if version > VERSION:
        raise Newer
    if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged
    return version


def migrate(db: Connection, path: Path) -> None:
    """One step. Another program may have taken it while this one waited for the lock."""
    version = begin(db, writing=True)
    if version == 0:
        upgraded(db)
    elif version < VERSION:
        before = path.with_name(f"{path.stem}.before-v{version + 1}.sqlite3")
        with replacing(before) as draft, connected(path) as source, connected(draft) as copy:
            copy_pages(source, copy)
        step_up(db)
    db.execute("COMMIT")


def copy_pages(source: Connection, target: Connection) -> None:
    def never_wait(status: int, *_: int) -> None:
        # Left to itself, Python would try again for ever.
        if status in (SQLITE_BUSY, SQLITE_LOCKED):
            raise Unavailable("database is locked")

    source.backup(target, progress=never_wait)


def version_of(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def step_up(db: Connection) -> None:
    version = version_of(db) + 1
    for statement in STEPS[version]:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {version}")


def upgraded(db: Connection, version: int = VERSION) -> Connection:
    while version_of(db) < version:
        step_up(db)
    return db
