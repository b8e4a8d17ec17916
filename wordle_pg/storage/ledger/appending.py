"""Adding a line to results.txt, in the file's own encoding and line ending."""

import os
import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_pg.storage.ledger.lines import Entry, format_line, read_line
from wordle_pg.storage.ledger.reading import contents, lines_of
from wordle_pg.storage.text import encoding_of
from wordle_pg.wordle_game.stats import Result


class Addition(NamedTuple):
    """The exact bytes of a new line, and where in the file they belong."""

    offset: int
    data: bytes


def plan_addition(path: Path, day: date, result: Result) -> Addition:
    data = contents(path)
    encoding = encoding_to_continue(data[: len(data) // 4 * 4] or data)
    # After a character that was cut short, every later one would be misread.
    padding = bytes(-len(data) % len(" ".encode(encoding)))
    lines = lines_of(data + padding)
    before = next(filter(None, map(read_line, reversed(lines))), Entry(result, 0, 0))
    entry = Entry(result, before.wins + result.won, before.losses + (not result.won))
    ending = line_ending(data.decode(encoding, errors="replace"))
    text = (ending if lines[-1] else "") + format_line(day, entry) + ending
    return Addition(len(data), padding + text.encode(encoding))


def encoding_to_continue(data: bytes) -> str:
    """Plain `utf-16` would write a second byte order mark, and in this computer's order."""
    encoding = encoding_of(data).removesuffix("-sig")
    if encoding not in ("utf-16", "utf-32"):
        return encoding
    big = f"{encoding}-be"
    return big if data.startswith("\ufeff".encode(big)) else f"{encoding}-le"


def line_ending(text: str) -> str:
    found = re.search("\r\n|\n|\r", text)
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
