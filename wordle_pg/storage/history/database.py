"""A way in to history.sqlite3 that never stops the game and never destroys a file."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from wordle_pg.errors import WordleError
from wordle_pg.storage.history import strays
from wordle_pg.storage.history.connection import (
    Damaged,
    Newer,
    Unavailable,
    Work,
    WriteProtected,
    copy_in_memory,
    in_memory,
    reason,
    transaction,
)
from wordle_pg.storage.history.schema import VERSION, upgraded
from wordle_pg.wording import _

T = TypeVar("T")
# Enough to step aside from one file, and then to mend the other.
ATTEMPTS = 4


class Database:
    """Changes that cannot be written wait in `backlog`, and reads see them meanwhile.

    Each operation has a connection of its own, so no lock is held between moves and a file that
    another program has set aside is noticed. `notes` collects what the player should be told, and
    `outcomes` what the changes returned once they were written. `blind` says that the latest read
    could not see the file.
    """

    def __init__(self, folder: Path, patience: float = 2.0) -> None:
        self.path = folder / "history.sqlite3"
        self.patience = patience
        self.backlog: deque[Work] = deque()
        self.notes: list[str] = []
        self.outcomes: list[object] = []
        self.trouble: OSError | None = None
        self.blind = False
        self.protected: Path | None = None
        self.gathered = False

    def read(self, query: Callable[[Connection], T]) -> T:
        self.blind = False
        with suppress(OSError):
            if not self.backlog and (self.path.exists() or strays.any_near(self.path)):
                return self.on_disk(query, writing=False)
        with suppress(Exception), closing(self.stand_in()) as memory:
            return query(memory)
        self.blind = True
        with closing(replayed(in_memory(), self.backlog)) as memory:
            return query(memory)

    def write(self, change: Work) -> None:
        already_told = bool(self.backlog)
        self.backlog.append(change)
        if (error := self.flush()) and not already_told:
            note = _("Cannot save in {folder}: {reason}. Play on; your moves wait to be saved.")
            self.notes.append(note.format(folder=self.path.parent, reason=reason(error)))

    def flush(self) -> OSError | None:
        """Write the backlog in order. Returns what prevented that; a mistake of ours is raised."""
        while self.backlog:
            try:
                outcome = self.on_disk(self.backlog[0], writing=True)
            except OSError as error:
                return error
            except Exception:
                self.backlog.popleft()
                raise
            self.backlog.popleft()
            self.outcomes += [] if outcome is None else [outcome]
        return None

    def on_disk(
        self, work: Callable[[Connection], T], writing: bool, rehearsal: Work | None = None
    ) -> T:
        """Work that touches other files too names a `rehearsal` that does not."""
        try:
            result = self.insist(work, writing, rehearsal or work)
        except OSError as error:
            self.trouble = error
            raise
        if writing or not self.backlog:
            self.trouble = None
        return result

    def insist(self, work: Callable[[Connection], T], writing: bool, rehearsal: Work) -> T:
        for _attempt in range(ATTEMPTS):
            identity = identity_of(self.path)
            try:
                self.gather()
                return self.attempt(work, writing, rehearsal)
            except (Newer, WriteProtected) as cause:
                self.step_aside(cause)
            except Damaged:
                # Another program may have replaced the file since this one opened it.
                if identity_of(self.path) == identity:
                    strays.claim(self.path, strays.DAMAGED)
                self.gathered = False
        raise Unavailable(_("the history cannot be opened"))

    def attempt(self, work: Callable[[Connection], T], writing: bool, rehearsal: Work) -> T:
        # Trouble that is known of is not waited for a second time.
        patience = min(self.patience, 0.02) if self.trouble else self.patience
        try:
            with transaction(self.path, patience, writing) as db:
                return work(db)
        except (Newer, WriteProtected, WordleError):
            raise
        except Exception as error:
            from wordle_pg.storage.history.rescue.diagnosis import diagnosis

            raise diagnosis(error, self.path, rehearsal)  # noqa: B904 (it may be the same error)

    def gather(self) -> None:
        """Take in the games that lie in other files: damaged ones, and side files."""
        if self.gathered:
            return
        if self.protected or strays.any_near(self.path):
            from wordle_pg.storage.history.rescue.taking_in import borrow, take_in_strays

            # These fail as any change does if this file is not in order.
            self.write_now(lambda db: None)
            if self.protected:
                self.write_now(partial(borrow, self.protected))
            self.notes.extend(dict.fromkeys(take_in_strays(self.path, self.write_now)))
        self.gathered = True

    def write_now(self, change: Work) -> object:
        return self.attempt(change, True, change)

    def step_aside(self, cause: Exception) -> None:
        other = strays.side_file(self.path, VERSION)
        if other == self.path:
            return
        if isinstance(cause, Newer):
            note = _("{file} is from a newer Wordle PG, so games go to {other}.")
        else:
            note = _("{file} cannot be written, so games go to {other} until it can.")
            self.protected = self.path
        self.notes.append(note.format(file=self.path.name, other=other.name))
        self.path, self.gathered = other, False

    def stand_in(self) -> Connection:
        """What the history would hold if the backlog had been written."""
        try:
            memory = upgraded(copy_in_memory(self.path)) if self.path.is_file() else in_memory()
        except Unavailable:
            memory, self.blind = in_memory(), True
        if not self.gathered and strays.any_near(self.path):
            from wordle_pg.storage.history.rescue.taking_in import borrow

            for stray in strays.claimed(self.path):
                borrow(stray, memory)
        return replayed(memory, self.backlog)


def replayed(db: Connection, changes: deque[Work]) -> Connection:
    for change in changes:
        # A change that is at fault is reported when its turn comes to be written.
        with suppress(Exception):
            change(db)
    return db


def identity_of(path: Path) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None
