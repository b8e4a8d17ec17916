from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.marks import Mark, Row, fits, mark
from wordle_pg.wordle_game.typed_rows import conceivable, read_row

EVERY_WORD = ["".join(letters) for letters in product("abcz", repeat=4)]
WORD = st.text("abc", min_size=4, max_size=4)


@pytest.mark.parametrize(
    "text",
    [
        *("crane=-~--+", "CRANE=BYbxG", "crane .y..g", " crane = 0 1 0 0 2 "),
        *("crane=⬜🟨⬜⬛\ufe0f🟩", "crane:⬛🟦⬛⬛🟧"),
    ],
)
def test_marks_are_read_in_every_spelling(text):
    assert read_row(text) == Row("crane", mark("crane", "rogue"))


@pytest.mark.parametrize("text", ["", "crane", "crane=", "=-----", "crane=----", "crane=--?--"])
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput):
        read_row(text)


@settings(max_examples=150)
@given(st.lists(st.tuples(WORD, WORD), min_size=1, max_size=2), st.sampled_from([None, *Mark]))
def test_rows_are_conceivable_just_when_some_string_fits(pairs, slip):
    first, *others = [Row(guess, mark(guess, answer)) for guess, answer in pairs]
    rows = [first if slip is None else Row(first.guess, (slip, *first.marks[1:])), *others]
    assert conceivable(rows) == any(all(fits(word, row) for row in rows) for word in EVERY_WORD)
