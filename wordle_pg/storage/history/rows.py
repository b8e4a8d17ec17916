"""What a stored game's row means. One that makes no sense raises `Damaged`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from operator import itemgetter
from sqlite3 import Row

from wordle_pg.storage.history.connection import Damaged
from wordle_pg.storage.word_lists import language_of, languages
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, checked
from wordle_pg.wordle_game.stats import PastGame, Result

NOTHING = type(None)
UNTOUCHED = "status = 'playing' AND guesses = '' AND hints = ''"
TEXTS = "id status mode difficulty answers guesses hints dealt_on played_on kind language"
TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(TEXTS.split(), (str,)),
    **dict.fromkeys(("touched", "length", "boards", "evil", "gave_up"), (int,)),
    **dict.fromkeys(("tries", "skill", "luck"), (int, NOTHING)),
    **dict.fromkeys(("day", "word_list"), (str, NOTHING)),
    "cost": (float, NOTHING),
}
MODE_COLUMNS = itemgetter("kind", "length", "tries", "difficulty", "boards", "evil", "language")
TYPED_COLUMNS = itemgetter(*TYPES)


def expect(truth: object) -> None:
    if not truth:
        raise Damaged


@contextmanager
def parsing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Damaged from error


def past_game(row: Row) -> PastGame:
    """Every use of a game's row comes through here, so that all agree on which rows are bad."""
    expect(all(map(isinstance, TYPED_COLUMNS(row), TYPES.values())))
    with parsing():
        mode = mode_of(*MODE_COLUMNS(row))
        day = date.fromisoformat(row["day"]) if row["day"] else None
        played_on, _ = map(date.fromisoformat, (row["played_on"], row["dealt_on"]))
    answers, guesses = tuple(row["answers"].split()), row["guesses"].split()
    expect(len(answers) == mode.rules.boards and status_of(row).value == row["status"])
    expect(all(len(word) == mode.rules.length and word.isalpha() for word in (*answers, *guesses)))
    expect(all(hint.isdecimal() for hint in row["hints"].split()))
    expect(day or mode.kind not in (Kind.DAILY, Kind.PAST_DAILY))
    expect(row["word_list"] or has_built_in_list(mode.rules))
    expect(abs(row["cost"] or 0) < 1000)
    result = Result(row["status"] == Status.WON.value, len(guesses))
    marks = row["cost"], row["skill"], row["luck"]
    return PastGame(row["id"], mode, played_on, result, answers, *marks, day, tuple(guesses))


@lru_cache(maxsize=64)
def mode_of(
    kind: str, length: int, tries: int | None, level: str, boards: int, evil: int, language: str
) -> Mode:
    expect(language.isalpha())
    rules = Rules(length, tries, Difficulty(level), boards, bool(evil), language)
    return Mode(Kind(kind), checked(rules))


def status_of(row: Row) -> Status:
    guesses = row["guesses"].split()
    if set(row["answers"].split()).issubset(guesses):
        return Status.WON
    expect(row["tries"] is None or len(guesses) <= row["tries"])
    return Status.LOST if row["gave_up"] or len(guesses) == row["tries"] else Status.PLAYING


def has_built_in_list(rules: Rules) -> bool:
    return is_language(rules.language) and rules.length in language_of(rules.language).lengths


def is_language(code: str) -> bool:
    return code == "en" or any(language.code == code for language in languages())
