"""Reading the whole of results.txt."""

from pathlib import Path

from wordle_pg.storage.ledger.lines import Entry, could_be_title, is_blank, read_line
from wordle_pg.storage.text import decode

LONGEST_TITLE = 5


def contents(path: Path) -> bytes:
    """A ledger that does not exist yet reads as an empty one."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def lines_of(data: bytes) -> list[str]:
    """A power cut leaves zeros in a file, and half a character at its end."""
    return decode(data).replace("\0", "").removesuffix("\ufffd").split("\n")


def entries_in(lines: list[str]) -> tuple[list[Entry], list[int]]:
    """The entries, and the numbers of the lines that are neither one, nor blank, nor a title."""
    read = {n: read_line(line) for n, line in enumerate(lines, start=1) if not is_blank(line)}
    first = next((number for number, entry in read.items() if entry), 0)
    above = [number for number in read if number < first][:LONGEST_TITLE]
    title = [number for number in above if could_be_title(lines[number - 1])]
    unreadable = [number for number, entry in read.items() if not entry and number not in title]
    return [entry for entry in read.values() if entry], unreadable
