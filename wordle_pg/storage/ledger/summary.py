"""All that is needed of results.txt to show its figures and to continue it, without its lines."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import astuple
from functools import reduce
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from wordle_pg.storage.ledger.reading import contents, entries_in, lines_of
from wordle_pg.storage.text import encoding_of
from wordle_pg.wordle_game.stats import Result, Stats, counted, tally

NAMED_LINES = 10
TAIL = 4096


class Summary(NamedTuple):
    """The totals are the last line's. `unreadable` has the first of the `skipped` lines."""

    stats: Stats
    wins: int
    losses: int
    unreadable: list[int]
    skipped: int
    size: int
    encoding: str
    ending: str
    ends_mid_line: bool


def summarise(path: Path) -> tuple[Summary, str]:
    """The summary, and the same as a memo that holds until the file changes."""
    stamp, data = stamp_of(path), contents(path)
    encoding = encoding_to_continue(data[: len(data) // 4 * 4] or data)
    lines = lines_of(data + padding(len(data), encoding))
    entries, unreadable = entries_in(lines)
    summary = Summary(
        stats=tally(entry.result for entry in entries),
        wins=entries[-1].wins if entries else 0,
        losses=entries[-1].losses if entries else 0,
        unreadable=unreadable[:NAMED_LINES],
        skipped=len(unreadable),
        size=len(data),
        encoding=encoding,
        ending=line_ending(data.decode(encoding, errors="replace")),
        ends_mid_line=bool(lines[-1]),
    )
    return summary, stamped(summary, stamp)


def padding(size: int, encoding: str) -> bytes:
    """After a character that was cut short, every later one would be misread."""
    return bytes(-size % len(" ".encode(encoding)))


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


def with_result(summary: Summary, result: Result) -> Summary:
    wins, losses = summary.wins + result.won, summary.losses + (not result.won)
    stats = counted(summary.stats, result)
    return summary._replace(stats=stats, wins=wins, losses=losses, ends_mid_line=False)


def extended(
    summary: Summary, addition: tuple[int, bytes], results: Sequence[Result]
) -> Summary | None:
    """None where only reading can tell: part was written before, or a title has become one."""
    offset, data = addition
    if offset != summary.size or (summary.skipped and not summary.stats.played):
        return None
    return reduce(with_result, results, summary)._replace(size=offset + len(data))


def stamp_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            facts = os.fstat(file.fileno())
            file.seek(max(0, facts.st_size - TAIL))
            return f"{facts.st_size} {facts.st_mtime_ns} ".encode() + file.read(TAIL)
    except FileNotFoundError:
        return b""


def packed(summary: Summary, path: Path) -> str:
    return stamped(summary, stamp_of(path))


def stamped(summary: Summary, stamp: bytes) -> str:
    body = json.dumps([astuple(summary.stats), *summary[1:]])
    return f"{crc32(stamp + body.encode())} {body}"


def unpacked(memo: bytes | None, path: Path) -> Summary | None:
    """None if the file has changed since the memo was made, or the memo has."""
    check, _, body = (memo or b"").partition(b" ")
    if check != b"%d" % crc32(stamp_of(path) + body):
        return None
    (played, wins, streak, best, bars), *rest = json.loads(body)
    return Summary(Stats(played, wins, streak, best, tuple(map(tuple, bars))), *rest)
