"""Reading the player's own word files, in the forms that people save them in."""

import csv
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordle_pg.errors import BadInput
from wordle_pg.storage.headings import COLUMN_NAMES, count_headings
from wordle_pg.storage.text import HEAD, decode, is_text
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.rules import LENGTHS

LARGEST = 16 * 1024 * 1024
COMMENT = re.compile(r"#.*|^//.*|^sep=.$|^```.*", re.MULTILINE)
# Marks within a word stay part of it, so that DON'T or MP3 is skipped whole, not cut up.
ENTRY = re.compile(r"\w+(?:['\u2019-]\w+)*")
EDGE_SPACE = " \t\xa0,;\x1a"


@dataclass(frozen=True)
class WordFile:
    """A file's distinct entries: words of a to z by their length, and a count of them all."""

    path: Path
    by_length: dict[int, tuple[str, ...]]
    entries: int

    @property
    def lengths(self) -> list[int]:
        return [length for length in LENGTHS if length in self.by_length]


def read_word_file(path: Path) -> WordFile:
    entries = [entry for entry in dict.fromkeys(entries_of(read_text(path))) if not entry.isdigit()]
    by_length = defaultdict(list)
    for entry in entries:
        if entry.isascii() and entry.isalpha():
            by_length[len(entry)].append(entry)
    file = WordFile(path, {n: tuple(words) for n, words in by_length.items()}, len(entries))
    if not file.lengths:
        reason = "none is 4 to 8 letters from A to Z" if entries else "it has no words"
        raise BadInput(f"{path} has no usable word: {reason}.")
    return file


def words_of_length(file: WordFile, length: int) -> tuple[str, ...]:
    if length not in file.by_length:
        others = " or ".join(map(str, file.lengths))
        raise BadInput(f"{file.path} has no {length}-letter word. Use --length {others}.")
    return file.by_length[length]


def skipped_note(file: WordFile, length: int) -> str | None:
    skipped = file.entries - len(file.by_length[length])
    noun = "entry that is" if skipped == 1 else "entries that are"
    note = f"{file.path.name}: skipped {skipped} {noun} not {length} letters from A to Z."
    return note if skipped else None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            # Reading up to the limit, rather than asking the size, also covers pipes and devices.
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST:
        raise BadInput(f"{path} is larger than 16 MB, the limit for a word file.")
    if not is_text(data[:HEAD]) or data.startswith(b"{\\rtf"):
        raise BadInput(f"{path} is not a text file. Save it as plain text or CSV.")
    return unicodedata.normalize("NFC", decode(data))


def entries_of(text: str) -> list[str]:
    return ENTRY.findall(fold("\n".join(json_strings(text) or body_lines(text))))


def json_strings(text: str) -> list[str]:
    try:
        value = json.loads(text)
        return list(strings_in(value)) if isinstance(value, list | dict) else []
    except (ValueError, RecursionError):
        return []


def strings_in(value: object) -> Iterator[str]:
    """Words in an array, under a key such as `word`, or as the keys of a table of counts."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)
    elif isinstance(value, dict):
        named = [item for key, item in value.items() if key.lower() in COLUMN_NAMES]
        nested = [item for item in value.values() if isinstance(item, list | dict)]
        words = list(strings_in(named or nested))
        yield from words or value


def body_lines(text: str) -> list[str]:
    """The lines below any title. Of a table whose header names the word column, that column."""
    lines = [line for line in COMMENT.sub("", text).split("\n") if line.strip(EDGE_SPACE)]
    count = count_headings([line.strip(EDGE_SPACE) for line in lines[:100]])
    for number, header in enumerate(lines[:count]):
        if column := word_column(header, without_total(lines[number + 1 :])):
            return column
    return without_total(lines[count:])


def without_total(rows: list[str]) -> list[str]:
    """A spreadsheet's last row may add up the others. TOTAL is a word too, so check the sum."""
    last = re.fullmatch(r"\W*total\W+(\d{1,18})\W*", rows[-1], re.IGNORECASE) if rows else None
    counts = (int(number) for row in rows[:-1] for number in re.findall(r"\d{1,18}", row)[-1:])
    return rows[:-1] if last and int(last[1]) == sum(counts) else rows


def word_column(header: str, rows: list[str]) -> list[str]:
    delimiter = max(",;\t|", key=header.count)
    names = [name.strip(" \"'").lower() for name in header.split(delimiter)]
    places = [place for place, name in enumerate(names) if name in COLUMN_NAMES]
    if len([name for name in names if name]) < 2 or len(places) != 1:
        return []
    try:
        table = csv.reader(rows, delimiter=delimiter, skipinitialspace=True)
        return [cells[places[0]] for cells in table if len(cells) > places[0]]
    except csv.Error:
        return []
