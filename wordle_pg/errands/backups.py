"""Backing up and restoring from the window."""

from datetime import date
from pathlib import Path

from wordle_pg.app.effects import Backups, Restore
from wordle_pg.app.messages import Message, Opened
from wordle_pg.app.panels import BackupPanel
from wordle_pg.app.settings import settings_from
from wordle_pg.errors import WordleError
from wordle_pg.storage.backup_places import backups_found, fresh_backup_path
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.backup import back_up, restore
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.delivery import deliver_results
from wordle_pg.wording.stats import backed_up, restored


def carry_out(errand: Backups | Restore, database: Database, today: date) -> list[Message]:
    """The outcome stays on the panel, as a path takes long to read."""
    before = settings_from(database.read(queries.stored_settings))
    try:
        note = outcome_of(database, errand, today)
    except WordleError as error:
        note = str(error)
    panel = Opened(BackupPanel(tuple(map(str, backups_found(database.path.parent))), note))
    after = settings_from(database.read(queries.stored_settings))
    return [panel] if after == before or database.blind else [after, panel]


def outcome_of(database: Database, errand: Backups | Restore, today: date) -> str:
    if isinstance(errand, Restore):
        games = restore(database, Path(errand.path))
        return deliver_results(database) or restored(games)
    if errand is Backups.MAKE:
        path = fresh_backup_path(database.path.parent, today)
        return backed_up(path, back_up(database, path))
    return ""
