"""Why work on the history failed: damage, passing trouble, or a mistake of ours.

SQLite words a misspelt query just as it words a table that is lost, and Python 3.10 does not
give its error codes. So the work is tried again, on copies.
"""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.storage.history.connection import (
    Damaged,
    Newer,
    Unavailable,
    Work,
    copy_in_memory,
    in_memory,
)
from wordle_pg.storage.history.rescue.first_page import UNREADABLE, has_sound_header
from wordle_pg.storage.history.rescue.salvage import salvage
from wordle_pg.storage.history.schema import VERSION, upgraded, version_of


def diagnosis(error: Exception, path: Path, work: Work) -> Exception:
    """`Damaged`, an `OSError` for trouble that may pass, or else the error itself."""
    if not path.is_file():
        return error
    if not has_sound_header(path):
        return Damaged()
    if isinstance(error, OSError):
        return error
    try:
        copy = copy_in_memory(path)
    except (OSError, Newer) as trouble:
        return trouble
    except (Damaged, *UNREADABLE):
        return Damaged()
    with closing(copy):
        if not is_intact(copy):
            return Damaged()
        if succeeds(work, copy):
            return Unavailable(str(error))
    with closing(salvage(path).db) as mended:
        if succeeds(work, mended):
            return Damaged()
    return RuntimeError("A sound row was refused") if isinstance(error, Damaged) else error


def is_intact(db: Connection) -> bool:
    try:
        with closing(in_memory(min(version_of(db), VERSION))) as model:
            has_our_tables = columns_of(model) <= columns_of(db)
        return has_our_tables and db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
    except UNREADABLE:
        return False


def columns_of(db: Connection) -> set[tuple[object, ...]]:
    """SQLite's own check passes a table whose description has changed, if it still parses."""
    query = "SELECT m.name, c.* FROM sqlite_master AS m, pragma_table_info(m.name) AS c"
    return set(map(tuple, db.execute(f"{query} WHERE m.type = 'table'")))


def succeeds(work: Work, db: Connection) -> bool:
    try:
        work(upgraded(db))
    except Exception:
        return False
    return True
