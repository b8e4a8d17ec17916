"""The kinds of game that statistics keep apart."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules, has_usual_tries


class Kind(Enum):
    CLASSIC = "classic"
    DAILY = "daily"


class Mode(NamedTuple):
    kind: Kind
    rules: Rules


def mode_id(mode: Mode) -> str:
    """Such as `Daily, 4 boards`. It is stored, so it never changes and is never shown."""
    traits = [*kind_ids(mode), *size_ids(mode.rules), *limit_ids(mode.rules)]
    return (", ".join(traits) or Kind.CLASSIC.value).capitalize()


def kind_ids(mode: Mode) -> Iterator[str]:
    if mode.kind is not Kind.CLASSIC:
        yield mode.kind.value
    if mode.rules.evil:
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
