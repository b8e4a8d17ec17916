"""Excel's .xlsx, which other spreadsheets also save."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing

from wordle_pg.errors import BadInput
from wordle_pg.storage.word_files.entries import Found, has_letter, shown
from wordle_pg.storage.word_files.lines import read_lines
from wordle_pg.storage.word_files.names import place_of
from wordle_pg.storage.word_files.tables import (
    MOST_COLUMNS,
    SAMPLE,
    TableRow,
    count_playable,
    filled,
    read_rows,
)
from wordle_pg.wording import _
from wordle_pg.wordle_game.readings import Choices, Pick

UNPACKED_MEGABYTES = 32
MOST_ROWS = 100_000
# Gaps count, as openpyxl fills them in.
MOST_CELLS = 5_000_000
EMPTY_ROW = 4
ROW = re.compile(rb"<(?:\w{1,9}:)?row[ >]")


class TooLarge(Exception):
    pass


def read_workbook(data: bytes, path: str, choices: Choices) -> Found:
    try:
        check_size(data)
        sheets = sheets_of(data)
    except TooLarge:
        message = _(
            "{path} is too large. A workbook may have {rows} rows, and {limit} MB unpacked."
        )
        limits = {"rows": MOST_ROWS, "limit": UNPACKED_MEGABYTES}
        raise BadInput(message.format(path=path, **limits)) from None
    # Whatever zipfile, zlib, the XML parser or openpyxl's own checks raise comes through as it is.
    except Exception as error:
        message = _("{path} is damaged, or is not a workbook. Save it as plain text, CSV or .xlsx.")
        raise BadInput(message.format(path=path)) from error
    return read_sheets(sheets, choices)


def check_size(data: bytes) -> None:
    """Before openpyxl, which parses all of a workbook's strings as it opens one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > UNPACKED_MEGABYTES * 2**20:
            raise TooLarge
        sheets = (part for part in parts if "worksheets/" in part.filename)
        if sum(len(ROW.findall(archive.read(sheet))) for sheet in sheets) > MOST_ROWS:
            raise TooLarge


def sheets_of(data: bytes) -> dict[str, list[TableRow]]:
    from openpyxl import load_workbook

    sheets = {}
    # It warns of styles and extensions that it does not know, none of which hold words.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs state a wrong size, and the rows past it would be lost.
                    sheet.reset_dimensions()
                    sheets[sheet.title] = rows_of(sheet.iter_rows(values_only=True))
    return sheets


def rows_of(values: Iterable[Sequence[object]]) -> list[TableRow]:
    """A spreadsheet makes truth values of the words TRUE and FALSE; `str` brings them back."""
    rows: list[TableRow] = []
    cells = 0
    for row in values:
        cells += len(row) or EMPTY_ROW
        if cells > MOST_CELLS:
            raise TooLarge
        texts = ["" if value is None else str(value) for value in row] if row else []
        if any(texts) or (rows and any(rows[-1])):
            rows.append(texts)
    return rows


def read_sheets(sheets: dict[str, list[TableRow]], choices: Choices) -> Found:
    """The first sheet that has about as many words as any, so not a cover or instructions."""
    names = list(sheets)
    samples = (
        [cell for row in rows[:SAMPLE] for cell in row[:MOST_COLUMNS]] for rows in sheets.values()
    )
    counts = [count_playable(cells, choices) for cells in samples]
    usable = [n for n, count in enumerate(counts) if count]
    if choices.sheet:
        place = place_of(choices.sheet, names)
    elif usable:
        place = next(n for n in usable if counts[n] * 2 > min(max(counts), 8))
    elif names:
        place = next((n for n, name in enumerate(names) if sheets[name]), 0)
    else:
        return Found()
    others = tuple(shown(names[n]) for n in usable if n != place)
    return read_sheet(sheets[names[place]], choices)._replace(
        sheet=Pick(shown(names[place]), others)
    )


def read_sheet(rows: Sequence[TableRow], choices: Choices) -> Found:
    """One column is read as lines of text are, since its cells may hold meanings too."""
    if all(len(filled(row)) < 2 for row in rows) and not choices.column:
        return read_lines("\n".join("".join(row) for row in rows), choices)
    return read_rows([row for row in rows if has_letter("".join(row))], choices)
