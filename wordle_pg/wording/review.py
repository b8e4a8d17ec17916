"""A review in a player's words."""

from typing import NamedTuple

from wordle_pg.wording.catalogue import _
from wordle_pg.wording.phrases import decimal, guess_count, number, word_count
from wordle_pg.wording.refusals import demanded
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.marks import is_win
from wordle_pg.wordle_game.review import Grade, Review, Turn, grade
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import split


class Balance(NamedTuple):
    """A review's totals in tenths of a guess, rounded so that they still add up."""

    par: float
    cost: float
    luck: float
    total: float


class Bar(NamedTuple):
    name: str
    label: str
    start: float
    end: float


def balance(review: Review) -> Balance:
    par, cost = round(review.par, 1), round(review.cost, 1)
    total = round(review.par + review.cost - review.luck, 1)
    return Balance(par, cost, round(par + cost - total, 1) + 0.0, total)


def summary(review: Review) -> str:
    """`Par 3.4. Your choices cost 0.3. Luck gave you 0.7.`"""
    par, cost, luck, _total = balance(review)
    choices = _("Your choices cost {cost}.") if cost else _("Your choices cost next to nothing.")
    fortune = _("Luck gave you {luck}.") if luck > 0 else _("Bad luck cost {luck}.")
    text = " ".join([_("Par {par}."), choices, fortune if luck else _("Luck was even.")])
    return text.format(par=decimal(par), cost=decimal(cost), luck=decimal(abs(luck)))


def conclusion(review: Review) -> str:
    if review.solved:
        return _("That makes your {guesses}.").format(guesses=guess_count(len(review.turns)))
    return _("You were on course for {total} guesses.").format(total=decimal(balance(review).total))


def explanation(rules: Rules) -> str:
    text = _("Par is how many guesses a perfect player needs on average.")
    dodging = _("An evil answer dodges, so expect the luck to be bad.")
    return f"{text} {dodging}" if rules.evil else text


def footnote() -> str:
    return _(
        "Figures are average guesses, as if tries had no limit. "
        "Proven: every other guess was ruled out. Best found: a still better one may exist."
    )


def grade_name(turn: Turn) -> str:
    return dict(zip(Grade, (_("Best"), _("Great"), _("Good"), _("Fair"), _("Costly"))))[grade(turn)]


def choice_note(turn: Turn) -> str:
    """What was better, by how much, and whether that is certain."""
    better = _("{word} would save {cost} guesses on average ({proof})")
    text = _("No guess was better ({proof})") if grade(turn) is Grade.BEST else better
    proof = _("proven") if turn.proven else _("best found")
    return text.format(word=capitals(turn.best_guess), cost=decimal(turn.cost, 2), proof=proof)


def reason_note(turn: Turn) -> str | None:
    """Why the better guess was better, where the worst case shows it."""
    best, yours = (most_left(word, turn) for word in (turn.best_guess, turn.row.guess))
    if turn.cost < 0.1 or best >= yours:
        return None
    return _("It leaves {words} at worst; yours could leave {count}").format(
        words=word_count(best), count=number(yours)
    )


def most_left(guess: str, turn: Turn) -> int:
    return max(map(len, split(guess, turn.words_before).values()))


def turn_notes(turn: Turn) -> list[str]:
    return [note for note in (choice_note(turn), reason_note(turn), luck_note(turn)) if note]


def luck_note(turn: Turn) -> str:
    if abs(turn.luck) < 0.005:
        return _("No luck involved")
    names = (_("Very unlucky"), _("Unlucky"), _("Average luck"), _("Lucky"), _("Very lucky"))
    name = names[sum(turn.luck >= limit for limit in (-0.6, -0.2, 0.2, 0.6))]
    saved, cost = _("{luck}: the clue saved {amount}"), _("{luck}: the clue cost {amount}")
    return (saved if turn.luck > 0 else cost).format(luck=name, amount=decimal(abs(turn.luck), 2))


def narrowing(turn: Turn) -> str:
    won, left = _("{words}, then solved"), _("{words}, then {count} left")
    text = won if is_win(turn.row.marks) else left
    before, after = word_count(len(turn.words_before)), number(len(turn.words_after))
    return text.format(words=before, count=after)


def ignored_note(turn: Turn) -> str | None:
    """Leaving a clue aside can be the best play, and then the player should hear that."""
    if turn.ignored is None:
        return None
    wise = turn.cost < 0.1 or turn.best_guess not in turn.words_before
    text = (
        _("Ignored a clue, as good play may here: {clue}") if wise else _("Ignored a clue: {clue}")
    )
    return text.format(clue=demanded(turn.ignored))


def steps(review: Review) -> list[Bar]:
    """From par to the guesses taken, as bars that each begin where the last one ended."""
    par, cost, luck, total = balance(review)
    choices = Bar(_("Choices"), f"+{cost:.1f}", par, par + cost)
    fortune = Bar(luck_name(luck), f"{0.0 - luck:+.1f}", par + cost, total)
    result = Bar(_("You") if review.solved else _("On course"), f"{total:g}", 0, total)
    return [Bar(_("Par"), f"{par:.1f}", 0, par), choices, fortune, result]


def luck_name(luck: float) -> str:
    """Good luck takes guesses off, so the name is needed to explain the sign."""
    return _("Good luck") if luck > 0 else _("Bad luck") if luck < 0 else _("Luck")
