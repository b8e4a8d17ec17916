"""The kinds of game that statistics keep apart."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules, has_usual_tries, usual_tries


class Kind(Enum):
    """The values are stored. Only the real daily, played on its day, is `DAILY`."""

    CLASSIC = "classic"
    DAILY = "daily"
    PAST_DAILY = "past_daily"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    OWN_LIST = "own_list"
    ELSEWHERE = "elsewhere"


class Mode(NamedTuple):
    kind: Kind
    rules: Rules


def scope_of(mode: Mode) -> Mode:
    """What it counts under. A day has one puzzle, whatever its difficulty, so dailies are one."""
    is_daily = mode.kind in (Kind.DAILY, Kind.PAST_DAILY)
    return Mode(mode.kind, daily_rules(mode.rules)) if is_daily else mode


def daily_rules(rules: Rules) -> Rules:
    """Each language, length and number of boards has its own daily, and so its own streak."""
    tries = usual_tries(rules.length, rules.boards, evil=False)
    return Rules(rules.length, tries, boards=rules.boards, language=rules.language)


def has_extra_tries(rules: Rules) -> bool:
    return rules.tries is None or rules.tries > (daily_rules(rules).tries or 0)


def mode_id(rules: Rules, daily: bool) -> str:
    """Such as `Daily, 4 boards`. It is stored, so it never changes and is never shown."""
    traits = [*kind_ids(rules, daily), *size_ids(rules), *limit_ids(rules)]
    return (", ".join(traits) or Kind.CLASSIC.value).capitalize()


def kind_ids(rules: Rules, daily: bool) -> Iterator[str]:
    if daily:
        yield "daily"
    if rules.evil:
        yield "evil"


def size_ids(rules: Rules) -> Iterator[str]:
    if rules.length != 5:
        yield f"{rules.length} letters"
    if rules.boards != 1:
        yield f"{rules.boards} boards"


def limit_ids(rules: Rules) -> Iterator[str]:
    if not has_usual_tries(rules):
        yield {None: "no limit", 1: "1 try"}.get(rules.tries, f"{rules.tries} tries")
    if rules.difficulty is not Difficulty.NORMAL:
        yield rules.difficulty.value
