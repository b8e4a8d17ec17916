"""The errands that keep what a review found, and fetch it again as drills."""

from dataclasses import dataclass
from typing import NamedTuple

from wordle_pg.app.effects import Chore, Effect, SaveReview
from wordle_pg.app.messages import Signal
from wordle_pg.lessons.debrief import Debrief
from wordle_pg.lessons.drills import Drill
from wordle_pg.wordle_game.game import Game


@dataclass(frozen=True)
class KeepLessons(Chore):
    module = "drills"
    debrief: Debrief


@dataclass(frozen=True)
class KeepDrill(Chore):
    module = "drills"
    drill: Drill


@dataclass(frozen=True)
class FindDrills(Chore):
    """Answered by `DrillsFound`."""

    module = "drills"
    language: str


class Exercise(NamedTuple):
    drill: Drill
    game: Game


@dataclass(frozen=True)
class DrillsFound(Signal):
    """Those that are due, the player's own first; and the latest games that had no review."""

    exercises: tuple[Exercise, ...]
    unreviewed: tuple[Game, ...]


def keeping(debrief: Debrief) -> list[Effect]:
    figures = SaveReview(debrief.game.id, debrief.review.cost, debrief.skill, debrief.luck)
    return [figures, KeepLessons(debrief)] if debrief.review.final else []
