"""Everything in one file, and merging such a file in. It is a zip archive of the two files."""

import os
import zlib
from collections import Counter
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.history.connection import (
    Damaged,
    Newer,
    connect,
    copy_in_memory,
    copy_pages,
    reason,
)
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.delivery import ledger_path
from wordle_pg.storage.history.outbox import dated_result, queue_result, waiting_rows
from wordle_pg.storage.history.rescue.diagnosis import is_intact
from wordle_pg.storage.history.rescue.merging import merge
from wordle_pg.storage.history.rescue.salvage import salvage
from wordle_pg.storage.history.rows import UNTOUCHED, past_game
from wordle_pg.storage.history.saved_games import OURS
from wordle_pg.storage.history.schema import version_of
from wordle_pg.storage.ledger.reading import contents, entries_in, lines_of
from wordle_pg.wording import _
from wordle_pg.wordle_game.stats import Result

HISTORY, LEDGER = "history.sqlite3", "results.txt"
LARGEST = 500 * 1024 * 1024
DatedResult = tuple[date, Result]


def back_up(database: Database, path: Path) -> int:
    """Returns the number of games. Only an earlier backup is ever overwritten."""
    if path.is_dir() or (path.exists() and path.stat().st_size and not is_backup(path)):
        raise BadInput(_("{path} is there already. Choose another name.").format(path=path))
    try:
        with TemporaryDirectory() as scratch:
            games = database.read(partial(copy_both, ledger_path(database), Path(scratch)))
            if database.blind:
                raise database.trouble or OSError(_("the history cannot be opened"))
            pack(Path(scratch), path)
    except OSError as error:
        note = _("Cannot back up to {path}: {reason}.")
        raise WordleError(note.format(path=path, reason=reason(error))) from error
    return games


def copy_both(ledger: Path, folder: Path, db: Connection) -> int:
    """Counting comes first: it takes the lock under which the two files agree."""
    (games,) = db.execute(f"SELECT count(*) FROM games WHERE NOT ({UNTOUCHED})").fetchone()
    (folder / HISTORY).unlink(missing_ok=True)
    with closing(connect(folder / HISTORY)) as copy:
        copy_pages(db, copy)
        if not is_intact(copy):
            raise Damaged
    (folder / LEDGER).write_bytes(contents(ledger))
    return int(games)


def pack(folder: Path, path: Path) -> None:
    unfinished = path.with_name(f"{path.name}.part")
    try:
        with unfinished.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                for name in (HISTORY, LEDGER):
                    archive.write(folder / name, name)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def is_backup(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as archive:
        return set(archive.namelist()) == {HISTORY, LEDGER}


def restore(database: Database, path: Path) -> int:
    """Returns the number of games that were new. A file that is refused changes nothing."""
    with TemporaryDirectory() as scratch:
        unpack(path, Path(scratch))
        check(Path(scratch, HISTORY), path)
        lines = lines_in(Path(scratch, LEDGER))
        source = salvage(Path(scratch, HISTORY)).db
    with closing(source):
        try:
            if error := database.flush():
                raise error
            return database.on_disk(partial(join, source, lines, ledger_path(database)), True)
        except OSError as error:
            note = _("Cannot restore {path}: {reason}.")
            raise WordleError(note.format(path=path, reason=reason(error))) from error


def unpack(path: Path, folder: Path) -> None:
    try:
        with path.open("rb") as file:
            if file.read(30 + len(HISTORY))[30:] != HISTORY.encode() and not is_backup(path):
                raise not_ours(path)
            with ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > LARGEST:
                    raise not_ours(path)
                archive.extractall(folder, (HISTORY, LEDGER))
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, UnicodeError) as error:
        raise broken(path) from error
    except OSError as error:
        note = _("Cannot restore {path}: {reason}.")
        raise BadInput(note.format(path=path, reason=reason(error))) from error


def check(history: Path, path: Path) -> None:
    try:
        with closing(copy_in_memory(history)) as db:
            if not (version_of(db) and is_intact(db)):
                raise broken(path)
    except Newer as error:
        note = _("{path} is from a newer Wordle PG. Update this one first.")
        raise BadInput(note.format(path=path)) from error
    except (Damaged, DatabaseError, OSError) as error:
        raise broken(path) from error


def not_ours(path: Path) -> BadInput:
    return BadInput(_("{path} is not a Wordle PG backup.").format(path=path))


def broken(path: Path) -> BadInput:
    return BadInput(_("{path} is cut short or damaged. Nothing was changed.").format(path=path))


def join(source: Connection, lines: Counter[DatedResult], ledger: Path, db: Connection) -> int:
    """results.txt gets the lines that it lacks, and two games that look alike get one each."""
    taken = merge(source, db)
    theirs = lines | results_in(source)
    ours = lines_in(ledger) + Counter(map(dated_result, waiting_rows(db)))
    games = results_in(db)
    wanted = Counter({line: max(number, games[line]) for line, number in theirs.items()})
    for day, result in sorted((wanted - ours).elements(), key=lambda line: line[0]):
        queue_result(day, result, db)
    return taken


def lines_in(ledger: Path) -> Counter[DatedResult]:
    entries, _unreadable = entries_in(lines_of(contents(ledger)))
    return Counter((entry.day, entry.result) for entry in entries)


def results_in(db: Connection) -> Counter[DatedResult]:
    rows = db.execute(f"SELECT * FROM games WHERE status != 'playing' AND {OURS} ORDER BY touched")
    return Counter((game.played_on, game.result) for game in map(past_game, rows))
