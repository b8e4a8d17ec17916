"""A review in a player's words."""

from typing import NamedTuple

from wordle_pg.wordle_game.marks import is_win
from wordle_pg.wordle_game.review import Review, Turn
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.verdicts import counted
from wordle_pg.wordle_game.words import split

GRADES = ((0.005, "Best"), (0.1, "Great"), (0.25, "Good"), (0.5, "Fair"), (float("inf"), "Costly"))
LUCK = ((-0.6, "Very unlucky"), (-0.2, "Unlucky"), (0.2, "Average luck"), (0.6, "Lucky"))
FOOTNOTE = (
    "Figures are average guesses, as if tries had no limit. "
    "Proven: every other guess was ruled out. Best found: a still better one may exist."
)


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
    """`Par 3.4. Your choices cost 0.3, luck gave you 0.7.`"""
    par, cost, luck, _ = balance(review)
    choices = f"cost {cost:.1f}" if cost else f"cost {'next to ' * (review.cost >= 0.005)}nothing"
    fortune = f"luck gave you {luck:.1f}" if luck > 0 else f"bad luck cost {-luck:.1f}"
    return f"Par {par:.1f}. Your choices {choices}, {fortune if luck else 'and luck was even'}."


def conclusion(review: Review) -> str:
    if solved(review):
        return f"That makes your {counted(len(review.turns), 'guess', 'guesses')}."
    return f"You were on course for {balance(review).total:.1f} guesses."


def explanation(rules: Rules) -> str:
    dodging = " An evil answer dodges, so expect the luck to be bad." * rules.evil
    return f"Par is how many guesses a perfect player needs on average.{dodging}"


def solved(review: Review) -> bool:
    return bool(review.turns) and is_win(review.turns[-1].row.marks)


def grade(turn: Turn) -> str:
    return next(name for limit, name in GRADES if turn.cost < limit)


def is_best(turn: Turn) -> bool:
    return turn.cost < GRADES[0][0]


def choice_note(turn: Turn) -> str:
    """What was better, by how much, and whether that is certain."""
    better = f"{turn.best_guess.upper()} would save {turn.cost:.2f} guesses on average"
    proof = "proven" if turn.proven else "best found"
    return f"{'No guess was better' if is_best(turn) else better} ({proof})"


def reason_note(turn: Turn) -> str | None:
    """Why the better guess was better, where the worst case shows it."""
    best, yours = (most_left(word, turn) for word in (turn.best_guess, turn.row.guess))
    if turn.cost < 0.1 or best >= yours:
        return None
    return f"It leaves {counted(best, 'word')} at worst; yours could leave {yours:,}"


def most_left(guess: str, turn: Turn) -> int:
    return max(map(len, split(guess, turn.words_before).values()))


def turn_notes(turn: Turn) -> list[str]:
    return [note for note in (choice_note(turn), reason_note(turn), luck_note(turn)) if note]


def luck_note(turn: Turn) -> str:
    name = next((name for limit, name in LUCK if turn.luck < limit), "Very lucky")
    if abs(turn.luck) < 0.005:
        return "No luck involved"
    return f"{name}: the clue {'saved' if turn.luck > 0 else 'cost'} {abs(turn.luck):.2f}"


def narrowing(turn: Turn) -> str:
    before = counted(len(turn.words_before), "word")
    after = "solved" if is_win(turn.row.marks) else f"{len(turn.words_after):,} left"
    return f"{before}, then {after}"


def ignored_note(turn: Turn) -> str | None:
    """Leaving a clue aside can be the best play, and then the player should hear that."""
    if turn.ignored is None:
        return None
    clue = turn.ignored.replace("Guess must contain", "The word has").replace("The", "the")
    wise = turn.cost < 0.1 or turn.best_guess not in turn.words_before
    return f"Ignored a clue{', as good play may here' * wise}: {clue}"


def steps(review: Review) -> list[Bar]:
    """From par to the guesses taken, as bars that each begin where the last one ended."""
    par, cost, luck, total = balance(review)
    choices = Bar("Choices", f"+{cost:.1f}", par, par + cost)
    fortune = Bar(luck_name(luck), f"{0.0 - luck:+.1f}", par + cost, total)
    result = Bar("You" if solved(review) else "On course", f"{total:g}", 0, total)
    return [Bar("Par", f"{par:.1f}", 0, par), choices, fortune, result]


def luck_name(luck: float) -> str:
    """Good luck takes guesses off, so the name is needed to explain the sign."""
    return "Good luck" if luck > 0 else "Bad luck" if luck < 0 else "Luck"
