"""Keeping what a review found, and fetching what lessons and drills are made from."""

from functools import partial

from wordle_pg.app.effects import CheckOpener, KeepLessons, LoadOverview
from wordle_pg.app.messages import OpenerChecked
from wordle_pg.app.screens.drills import KeepPractice, LoadTraining, TrainingLoaded
from wordle_pg.runtime.disk import Disk, Replies, carry_out
from wordle_pg.storage.history.drills import keep_lessons, keep_practice, opening_of, training_on


@carry_out.register
def check_opener(effect: CheckOpener, disk: Disk) -> Replies:
    return [OpenerChecked(effect.game.id, disk.database.read(partial(opening_of, effect.game)))]


@carry_out.register
def save_lessons(effect: KeepLessons, disk: Disk) -> None:
    disk.write(partial(keep_lessons, effect.debriefs))


@carry_out.register
def load_training(effect: LoadTraining, disk: Disk) -> Replies:
    return [TrainingLoaded(disk.database.read(partial(training_on, disk.today)))]


@carry_out.register
def save_practice(effect: KeepPractice, disk: Disk) -> Replies:
    disk.write(partial(keep_practice, effect.practice, effect.drill))
    return [LoadOverview()]
