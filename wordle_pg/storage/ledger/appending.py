"""Adding a line to results.txt, in the file's own encoding and line ending."""

import os
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_pg.storage.ledger.lines import Entry, format_line
from wordle_pg.storage.ledger.summary import Summary, padding, with_result
from wordle_pg.wordle_game.stats import Result


class Addition(NamedTuple):
    """The exact bytes of a new line, and where in the file they belong."""

    offset: int
    data: bytes


def plan_additions(summary: Summary, results: Iterable[tuple[date, Result]]) -> Iterator[Addition]:
    for day, result in results:
        after = with_result(summary, result)
        line = format_line(Entry(result, after.wins, after.losses, day)) + summary.ending
        text = summary.ending + line if summary.ends_mid_line else line
        data = padding(summary.size, summary.encoding) + text.encode(summary.encoding)
        yield Addition(summary.size, data)
        summary = after._replace(size=summary.size + len(data))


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
