"""Keeping what a review found, and finding the drills that are due."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from sqlite3 import Connection

from wordle_pg.app.screens.drills import DrillsFound, Exercise, FindDrills, KeepDrill, KeepLessons
from wordle_pg.errors import BadInput
from wordle_pg.lessons.drills import Drill, as_game, can_drill, classics, drill_key, is_due
from wordle_pg.runtime.disk import Disk, Replies, carry_out
from wordle_pg.storage.history.drill_notes import (
    keep_drill,
    keep_lessons,
    recent_mistakes,
    stored_drills,
)
from wordle_pg.storage.history.saved_games import load_game
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.rules import Rules

GAMES_LOOKED_THROUGH = 10
MOST_AT_ONCE = 20


@carry_out.register
def save_lessons(effect: KeepLessons, disk: Disk) -> None:
    disk.write(partial(keep_lessons, effect.debrief))


@carry_out.register
def save_drill(effect: KeepDrill, disk: Disk) -> None:
    disk.write(partial(keep_drill, effect.drill))


@carry_out.register
def find_drills(effect: FindDrills, disk: Disk) -> Replies:
    due = due_drills(disk.database.read(stored_drills), effect.language, disk.today)
    return [DrillsFound(tuple(exercises(due[:MOST_AT_ONCE])), disk.database.read(unreviewed))]


def due_drills(stored: Mapping[str, Drill], language: str, today: date) -> list[Drill]:
    """The latest first. A classic is stored only once it has been tried."""
    traps = classics(built_in(5, language), Rules(language=language))
    untried = [drill for drill in traps if drill_key(drill) not in stored]
    due = [drill for drill in reversed(list(stored.values())) if is_due(drill, today)]
    return [*sorted(due, key=lambda drill: not drill.played), *untried]


def exercises(drills: Iterable[Drill]) -> Iterator[Exercise]:
    for drill in drills:
        # A later version may have stored one in a language that this one lacks.
        with suppress(BadInput):
            if game := as_game(drill, built_in(drill.rules.length, drill.rules.language)):
                yield Exercise(drill, game)


def unreviewed(db: Connection) -> tuple[Game, ...]:
    query = "SELECT id FROM games WHERE status != 'playing' ORDER BY touched DESC LIMIT ?"
    reviewed = recent_mistakes(db)
    latest = [row[0] for row in db.execute(query, (GAMES_LOOKED_THROUGH,))]
    games = [load_game(game_id, db) for game_id in latest if game_id not in reviewed]
    return tuple(game for game in games if game and game.guesses and can_drill(game))
