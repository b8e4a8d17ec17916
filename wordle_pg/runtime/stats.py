"""Fetching the statistics, the calendar and the unfinished games."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.app.effects import LoadOverview, LoadRecords
from wordle_pg.app.messages import Overview, Records
from wordle_pg.runtime.disk import Disk, carry_out
from wordle_pg.storage.history import saved_games, statistics
from wordle_pg.storage.history.delivery import ledger_path
from wordle_pg.storage.history.drills import latest_games, practice_on
from wordle_pg.storage.places import reason
from wordle_pg.storage.results import contents, read_ledger
from wordle_pg.wording import _
from wordle_pg.wording.stats import unreadable_note
from wordle_pg.wordle_game.stats import Stats, tally

MONTH = timedelta(days=31)


@carry_out.register
def load_overview(effect: LoadOverview, disk: Disk) -> list[Overview]:
    month, today = effect.month, disk.today

    def overview(db: Connection) -> Overview:
        named = statistics.dailies(month, month + MONTH, db) if month else ()
        dailies = tuple(dict.fromkeys((*named, *statistics.dailies(today - MONTH, today, db))))
        streaks, drills_left = tuple(statistics.streaks(db).items()), practice_on(today, db).left
        return Overview(saved_games.unfinished_games(db), dailies, streaks, drills_left)

    return [disk.database.read(overview)]


@carry_out.register
def load_records(effect: LoadRecords, disk: Disk) -> list[Records]:
    scope, path = effect.scope, ledger_path(disk.database)
    if disk.behind:
        disk.catch_up()

    def all_records(db: Connection) -> Records:
        report, modes = statistics.report(scope, db)
        all_time, warning = ledger_figures(path)
        overall = modes, tally(list(disk.finished.values())), all_time
        return Records(scope, report, *overall, str(path), warning, latest_games(db))

    found = disk.database.read(all_records)
    missing = _("The history cannot be read now, so games are missing.")
    return [replace(found, warning=missing) if disk.database.out_of_reach else found]


def ledger_figures(path: Path) -> tuple[Stats | None, str | None]:
    try:
        ledger = read_ledger(contents(path))
    except OSError as error:
        return None, _("Cannot read {path}: {reason}.").format(path=path, reason=reason(error))
    return ledger.stats, unreadable_note(ledger.unreadable) if ledger.unreadable else None
