"""A review boiled down: one lesson, and a figure each for skill and luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erf, sqrt
from typing import NamedTuple

from wordle_pg.lessons.faults import Mistake
from wordle_pg.lessons.hints import was_told_a_guess
from wordle_pg.lessons.reasons import Reason, needs_reason, reason_for
from wordle_pg.lessons.spots import Spot, spot_in
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import is_win
from wordle_pg.wordle_game.review import Grade, Review, Turn, grade

TOP_SCORE = 99
# A guess that loses one game in three scores nothing, as does one that wastes a whole turn.
RISK_WEIGHT = 3
# A hint that was not yet proven may have been this far from the best guess.
HINTS_DOUBT = 0.03
SLIGHT_RISK = 0.01
# The spread of a perfect player's results, in guesses.
USUAL_SPREAD = 0.6


class Graded(NamedTuple):
    """A turn of the review, in its game. It is `hinted` if the coach had named as good a guess."""

    number: int
    turn: Turn
    spot: Spot
    reason: Reason | None
    hinted: bool

    @property
    def guess(self) -> str:
        return self.turn.row.guess

    @property
    def mistake(self) -> Mistake | None:
        is_poor = grade(self.turn) in (Grade.FAIR, Grade.COSTLY)
        return self.reason.fault.mistake if is_poor and self.reason and self.reason.fault else None


@dataclass(frozen=True, eq=False)
class Debrief:
    """`lesson` is the turn that mattered most or, with no mistake made, that went best.

    It equals only itself, which makes it a cheap key for what is drawn from it.
    """

    game: Game
    review: Review
    turns: tuple[Graded, ...]
    lesson: Graded
    skill: int | None
    luck: int | None


def debrief_of(game: Game, review: Review) -> Debrief:
    turns = tuple(graded(game, number, turn) for number, turn in enumerate(review.turns))
    luck = None if game.rules.evil else luck_figure(review.luck)
    return Debrief(game, review, turns, lesson_of(turns), skill_figure(turns), luck)


def graded(game: Game, number: int, turn: Turn) -> Graded:
    spot = spot_in(game, number)
    reason = reason_for(spot, turn.row.guess, turn.best_guess) if needs_reason(turn) else None
    hinted = was_told_a_guess(game, number) and not turn.risk and turn.regret < HINTS_DOUBT
    return Graded(number, turn, spot, reason, hinted)


def lesson_of(turns: Sequence[Graded]) -> Graded:
    """Losing matters more than a slow win."""
    if mistakes := [each for each in turns if each.mistake]:
        return max(mistakes, key=gravity)
    return min(turns, key=plainness)


def gravity(each: Graded) -> tuple[float, float]:
    """A slight risk that won the game is not worth more than a wasted turn."""
    paid_off = is_win(each.turn.row.marks) and each.turn.risk < SLIGHT_RISK
    return 0 if paid_off else round(each.turn.risk, 6), each.turn.regret


def plainness(each: Graded) -> tuple[bool, bool, bool, int]:
    """A guess that the player had to think about is more worth praising than the opener."""
    routine = each.number == 0 or len(each.spot.words) <= 2
    return not was_a_choice(each), grade(each.turn) is Grade.GOOD, routine, each.number


def skill_figure(turns: Sequence[Graded]) -> int | None:
    scores = [score(each.turn) for each in turns if was_a_choice(each)]
    return round(TOP_SCORE * sum(scores) / len(scores)) if scores else None


def was_a_choice(each: Graded) -> bool:
    return not each.hinted and (each.guess,) not in each.spot.pools


def score(turn: Turn) -> float:
    return 1 if grade(turn) is Grade.BEST else max(0, 1 - turn.regret - RISK_WEIGHT * turn.risk)


def luck_figure(guesses_saved: float) -> int:
    """About the share of games that are less lucky."""
    return round(TOP_SCORE * (1 + erf(guesses_saved / USUAL_SPREAD / sqrt(2))) / 2)
