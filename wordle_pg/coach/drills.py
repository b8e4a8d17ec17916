"""The day's next drill. The solver confirms that its tempting guess really is a poor one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from random import Random

from wordle_pg.coach.advising import advise
from wordle_pg.coach.openings import Cancelled, openers
from wordle_pg.coach.reviewing import judge
from wordle_pg.errors import BadInput
from wordle_pg.lessons.drills import (
    IDEAS,
    Drill,
    Exercise,
    Practice,
    Training,
    as_game,
    ideas_for,
    lures,
    positions,
)
from wordle_pg.lessons.habits import Habit, Mistake, dearest_habit, fault_of
from wordle_pg.lessons.spots import spot_in
from wordle_pg.solver.anytime import never
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game, objection_to
from wordle_pg.wordle_game.review import Judgement, is_poor
from wordle_pg.wordle_game.rules import Rules

POSITIONS_TRIED = 300
GLANCE = 0.05


def next_exercise(
    training: Training, rules: Rules, everyday: bool, cancelled: Cancelled = never
) -> Exercise | None:
    """The first of a day is the player's own if one is due. The same day deals the same drill."""
    practice, dearest = training.practice, dearest_habit(training.games)
    own = own_exercises(() if practice.ideas else training.due, everyday, cancelled)
    habit, opener = (dearest.habit, dearest.example.guess) if dearest else (None, "")
    if dearest and habit is Habit.OPENER and Mistake.OPENER not in practice.ideas:
        start = as_game(Drill(dearest.game.rules, ()), dearest.game.puzzle.words)
        own = chain(own, exercises(start, opener, everyday, cancelled))
    return next(chain(own, fresh_exercises(habit, practice, rules, everyday, cancelled)), None)


def own_exercises(due: Sequence[Drill], everyday: bool, cancelled: Cancelled) -> Iterator[Exercise]:
    for drill in due:
        # A later version may have stored one in a language that this one lacks.
        with suppress(BadInput):
            game = as_game(drill, built_in(drill.rules.length, drill.rules.language))
            for each in exercises(game, drill.played, everyday, cancelled):
                yield each._replace(drill=drill)


def exercises(
    game: Game | None, lure: str, everyday: bool, cancelled: Cancelled
) -> Iterator[Exercise]:
    """One, if there is such a position. With no lure, any word that is left tempts."""
    if game is None:
        return
    spot, words = spot_in(game, len(game.guesses)), game.puzzle.words
    lure, rows = lure or spot.words[0], game.clues[0]
    verdict = judge(
        words, game.rules, rows, lure, everyday=everyday, think=GLANCE, cancelled=cancelled
    )
    if verdict:
        yield Exercise(game, lure, verdict, fault_of(spot, lure, verdict))


def fresh_exercises(
    habit: Habit | None, practice: Practice, rules: Rules, everyday: bool, cancelled: Cancelled
) -> Iterator[Exercise]:
    words, dice = built_in(rules.length, rules.language), Random(repr(practice[:2]))
    opener = dice.choice(openers(words, rules, everyday, 0, cancelled)).guess
    for idea in ideas_for(habit, practice, rules):
        played_by = rules_for(idea, rules)
        for game in islice(positions(words, played_by, opener, dice), POSITIONS_TRIED):
            if cancelled():
                return
            yield from tempting(game, idea, dice, everyday, cancelled)


def rules_for(idea: Mistake, rules: Rules) -> Rules:
    """Hard mode would refuse most of the tempting guesses, and it has traps of its own."""
    if idea is Mistake.HARD_TRAP:
        return replace(rules, difficulty=Difficulty.HARD)
    is_free = idea.habit is not Habit.LETTERS
    return replace(rules, difficulty=Difficulty.NORMAL) if is_free else rules


def tempting(
    game: Game, idea: Mistake, dice: Random, everyday: bool, cancelled: Cancelled
) -> Iterator[Exercise]:
    spot = spot_in(game, len(game.guesses))
    if len(spot.words) not in IDEAS[idea]:
        return
    advice = advise(game.puzzle.words, game.rules, game.clues, 0, cancelled, everyday=everyday)
    for best in advice.suggestions[:1]:
        supposed = Judgement(best_guess=best.word, proven=False, regret=1)
        for lure in lures(spot, idea.habit, dice):
            if not objection_to(game, lure) and fault_of(spot, lure, supposed).mistake is idea:
                found = exercises(game, lure, everyday, cancelled)
                yield from (e for e in found if is_poor(e.verdict) and e.fault.mistake is idea)
