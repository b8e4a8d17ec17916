"""What the clerk fetches for the statistics and the calendar."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.app.effects import LoadRecords
from wordle_pg.app.records import Records, Shelf
from wordle_pg.dealer import daily_id
from wordle_pg.storage.history import notebook, queries, records
from wordle_pg.storage.history.connection import reason
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.delivery import ledger_path, summary_of
from wordle_pg.storage.history.saved_games import load_game
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.stats import unreadable_note
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.modes import Kind, Mode
from wordle_pg.wordle_game.stats import Scope, Stats, report_on

MONTH = timedelta(days=31)


def load_shelf(database: Database, today: date, month: date | None = None) -> Shelf:
    """With the dailies of the last month, and of the one that is named."""

    def shelf(db: Connection) -> Shelf:
        named = queries.dailies(month, month + MONTH, db) if month else ()
        dailies = dict.fromkeys((*named, *queries.dailies(today - MONTH, today, db)))
        return Shelf(queries.unfinished_games(db), tuple(dailies), records.streaks(db))

    return database.read(shelf)


def load_records(
    database: Database, wanted: LoadRecords, finished: Sequence[str], today: date
) -> Records:
    """`finished` are the ids of this launch's games."""
    (scope, page), path = wanted, ledger_path(database)

    def all_records(db: Connection) -> Records:
        report = since_launch = report_on(records.named(finished, db), page)
        if scope is not Scope.SINCE_LAUNCH:
            report = records.report(scope if isinstance(scope, Mode) else None, page, db)
        all_time, warning = ledger_figures(path, db)
        overall = records.modes(db), since_launch.stats, all_time
        extras = todays(scope, today, db), notebook.entries("mistakes", db)
        return Records(scope, page, report, *overall, str(path), warning, *extras)

    found = database.read(all_records)
    if database.blind:
        return found._replace(warning=_("The history cannot be read now, so games are missing."))
    return found


def ledger_figures(path: Path, db: Connection) -> tuple[Stats | None, str | None]:
    try:
        summary = summary_of(path, db)
    except OSError as error:
        return None, _("Cannot read {path}: {reason}.").format(path=path, reason=reason(error))
    warning = unreadable_note(summary.unreadable, summary.skipped) if summary.skipped else None
    return summary.stats, warning


def todays(scope: Mode | Scope, today: date, db: Connection) -> Game | None:
    if not isinstance(scope, Mode) or scope.kind is not Kind.DAILY:
        return None
    game = load_game(daily_id(today, scope.rules), db)
    return game if game and game.over else None
