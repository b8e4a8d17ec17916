"""One line of results.txt: as the game writes it, and as people and spreadsheets leave it."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.stats import Result

GAP = r"""[\s,;:|"']*"""
WHOLE = r"(?:\.0+)?(?!\w|\.\d)"
TOTAL = r"(\d{1,3}(?:[,. ]\d{3}){1,3}|\d{1,12})" + WHOLE
VALUES = {
    "date": r"(\w[\w/. ,:-]{4,28}\w)",
    "guesses": r"(\d{1,6})" + WHOLE,
    "win/lose": r"(win|won|loss|lose|lost)\b",
    "winstodate": TOTAL,
    "lossestodate": TOTAL,
}
LABEL = r"(wins\s+to\s+date|losses\s+to\s+date|win\s*/\s*los[es]|guesses|date)"
UNLABELLED = GAP + r"""[\s"']*[,;|\t][\s"']*""".join(VALUES.values()) + GAP
AS_WRITTEN = (
    r"date: ([\d/]{10}), guesses: (\d{1,6}), win/lose: (win|loss), "
    r"wins to date: (\d{1,12}), losses to date: (\d{1,12})"
)
SIGNS_OF_A_RESULT = (
    r"""(date|guesses)["'\s]*:|\d\W+(win|won|loss|lose|lost)\W+\d|\d[/.-]\d+[/.-]\d+\W+\d+[,;\t]"""
)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
LONGEST_LINE = 500


class Entry(NamedTuple):
    result: Result
    wins: int
    losses: int
    day: date


def format_line(entry: Entry) -> str:
    return (
        f"Date: {entry.day:%d/%m/%Y}, Guesses: {entry.result.guesses}, "
        f"Win/Lose: {'Win' if entry.result.won else 'Loss'}, "
        f"Wins to date: {entry.wins}, Losses to date: {entry.losses}"
    )


def read_line(line: str) -> Entry | None:
    values = values_in(fold(line).strip()) if len(line) < LONGEST_LINE else None
    if not values or not (day := date_in(values[0])):
        return None
    wins, losses = (int(re.sub(r"\D", "", total)) for total in values[3:])
    return Entry(Result(values[2] in ("win", "won"), int(values[1])), wins, losses, day)


def values_in(line: str) -> tuple[str, ...] | None:
    whole = re.fullmatch(AS_WRITTEN, line) or re.fullmatch(UNLABELLED, line)
    return whole.groups() if whole else labelled_values(line)


def labelled_values(line: str) -> tuple[str, ...] | None:
    """The fields may come in any order, and a remark after them, but each of them just once."""
    before, *pieces = re.split(LABEL, line)
    labels = ["".join(label.split()).replace("/loss", "/lose") for label in pieces[::2]]
    found = [
        (label, value[1])
        for label, text in zip(labels, pieces[1::2])
        if (value := re.match(GAP + VALUES[label], text)) and (label != "date" or date_in(value[1]))
    ]
    if not re.fullmatch(GAP, before) or sorted(label for label, _ in found) != sorted(VALUES):
        return None
    return tuple(map(dict(found).__getitem__, VALUES))


def is_blank(line: str) -> bool:
    return not re.search(r"[^\s,;\"\x1a]", line)


def could_be_title(line: str) -> bool:
    return not re.search(SIGNS_OF_A_RESULT, line[:LONGEST_LINE].lower())


@lru_cache(maxsize=64)
def date_in(text: str) -> date | None:
    """The day comes first if it can. No figure depends on the date, only a restore's matching."""
    named = [number for number, name in enumerate(MONTHS, start=1) if name in text]
    numbers = [*named, *map(int, re.findall(r"\d+", text))][:3]
    if len(numbers) < 3:
        return None
    a, b, c = numbers
    orders = ((c, a, b), (b, a, c)) if named else ((c, b, a), (c, a, b), (a, b, c), (b, a, c))
    return next(filter(None, (existing(*order) for order in orders)), None)


def existing(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError, OverflowError):
        return date(year + 2000 if year < 100 else year, month, day)
    return None
