"""A game on the screen: the one in play, or a past one that is being looked at."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from wordle_pg.app.effects import Copy, Define, Effect, Load, Save, SaveReview
from wordle_pg.app.jobs import AdviceJob, ReviewJob
from wordle_pg.app.messages import (
    ChallengeMade,
    Defined,
    Followed,
    Message,
    Passage,
    Pasted,
    Pressed,
    Solved,
    Submitted,
    Typed,
)
from wordle_pg.app.screens.screen import (
    Context,
    Reaction,
    Screen,
    Tableau,
    backed_out,
    submitted,
    usual_update,
)
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.share import share_text
from wordle_pg.wordle_game.advice import Advice
from wordle_pg.wordle_game.challenge import challenge_code
from wordle_pg.wordle_game.game import Game, give_up, play
from wordle_pg.wordle_game.hints import hint_step, take_hint
from wordle_pg.wordle_game.refusals import Objection, Refused
from wordle_pg.wordle_game.review import Review
from wordle_pg.wordle_game.words import Definition

if TYPE_CHECKING:
    from wordle_pg.wordle_game.courses import Course


class Reviewing(NamedTuple):
    """The game's aside. `listed` is the number of the list of words left that is spelled out."""

    listed: int | None = None


@dataclass(frozen=True)
class GameScreen(Screen):
    name = "game"
    game: Game
    past: bool = False
    advice: Advice | None = None
    review: Review | None = None
    definitions: tuple[Definition, ...] = ()
    course: "Course | None" = None

    @property
    def tableau(self) -> Tableau:
        game = self.game
        return Tableau(game.id, game.rules, game.alphabet, game.clues, game.over)

    def update(self, message: Message, context: Context) -> Reaction:
        return update(self, message, context)


def update(screen: GameScreen, message: Message, context: Context) -> Reaction:
    game = screen.game
    match message:
        case Passage.ARRIVED:
            return arrived(screen)
        case Pressed.ENTER if not screen.entry:
            return bare_enter(screen)
        case Typed() if screen.aside is not None:
            return usual_update(replace(screen, aside=None), message)
        case Pasted(text) if len(text.split()) > 1 and not text.lstrip().startswith("/"):
            raise BadInput(_("There is no challenge code in what was pasted"))
        case Submitted(text):
            return submitted(screen, text, lambda word: moved(screen, play(game, word)))
        case Order(Command.GIVEUP):
            return moved(replace(screen, entry=""), give_up(unfinished(game)))
        case Order(Command.HINT):
            return hinted(screen)
        case Order(Command.REVIEW):
            return reviewing(screen)
        case Order(Command.SHARE):
            text = share_text(finished(game), context.settings.dark, context.settings.colour_blind)
            return screen, [Copy(text, _("Result copied"))]
        case Order(Command.CHALLENGE) if game.over:
            return screen, [ChallengeMade(challenge_code(game.puzzle))]
        case Order(Command.CHALLENGE):
            raise BadInput(_("Give a word, or finish this game first"))
        case Defined(game.id, definitions):
            return replace(screen, definitions=definitions), []
        case Followed(game.id, course):
            return replace(screen, course=course), []
        case Solved(finding=Advice() as advice):
            return replace(screen, advice=advice), []
        case Solved(finding=Review() as review):
            saves = review.final and review.turns
            return replace(screen, review=review), [
                SaveReview(game.id, review.cost)
            ] if saves else []
    return usual_update(screen, message)


def arrived(screen: GameScreen) -> Reaction:
    """A past game opens with its review."""
    after, sent = reviewing(screen) if screen.past and screen.game.guesses else (screen, [])
    return after, [
        *sent,
        *ending_loads(screen.game),
        *([] if screen.past else following(screen.game)),
    ]


def bare_enter(screen: GameScreen) -> Reaction:
    if screen.aside is not None or screen.past:
        return backed_out(screen)
    is_double_enter = screen.game.guesses and not screen.game.over
    return screen, [] if is_double_enter else [Submitted("")]


def moved(screen: GameScreen, game: Game) -> Reaction:
    """After a guess or giving up. The game is recorded now, not when its flip ends."""
    after = replace(screen, game=game, advice=None, job=None)
    return after, [Save(game), *ending_loads(game), *following(game)]


def following(game: Game) -> list[Effect]:
    """A game of the player's own words may count towards a saved list."""
    if not game.puzzle.words.name:
        return []
    from wordle_pg.app.list_errands import FollowList

    return [FollowList(game)]


def ending_loads(game: Game) -> list[Effect]:
    """What the end of a game shows: a daily's streak or the way back, and the definition."""
    if not game.over:
        return []
    return [Load.SHELF if game.puzzle.day else Load.UNFINISHED, Define(game)]


def reviewing(screen: GameScreen) -> Reaction:
    if not finished(screen.game).guesses:
        raise BadInput(_("There is no guess to review"))
    needs_solver = screen.game.rules.boards == 1 and screen.review is None
    job = ReviewJob(screen.game) if needs_solver else screen.job
    return replace(screen, aside=Reviewing(), job=job), []


def hinted(screen: GameScreen) -> Reaction:
    """A request while the solver is still at work would cost a hint that was never seen."""
    if screen.thinking and not screen.game.over:
        return screen, []
    game = take_hint(unfinished(screen.game))
    needs_solver = hint_step(game) > 1 and screen.advice is None
    job = AdviceJob(game.puzzle.words, game.rules, game.clues) if needs_solver else None
    return replace(screen, game=game, job=job), [Save(game)]


def finished(game: Game) -> Game:
    if not game.over:
        raise BadInput(_("Finish the game first"))
    return game


def unfinished(game: Game) -> Game:
    if game.over:
        raise Refused(Objection.GAME_OVER)
    return game
