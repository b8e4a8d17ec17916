"""`backup` and `restore`: games, streaks and settings in one file."""

from argparse import Namespace

from wordle_pg.storage.history.backup import back_up, restore
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.delivery import deliver_results
from wordle_pg.storage.places import data_folder
from wordle_pg.terminal import printable, warn
from wordle_pg.wording.stats import backed_up, restored


def run(args: Namespace) -> int:
    return make(args) if args.command == "backup" else take_in(args)


def make(args: Namespace) -> int:
    database = Database(data_folder())
    games = back_up(database, args.file)
    for note in database.notes:
        warn(note)
    print(printable(backed_up(args.file, games)))
    return 0


def take_in(args: Namespace) -> int:
    database = Database(data_folder())
    games = restore(database, args.file)
    waiting = deliver_results(database)
    database.renew_spare()
    for note in filter(None, (*database.notes, waiting)):
        warn(note)
    print(restored(games))
    return 0
