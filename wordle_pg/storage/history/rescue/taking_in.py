"""Carrying the games of damaged files and side files over into the history."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.storage.history import memos, strays
from wordle_pg.storage.history.connection import Work
from wordle_pg.storage.history.outbox import waiting_rows
from wordle_pg.storage.history.rescue.merging import merge
from wordle_pg.storage.history.rescue.salvage import Salvage, salvage
from wordle_pg.wording import _, ngettext

NAMED_GAMES = 5


def take_in_strays(path: Path, write: Callable[[Work], object]) -> Iterator[str]:
    """Yields what to tell the player of each file."""
    for side in strays.side_files(path):
        # Windows renames no file that is in use. The next launch will try again.
        with suppress(PermissionError):
            strays.claim(side, strays.TAKEN_IN)
    for stray in strays.claimed(path):
        try:
            mark, found = fingerprint(stray), salvage(stray)
        except (FileNotFoundError, PermissionError):
            continue
        with closing(found.db):
            write(partial(take_in, found.db, mark))
            kept = stray.with_suffix("")
            strays.move(stray, kept)
            yield note_about(kept, found)


def fingerprint(path: Path) -> str:
    return f"taken in {sha256(path.read_bytes()).hexdigest()} {path.name}"


def take_in(source: Connection, mark: str, db: Connection) -> None:
    """The mark keeps results from being queued twice, if the file cannot be renamed after."""
    if memos.recall(mark, db) is None:
        merge(source, db)
        db.executemany(
            "INSERT INTO unposted (day, won, guesses, start, line) VALUES (?, ?, ?, ?, ?)",
            [row[1:] for row in waiting_rows(source)],
        )
        memos.remember(mark, "", db)


def borrow(path: Path, db: Connection) -> None:
    """The games of a file that stays where it is, and will deliver its own results."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return
    if memos.recall(mark := fingerprint(path), db) is None:
        with closing(salvage(path).db) as source:
            merge(source, db)
        memos.remember(mark, "", db)


def note_about(kept: Path, found: Salvage) -> str:
    if strays.DAMAGED in kept.name:
        games = found.db.execute("SELECT count(*) FROM games").fetchone()[0]
        note = ngettext(
            "The history was damaged. {count} game was carried over; the old file is {file}.",
            "The history was damaged. {count} games were carried over; the old file is {file}.",
            games,
        ).format(count=games, file=kept.name)
    else:
        note = _("Games that had been saved in a side file are back in the history.")
    if not found.skipped:
        return note
    names = ", ".join(found.skipped[:NAMED_GAMES])
    if len(found.skipped) > NAMED_GAMES:
        names += ", …"
    return note + " " + _("Skipped as unreadable: {games}.").format(games=names)
