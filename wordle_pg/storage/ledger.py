"""results.txt: one line for each finished game, only ever appended to."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wordle_pg.storage.text import HEAD, decode, encoding_of
from wordle_pg.wordle_game.letters import fold
from wordle_pg.wordle_game.stats import Result

# What may stand between labels and values once a spreadsheet or a person has been at the file.
GAP = r"""[\s,;:|"']*"""
COUNT = r"(\d{1,3}(?:[,. ]\d{3}){1,3}|\d{1,12})(?:\.0+)?"
FIELDS = (
    *("date", r"(\w[\w/. ,:-]{4,28}\w)", "guesses", r"(\d{1,6})(?:\.0+)?"),
    *(r"win\s*/\s*los[es]", "(win|won|loss|lose|lost)"),
    *(r"wins\s+to\s+date", COUNT, r"losses\s+to\s+date", COUNT),
)
LINE = GAP + GAP.join(FIELDS) + GAP + r"\.?\x1a?"
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
LONGEST_LINE = 500


class Entry(NamedTuple):
    result: Result
    wins: int
    losses: int


class Ledger(NamedTuple):
    results: list[Result]
    unreadable: list[int]


class Addition(NamedTuple):
    """The exact bytes of a new line, and where in the file they belong."""

    offset: int
    data: bytes


def read_ledger(path: Path) -> Ledger:
    with opened(path) as file:
        lines = decode(file.read()).split("\n")
    results: list[Result] = []
    unreadable = []
    for number, line in enumerate(lines, start=1):
        if entry := read_line(line):
            results.append(entry.result)
        elif is_meant_as_result(line, at_top=not results):
            unreadable.append(number)
    return Ledger(results, unreadable)


def is_meant_as_result(line: str, at_top: bool) -> bool:
    """Blank lines, and a title above the first result, are not worth a warning."""
    return bool(re.search(r"(date|guesses)\s*:" if at_top else r"[^\s,;\"\x1a]", line.lower()))


def read_line(line: str) -> Entry | None:
    fields = re.fullmatch(LINE, fold(line).strip()) if len(line) < LONGEST_LINE else None
    if not fields or not is_date(fields[1]):
        return None
    wins, losses = (int(re.sub(r"\D", "", total)) for total in (fields[4], fields[5]))
    return Entry(Result(fields[3] in ("win", "won"), int(fields[2])), wins, losses)


@lru_cache(maxsize=64)
def is_date(text: str) -> bool:
    """No figure depends on the date, so the order of day and month need not be guessed."""
    named = [number for number, name in enumerate(MONTHS, start=1) if name in text]
    numbers = [*named, *map(int, re.findall(r"\d+", text))][:3]
    if len(numbers) < 3:
        return False
    a, b, c = numbers
    return any(exists(*order) for order in ((c, b, a), (c, a, b), (a, b, c), (b, a, c)))


def exists(year: int, month: int, day: int) -> bool:
    with suppress(ValueError, OverflowError):
        return bool(date(year or 2000, month, day))
    return False


def format_line(day: date, result: Result, before: Entry | None) -> str:
    wins = (before.wins if before else 0) + result.won
    losses = (before.losses if before else 0) + (not result.won)
    return (
        f"Date: {day:%d/%m/%Y}, Guesses: {result.guesses}, "
        f"Win/Lose: {'Win' if result.won else 'Loss'}, "
        f"Wins to date: {wins}, Losses to date: {losses}"
    )


def plan_addition(path: Path, day: date, result: Result) -> Addition:
    """The next line, in the file's own encoding and line ending. Only the file's ends are read."""
    with opened(path) as file:
        head = file.read(HEAD)
        size = file.seek(0, os.SEEK_END)
        encoding = encoding_of(head)
        lines = lines_backwards(file, size, encoding)
        unfinished_line = next(lines)
        before = read_line(unfinished_line) or next(filter(None, map(read_line, lines)), None)
    ending = line_ending(head.decode(encoding, errors="replace"))
    text = (ending if unfinished_line else "") + format_line(day, result, before) + ending
    return Addition(size, text.encode(encoding))


def lines_backwards(file: BinaryIO, size: int, encoding: str) -> Iterator[str]:
    """Lines from the last to the first, reading further back only when asked to."""
    span, seen = HEAD, 0
    while True:
        # A multiple of four never cuts a UTF-16 or UTF-32 unit in two.
        start = max(0, size - span) // 4 * 4
        file.seek(start)
        lines = decode(file.read(size - start), encoding).split("\n")[1 if start else 0 :]
        yield from lines[::-1][seen:]
        if start == 0:
            return
        span, seen = span * 8, len(lines)


def line_ending(text: str) -> str:
    found = re.search("\r\n|\n|\r(?=.)|\r$", text)
    return found[0] if found else os.linesep


def complete_addition(path: Path, addition: Addition) -> bool:
    """Write whatever part of the line is missing. False if the file changed since the plan."""
    with path.open("a+b", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(addition.offset)
        written = file.read(len(addition.data))
        if size < addition.offset or not addition.data.startswith(written):
            return False
        missing = addition.data[len(written) :]
        while missing:
            missing = missing[file.write(missing) :]
        os.fsync(file.fileno())
    return True


def opened(path: Path) -> BinaryIO:
    """A ledger that does not exist yet reads as an empty one."""
    try:
        return path.open("rb")
    except FileNotFoundError:
        return BytesIO()


def unreadable_note(numbers: list[int]) -> str | None:
    if not numbers:
        return None
    named = ", ".join(map(str, numbers[:10])) + (
        f" and {len(numbers) - 10} more" * (len(numbers) > 10)
    )
    return f"results.txt: skipped line{'s' * (len(numbers) > 1)} {named}, which cannot be read."
