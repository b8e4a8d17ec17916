"""The settings that make one kind of game differ from another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.clues import Difficulty

LENGTHS = (4, 5, 6, 7, 8)
BOARD_COUNTS = (1, 2, 4, 8)
MOST_TRIES = 99


@dataclass(frozen=True)
class Rules:
    """`tries` is None when there is no limit. An `evil` answer dodges while the clues allow."""

    length: int = 5
    tries: int | None = 6
    difficulty: Difficulty = Difficulty.NORMAL
    boards: int = 1
    evil: bool = False


def usual_tries(length: int, boards: int, evil: bool) -> int | None:
    return None if evil else (5 if length == 4 else 6) + boards - 1


def checked(rules: Rules) -> Rules:
    """The same rules, unless they cannot be played."""
    for problem in (*out_of_range(rules), *clashes(rules)):
        raise BadInput(problem)
    return rules


def out_of_range(rules: Rules) -> Iterator[str]:
    if rules.boards not in BOARD_COUNTS:
        yield "A game has 1, 2, 4 or 8 boards."
    if rules.tries is not None and not rules.boards <= rules.tries <= MOST_TRIES:
        yield f"This game needs {rules.boards} to {MOST_TRIES} tries, not {rules.tries}."


def clashes(rules: Rules) -> Iterator[str]:
    if rules.boards > 1 and rules.evil:
        yield "Evil mode needs one board: several would all dodge to the same word."
    if rules.boards > 1 and rules.difficulty is not Difficulty.NORMAL:
        yield f"{rules.difficulty.value.title()} mode needs one board: no guess fits them all."


def mode_name(rules: Rules, daily: bool = False) -> str:
    """What sets a game apart, such as `Daily, 4 boards`. Statistics are kept by this name."""
    kinds = ["daily"] * daily + ["evil"] * rules.evil + list(sizes(rules))
    level = [] if rules.difficulty is Difficulty.NORMAL else [rules.difficulty.value]
    return (", ".join(kinds + unusual_tries(rules) + level) or "classic").capitalize()


def sizes(rules: Rules) -> Iterator[str]:
    if rules.length != 5:
        yield f"{rules.length} letters"
    if rules.boards != 1:
        yield f"{rules.boards} boards"


def unusual_tries(rules: Rules) -> list[str]:
    if rules.tries == usual_tries(rules.length, rules.boards, rules.evil):
        return []
    return [{None: "no limit", 1: "1 try"}.get(rules.tries, f"{rules.tries} tries")]


def reshaped(rules: Rules, length: int, boards: int, evil: bool) -> Rules:
    """Rules for another shape of game: its usual tries, and the difficulty if that still fits."""
    if (length, boards, evil) == (rules.length, rules.boards, rules.evil):
        return rules
    difficulty = rules.difficulty if boards == 1 else Difficulty.NORMAL
    return Rules(length, usual_tries(length, boards, evil), difficulty, boards, evil)


def rules_at(rules: Rules, difficulty: Difficulty) -> Rules:
    """Hard and strict mode need one board."""
    boards = rules.boards if difficulty is Difficulty.NORMAL else 1
    return replace(reshaped(rules, rules.length, boards, rules.evil), difficulty=difficulty)
