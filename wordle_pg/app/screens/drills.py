"""Drills: find a good guess in a position that went wrong before."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wordle_pg.app.effects import DiskEffect, JudgeJob, ReviewJob, SaveReview
from wordle_pg.app.messages import Arrived, Click, Enter, GoBack, Solved, Submitted
from wordle_pg.app.screens import (
    BoardView,
    Context,
    Reaction,
    Screen,
    submitted,
    usual_update,
)
from wordle_pg.input_handler import Command, Order
from wordle_pg.lessons.debrief import Debrief, debrief_of
from wordle_pg.lessons.drills import Drill, is_right, rescheduled
from wordle_pg.lessons.spots import Spot, spot_in
from wordle_pg.values import Effect, Message
from wordle_pg.wordle_game.game import Game, play
from wordle_pg.wordle_game.review import Judgement, Review

SHOWN = "the verdict"


class KeepLessons(DiskEffect):
    debrief: Debrief


class KeepDrill(DiskEffect):
    drill: Drill


class FindDrills(DiskEffect):
    """Answered by `DrillsFound`."""

    language: str


class Exercise(NamedTuple):
    drill: Drill
    game: Game


class DrillsFound(Message):
    """Those that are due, the player's own first; and the latest games that had no review."""

    exercises: tuple[Exercise, ...]
    unreviewed: tuple[Game, ...]


def keeping(debrief: Debrief) -> list[Effect]:
    figures = SaveReview(debrief.game.id, debrief.review.cost, debrief.skill, debrief.luck)
    return [figures, KeepLessons(debrief)] if debrief.review.final else []


class NextDrill(Click): ...


class DrillScreen(Screen):
    """`exercises` is None until they have been fetched, and its first is the one shown.

    `verdict` is on `guess`. Once the drill is `scored`, further tries change nothing stored.
    The `unreviewed` games are reviewed while the player thinks, and may bring more drills.
    """

    name = "drills"
    exercises: tuple[Exercise, ...] | None = None
    unreviewed: tuple[Game, ...] = ()
    guess: str = ""
    verdict: Judgement | None = None
    revealed: bool = False
    scored: bool = False
    right: int = 0
    done: int = 0

    @property
    def exercise(self) -> Exercise | None:
        return self.exercises[0] if self.exercises and not self.is_looking else None

    @property
    def is_looking(self) -> bool:
        """The player's own mistakes come before the classics, so those wait for the reviews."""
        own = any(each.drill.played for each in self.exercises or ())
        return self.exercises is None or (bool(self.unreviewed) and not own and not self.done)

    @property
    def spot(self) -> Spot:
        assert self.exercise
        return spot_in(self.exercise.game, len(self.exercise.game.guesses))

    @property
    def is_settled(self) -> bool:
        return self.verdict is not None and (self.revealed or is_right(self.verdict))

    @property
    def thinking(self) -> bool:
        return isinstance(self.job, JudgeJob) or (self.is_looking and self.job is not None)

    @property
    def board_view(self) -> BoardView:
        if not self.exercise:
            return BoardView(self.name, over=True)
        game = self.exercise.game
        # Only the next row is of interest, which leaves room for the question.
        rules = replace(game.rules, tries=len(game.guesses) + 1)
        return BoardView(game.id, rules, game.alphabet, game.clues)

    def update(self, message: Message, context: Context) -> Reaction:
        screen, sent = update(self, message, context)
        assert isinstance(screen, DrillScreen)
        return reviewing_meanwhile(screen, context), sent


def update(screen: DrillScreen, message: Message, context: Context) -> Reaction:
    match message:
        case Arrived():
            return screen, [FindDrills(context.settings.language)]
        case DrillsFound(exercises, unreviewed):
            return found(screen, exercises, unreviewed), []
        case Solved(ReviewJob(game), Review() as review):
            return screen, [*keeping(debrief_of(game, review))]
        case Solved(ReviewJob(), None):
            return screen, [FindDrills(context.settings.language)]
        case Solved(JudgeJob(), Judgement() as verdict):
            return judged(screen, verdict, context.today)
        case NextDrill() | Order(Command.DRILL):
            return next_drill(screen), []
        case Enter() | Submitted("") if not screen.entry:
            return bare_enter(screen)
        case Submitted(text):
            return submitted(screen, text, lambda word: tried(screen, word, context))
        case Order(Command.HINT | Command.GIVEUP) if screen.exercise:
            return answer_asked(screen, context)
    return usual_update(screen, message)


def found(screen: DrillScreen, due: tuple[Exercise, ...], games: tuple[Game, ...]) -> DrillScreen:
    """They are fetched again after each review. The drill that is on the screen stays there."""
    shown = (screen.exercise,) if screen.exercise else ()
    others = tuple(each for each in due if not shown or each.game.id != shown[0].game.id)
    unreviewed = games if screen.exercises is None else screen.unreviewed[1:]
    job = screen.job if isinstance(screen.job, JudgeJob) else None
    return replace(screen, exercises=(*shown, *others), unreviewed=unreviewed, job=job)


def reviewing_meanwhile(screen: DrillScreen, context: Context) -> DrillScreen:
    if screen.job or not screen.unreviewed:
        return screen
    return replace(screen, job=ReviewJob(screen.unreviewed[0], context.settings.everyday))


def bare_enter(screen: DrillScreen) -> Reaction:
    if screen.is_settled:
        return next_drill(screen), []
    is_finished = not screen.exercise and not screen.is_looking
    return replace(screen, aside=None), [GoBack()] if is_finished else []


def tried(screen: DrillScreen, word: str, context: Context) -> Reaction:
    assert screen.exercise
    play(screen.exercise.game, word)  # It is refused as it would have been in the game.
    return judging(screen, word, context), []


def judging(screen: DrillScreen, word: str, context: Context) -> DrillScreen:
    assert screen.exercise
    game = screen.exercise.game
    job = JudgeJob(game.puzzle.words, game.rules, game.clues[0], word, context.settings.everyday)
    return replace(screen, guess=word, verdict=None, aside=None, job=job)


def answer_asked(screen: DrillScreen, context: Context) -> Reaction:
    """The best guess is shown against the latest try, or else against the guess of the game."""
    assert screen.exercise
    played, screen = screen.exercise.drill.played, replace(screen, revealed=True, entry="")
    if screen.verdict:
        return replace(screen, aside=SHOWN), []
    return judging(screen, screen.guess or played or screen.spot.words[0], context), []


def judged(screen: DrillScreen, verdict: Judgement, today: date) -> Reaction:
    assert screen.exercise
    after = replace(screen, verdict=verdict, aside=SHOWN, job=None, scored=True)
    if screen.scored:
        return after, []
    right = is_right(verdict) and not screen.revealed
    drill = rescheduled(screen.exercise.drill, right, today)
    return replace(after, right=screen.right + right, done=screen.done + 1), [KeepDrill(drill)]


def next_drill(screen: DrillScreen) -> DrillScreen:
    if not screen.exercise or not screen.exercises:
        return screen
    return DrillScreen(
        screen.exercises[1:], screen.unreviewed, right=screen.right, done=screen.done
    )
