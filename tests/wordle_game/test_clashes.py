from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import row
from wordle_pg.wording.refusals import disagreement
from wordle_pg.wordle_game.clues import first_clash
from wordle_pg.wordle_game.marks import Mark, Row, fits, mark

EVERY_WORD = ["".join(letters) for letters in product("abcz", repeat=4)]
WORD = st.text("abc", min_size=4, max_size=4)


def board(text):
    return tuple(row(*each.split("=")) for each in text.split())


def conceivable(rows):
    return any(all(fits(word, each) for each in rows) for word in EVERY_WORD)


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ("title=-~~~+", "Row 1 (TITLE) cannot be right about T."),
        ("crane=++++~", "Row 1 (CRANE) cannot be right about"),
        ("crane=+---- moist=----- cloud=-----", "Rows 1 and 3 (CRANE, CLOUD) disagree about C."),
        ("crane=+---- moist=+----", "Rows 1 and 2 (CRANE, MOIST) disagree about C and M."),
        ("geese=-~--- sheet=--++-", "Rows 1 and 2 (GEESE, SHEET) disagree about E."),
        ("crane=-~--- brick=-+---", "Rows 1 and 2 (CRANE, BRICK) disagree about R."),
        ("crane=~~~-- moist=~~~--", "disagree about C, R, A, M, O and I."),
    ],
)
def test_a_clash_names_its_rows_and_letters(rows, sentence):
    assert sentence in disagreement(first_clash((board(rows),)))


def test_among_several_boards_it_names_the_board():
    clues = board("crane=----- cloud=-----"), board("crane=+---- cloud=-----")
    assert disagreement(first_clash(clues)).startswith("Board 2: Rows 1 and 2")


@settings(max_examples=400, derandomize=True)
@given(st.lists(WORD, min_size=1, max_size=4), WORD, st.lists(st.integers(0, 47), max_size=2))
def test_rows_clash_just_when_no_string_fits_and_none_is_blamed_in_vain(guesses, answer, slips):
    marks = [list(mark(guess, answer)) for guess in guesses]
    for slip in slips:
        marks[slip // 12 % len(marks)][slip // 3 % 4] = Mark(slip % 3)
    rows = tuple(map(Row, guesses, map(tuple, marks)))
    clash = first_clash((rows,))
    assert (clash is None) == conceivable(rows)
    if clash:
        assert not conceivable([rows[n] for n in clash.rows])
        for spared in clash.rows:
            assert conceivable([rows[n] for n in clash.rows if n != spared])
