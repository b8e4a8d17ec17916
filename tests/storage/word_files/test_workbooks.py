import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from tests.desktop import ROOT
from wordle_pg.errors import BadInput
from wordle_pg.storage.word_files import read_word_file, workbooks
from wordle_pg.wordle_game.readings import Choices, Pick

TABLE = [["Word", "Meaning"], ["apple", "round fruit"], ["river", "large stream"]]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def saved(tmp_path):
    def save(**sheets):
        book = Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "hidden" else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "words.xlsx")
        return tmp_path / "words.xlsx"

    return save


def edited(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, change(data) if name == SHEET else data)
    return path


@pytest.mark.parametrize(
    "rows",
    [
        TABLE,
        TABLE[1:],
        [["Spellings"], [], *([None, *row] for row in TABLE)],
        [[date(2026, 1, number), number, *row] for number, row in enumerate(TABLE[1:], 1)],
        [["apple - round fruit"], ["river - large stream"]],
    ],
)
def test_a_sheet_is_read_as_a_table(saved, rows):
    assert read_word_file(saved(words=rows)).meanings == dict(TABLE[1:])


def test_a_workbook_saved_by_libreoffice_which_took_true_for_a_truth_value():
    reading = read_word_file(ROOT / "tests/fixtures/libreoffice.xlsx")
    assert reading.words == ("apple", "river", "crepe", "true", "giraffe")
    assert reading.meanings["apple"] == "round, red fruit"


def test_the_first_sheet_of_words_is_read_and_the_others_can_be_chosen(saved):
    path = saved(cover=[["Saved on Monday"]], hidden=[["lemon"]], one=TABLE, two=[["mango"]])
    assert read_word_file(path).sheet == Pick("one", ("two",))
    for sheet in ("TWO", "3"):
        assert read_word_file(path, Choices(sheet=sheet)).words == ("mango",)


def test_a_wrongly_stated_size_loses_no_row(saved):
    path = edited(saved(words=TABLE), lambda xml: xml.replace(b'"A1:B3"', b'"A1:A1"'))
    assert read_word_file(path).words == ("apple", "river")


@pytest.mark.parametrize(
    "extra",
    [
        b"<row></row>" * workbooks.MOST_ROWS,
        b" " * workbooks.UNPACKED_MEGABYTES * 2**20,
        b'<row r="999999999"></row>',
        b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(9, 999)),
    ],
    ids=["rows", "unpacked size", "a far row", "far columns"],
)
def test_a_workbook_past_the_limits_is_refused(saved, extra):
    path = edited(saved(words=TABLE), lambda xml: xml.replace(b"</sheetD", extra + b"</sheetD"))
    with pytest.raises(BadInput, match="is too large"):
        read_word_file(path)


def test_a_damaged_workbook_is_refused(saved):
    path = edited(saved(words=TABLE), lambda xml: xml[:-40])
    for data in (path.read_bytes(), path.read_bytes()[:900]):
        path.write_bytes(data)
        with pytest.raises(BadInput, match="is damaged, or is not a workbook"):
            read_word_file(path)
