"""The NumPy marks, demands and counts, each against the plain rule that it speeds up."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_pg.solver import splits
from wordle_pg.solver.lexicon import Lexicon, decoded, lexicon_of
from wordle_pg.solver.probes import permitted, useful
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.clues import Difficulty, demands_of, ignored_clue
from wordle_pg.wordle_game.marks import Row, mark, partition
from wordle_pg.wordle_game.rules import LENGTHS


def lists_of(length, alphabet="abcdé"):
    word = st.text(alphabet, min_size=length, max_size=length)
    return st.lists(word, min_size=4, max_size=25, unique=True).map(tuple)


def assert_same_marks(lexicon, answers, guesses):
    table = lexicon.table(answers, lexicon.numbered(guesses)).tolist()
    found = [[decoded(code, lexicon.length) for code in row] for row in table]
    assert found == [[mark(guess, answer) for guess in guesses] for answer in answers]


@given(st.integers(3, 10).flatmap(lists_of))
def test_the_table_has_the_pure_marks_for_any_repeated_letters(words):
    assert_same_marks(Lexicon(words), words, words)


@given(st.integers(3, 10).flatmap(lambda n: st.tuples(lists_of(n), lists_of(n, "abcz"))))
def test_a_guess_from_outside_the_lexicon_splits_words_as_the_game_does(lists):
    words, (guess, *_) = lists
    lexicon, groups = Lexicon(words), partition(guess, words)
    assert lexicon.split(guess, words) == groups
    assert {marks: lexicon.fitting([Row(guess, marks)]) for marks in groups} == groups


@pytest.mark.parametrize("length", LENGTHS)
def test_the_table_has_the_pure_marks_for_real_words(length):
    lexicon = lexicon_of(built_in(length))
    assert_same_marks(lexicon, built_in(length).answers[::40], lexicon.words[::150])


def test_the_table_has_the_published_marks(reference):
    _, *cases = map(str.split, (reference / "scoring_cases.tsv").read_text().splitlines())
    lexicon = Lexicon(tuple({word: None for case in cases for word in case[:2]}))
    rows = {answer: lexicon.answer_row(answer) for answer in {case[0] for case in cases}}
    found = [decoded(int(rows[answer][lexicon.numbers[guess]]), 5) for answer, guess, _ in cases]
    assert found == [tuple(map("-~+".index, case[2])) for case in cases]


@given(lists_of(4), st.sampled_from(Difficulty))
def test_demands_permit_what_the_game_permits(words, difficulty):
    rows = [Row(guess, mark(guess, words[0])) for guess in (words[1], words[2], "azza")]
    lexicon = Lexicon(words)
    for count in range(4):
        found = [words[n] for n in permitted(lexicon, demands_of(rows[:count], difficulty))]
        assert found == [word for word in words if not ignored_clue(word, rows[:count], difficulty)]


@pytest.mark.parametrize("rows", [1, 2, 30, 100, 200, 250, 251, 600])
@pytest.mark.parametrize("codes", [1, 5, 243, 700])
def test_counts_of_groups_are_right_by_pairs_by_tally_and_by_sorting(rows, codes):
    table = np.random.default_rng(rows).integers(codes, size=(rows, 300))
    table = table.astype(np.min_scalar_type(codes))
    sizes = [list(Counter(column).values()) for column in table.T.tolist()]
    repeats, pairs = splits.census(table, lambda: None)
    assert repeats.tolist() == [rows - len(groups) for groups in sizes]
    assert pairs.tolist() == [sum(math.comb(size, 2) for size in groups) for groups in sizes]
    bits = [sum(size * math.log2(size) for size in groups) / rows for groups in sizes]
    assert splits.bits_left(table, lambda: None).tolist() == pytest.approx(bits)
    for enough in (1, 4, 10**9):
        found, true = splits.fewest_repeats(table, enough), min(enough, *repeats)
        assert found == true if rows <= splits.FEW_ROWS else found <= true


@given(lists_of(4, "abcdef"))
def test_a_weeded_probe_tells_no_more_than_one_that_is_kept(words):
    lexicon, candidates, probes = Lexicon(words), words[:3], words[3:]
    kept = useful(lexicon, *map(lexicon.numbered, (candidates, probes)), Difficulty.NORMAL)

    def tells_as_much(guess, other):
        return all(
            len(partition(other, part)) == 1 for part in partition(guess, candidates).values()
        )

    assert all(any(tells_as_much(probes[n], probe) for n in kept) for probe in probes)
