"""The details of a review: par, what each guess cost, and luck."""

from typing import NamedTuple

from wordle_pg.lessons.debrief import Graded
from wordle_pg.wording import _
from wordle_pg.wording.phrases import decimal
from wordle_pg.wording.review import luck_note
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.review import Review
from wordle_pg.wordle_game.rules import Rules


class Bar(NamedTuple):
    name: str
    label: str
    start: float
    end: float


def steps(game: Game, review: Review) -> list[Bar]:
    """From par to the guesses taken, as bars that each begin where the last one ended.

    They are in tenths of a guess, rounded so that they still add up.
    """
    par, cost = round(review.par, 1), round(review.cost, 1)
    total = round(review.par + review.cost - review.luck, 1)
    change = round(total - par - cost, 1)
    name = _("Good luck") if change < 0 else _("Bad luck") if change else _("Luck")
    luck = Bar(name, signed(change), par + cost, total)
    result = _("You") if game.status is Status.WON else _("On course")
    return [
        Bar(_("Par"), decimal(par), 0, par),
        Bar(_("Choices"), signed(cost), par, par + cost),
        *([] if game.rules.evil else [luck]),
        Bar(result, decimal(total), 0, total),
    ]


def signed(figure: float) -> str:
    return ("-" if figure < 0 else "+") + decimal(abs(figure))


def explanation(rules: Rules) -> str:
    if rules.evil:
        return _("Par is the shortest win that I found. An evil answer leaves nothing to luck.")
    if rules.boards > 1:
        return _("With several boards, par and the costs are estimates.")
    return _("Par is how many guesses a perfect player needs on average, with no limit on tries.")


def turn_figures(game: Game, each: Graded) -> str:
    turn = each.turn
    text = _("{guess}: cost {cost}, best guess {best} ({proof})").format(
        guess=capitals(each.guess),
        cost=decimal(turn.cost, 2),
        best=capitals(turn.best_guess),
        proof=_("proven") if turn.proven else _("best found"),
    )
    return text if game.rules.evil else f"{text} · {luck_note(each)}"


def bot_heading() -> str:
    return _("How the bot would have played")
