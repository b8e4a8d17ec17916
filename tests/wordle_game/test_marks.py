from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_pg
from tests.games import refused_with, row
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.marks import (
    ABSENT,
    CORRECT,
    PRESENT,
    Row,
    fits,
    key_marks,
    mark,
    partition,
    symbols,
)

# Few letters make for many repeats; they need not be a to z.
pairs = st.integers(1, 8).flatmap(
    lambda n: st.tuples(*[st.text("abcж", min_size=n, max_size=n)] * 2)
)


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("roots", "robot", "++-~~"),
        ("rover", "robot", "++---"),
        ("dole", "pool", "-+-~"),
        ("moon", "dogs", "-+--"),
        ("soon", "odor", "~-+-"),
        ("those", "geese", "---++"),
        ("dread", "added", "~~-~+"),
        ("terse", "steer", "~~~~~"),
    ],
)
def test_marks(answer, guess, expected):
    assert symbols(mark(guess, answer)) == expected


def test_marks_agree_with_every_reference_case(reference):
    lines = (reference / "scoring_cases.tsv").read_text().splitlines()[1:]
    cases = [line.split("\t") for line in lines]
    assert len(cases) == 76_607
    assert [case for case in cases if symbols(mark(case[1], case[0])) != case[2]] == []


@given(pairs)
def test_greens_are_the_matches_and_each_shared_letter_is_shown_once(pair):
    guess, answer = pair
    marks = mark(guess, answer)
    assert [m is CORRECT for m in marks] == [g == a for g, a in zip(guess, answer)]
    assert Counter(g for g, m in zip(guess, marks) if m) == Counter(guess) & Counter(answer)


@given(pairs)
def test_yellows_go_to_the_leftmost_copies(pair):
    marks = mark(*pair)
    for letter in set(pair[0]):
        others = [m for g, m in zip(pair[0], marks) if g == letter and m is not CORRECT]
        assert others == sorted(others, reverse=True)


def test_words_of_different_lengths_are_refused():
    with refused_with("'cat' and 'crane' differ in length"):
        wordle_pg.mark("cat", "crane")


def test_a_key_takes_its_best_mark_and_never_falls_back():
    assert key_marks([Row("speed", mark("speed", "abide"))])["e"] is PRESENT
    keys = key_marks([Row(guess, mark(guess, "crane")) for guess in ("cards", "music")])
    assert (keys["c"], keys["m"], keys.get("z")) == (CORRECT, ABSENT, None)


def test_a_grey_duplicate_rules_out_its_own_place():
    assert fits("input", row("limit", "-~--+"))
    assert not fits("unfit", row("limit", "-~--+"))


def test_partition_groups_words_by_their_marks():
    parts = partition("batch", ["match", "batch", "latch"])
    assert {symbols(m): w for m, w in parts.items()} == {
        "-++++": ("match", "latch"),
        "+++++": ("batch",),
    }


def test_folding():
    assert fold("Crêpe ŒUVRE Straße SØL \uff21") == "crepe oeuvre strasse sol a"
