"""Text that both front ends show."""

from datetime import date

from wordle_pg.app.state import State
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import dailies_for, daily_streak
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT
from wordle_pg.wordle_game.rules import Rules, sizes
from wordle_pg.wordle_game.verdicts import counted
from wordle_pg.wordle_game.words import Definition

MEANINGS = {
    CORRECT: "right letter, right place",
    PRESENT: "in the word, but elsewhere",
    ABSENT: "not in the word",
}
COMMAND_RULE = "A full row is always a guess; a leading / always makes a command."
DIFFICULTIES = {
    Difficulty.NORMAL: "Any word in the list is a guess.",
    Difficulty.HARD: "Hard mode: placed letters stay, and found letters must be used.",
    Difficulty.STRICT: "Strict mode: every guess must fit every clue so far.",
}


def goal(rules: Rules) -> str:
    several = f"all {rules.boards} words of {rules.length} letters"
    target = f"the {rules.length}-letter word" if rules.boards == 1 else several
    limit = f" in {counted(rules.tries, 'try', 'tries')}" if rules.tries else ""
    dodging = " It dodges for as long as the clues allow." * rules.evil
    return f"Guess {target}{limit}.{dodging}"


def definition_line(definition: Definition) -> str:
    base = "" if definition.base == definition.word else f", from {definition.base}"
    return f"({definition.part}{base}) {definition.meaning}"


def streak(state: State, rules: Rules) -> int:
    return daily_streak(dailies_for(rules, state.shelf.dailies), state.today)


def streak_line(state: State, rules: Rules) -> str:
    return f"Daily streak{shape_note(rules)}: {streak(state, rules)}"


def shape_note(rules: Rules) -> str:
    """Says which daily is meant, unless it is the usual one."""
    shape = ", ".join(sizes(rules))
    return f" ({shape})" if shape else ""


def countdown(seconds: float) -> str:
    return f"Next puzzle in {clock(seconds)}"


def clock(seconds: float) -> str:
    minutes, second = divmod(max(0, int(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def long_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
