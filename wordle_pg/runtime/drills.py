"""Keeping what a review found, and fetching what lessons and drills are made from."""

from functools import partial

from wordle_pg.app.effects import KeepLessons, LoadEnding, LoadOverview
from wordle_pg.app.messages import EndingLoaded
from wordle_pg.app.screens.drills import KeepPractice, LoadTraining, TrainingLoaded
from wordle_pg.runtime.disk import Disk, Replies, carry_out
from wordle_pg.storage.history.drills import keep_lessons, keep_practice, opening_of, training_on
from wordle_pg.storage.word_lists import definitions
from wordle_pg.wordle_game.review import Opening


@carry_out.register
def load_ending(effect: LoadEnding, disk: Disk) -> Replies:
    game = effect.game
    senses = sum((definitions(word, game.rules.language) for word in game.answers), ())
    opening = disk.database.read(partial(opening_of, game)) if game.guesses else Opening.NEW
    return [EndingLoaded(game.id, senses, opening)]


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
