"""Fetching the statistics, the calendar and the unfinished games."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection

from wordle_pg.app.effects import LoadOverview, LoadRecords
from wordle_pg.app.messages import Overview, Records
from wordle_pg.runtime.dealer import daily_id
from wordle_pg.runtime.disk import Disk, carry_out
from wordle_pg.storage.history import saved_games, statistics
from wordle_pg.storage.history.delivery import ledger_path
from wordle_pg.storage.history.drills import latest_games
from wordle_pg.storage.history.saved_games import load_game
from wordle_pg.storage.places import reason
from wordle_pg.storage.results import contents, read_ledger
from wordle_pg.wording import _
from wordle_pg.wording.stats import unreadable_note
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.rules import Kind, Mode
from wordle_pg.wordle_game.stats import Scope, Stats, report_on

MONTH = timedelta(days=31)


@carry_out.register
def load_overview(effect: LoadOverview, disk: Disk) -> list[Overview]:
    month, today = effect.month, disk.today

    def overview(db: Connection) -> Overview:
        named = statistics.dailies(month, month + MONTH, db) if month else ()
        dailies = tuple(dict.fromkeys((*named, *statistics.dailies(today - MONTH, today, db))))
        return Overview(
            saved_games.unfinished_games(db), dailies, tuple(statistics.streaks(db).items())
        )

    return [disk.database.read(overview)]


@carry_out.register
def load_records(effect: LoadRecords, disk: Disk) -> list[Records]:
    scope, page, path = effect.scope, effect.page, ledger_path(disk.database)
    if disk.behind:
        disk.catch_up()

    def all_records(db: Connection) -> Records:
        since_launch = report_on(statistics.named(disk.finished, db), page)
        report, modes = statistics.report(scope if isinstance(scope, Mode) else None, page, db)
        report = since_launch if scope is Scope.SINCE_LAUNCH else report
        all_time, warning = ledger_figures(path)
        overall = modes, since_launch.stats, all_time
        extras = todays(scope, disk.today, db), latest_games(db)
        return Records(scope, page, report, *overall, str(path), warning, *extras)

    found = disk.database.read(all_records)
    missing = _("The history cannot be read now, so games are missing.")
    return [replace(found, warning=missing) if disk.database.out_of_reach else found]


def ledger_figures(path: Path) -> tuple[Stats | None, str | None]:
    try:
        ledger = read_ledger(contents(path))
    except OSError as error:
        return None, _("Cannot read {path}: {reason}.").format(path=path, reason=reason(error))
    return ledger.stats, unreadable_note(ledger.unreadable) if ledger.unreadable else None


def todays(scope: Mode | Scope, today: date, db: Connection) -> Game | None:
    if not isinstance(scope, Mode) or scope.kind is not Kind.DAILY:
        return None
    game = load_game(daily_id(today, scope.rules), db)
    return game if game and game.over else None
