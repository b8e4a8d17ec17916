import math
from contextlib import ExitStack, suppress
from functools import cache
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_pg.solver.anytime import Interrupted, best_plan, best_plans, patience_for
from wordle_pg.solver.lexicon import Lexicon
from wordle_pg.solver.position import position
from wordle_pg.solver.search import LOSS, Search
from wordle_pg.wordle_game.clues import Difficulty, ignored_clue
from wordle_pg.wordle_game.marks import Row, is_win, partition

FOREVER = patience_for(math.inf)
# Words that differ in one or two places form traps, which make probes and hard mode matter.
TRAPPED = st.builds("{}{}ab".format, st.sampled_from("cdefghij"), st.sampled_from("ack"))
ANY = st.text("abcdefghijk", min_size=4, max_size=4)
GAMES = st.tuples(
    st.lists(TRAPPED | TRAPPED | ANY, min_size=3, max_size=10, unique=True).map(tuple),
    st.lists(ANY, max_size=7).map(tuple),
    st.sampled_from([1, 2, 3, 4, None]),
    st.sampled_from(Difficulty),
)
# These send tiny lists down the paths that are meant for large ones.
AS_IF_LARGE = {
    "sheet.WORTH_WEEDING": 0,
    "sheet.LARGE_TABLE": 100,
    "sheet.SHORTLIST": 3,
    "search.FEW_WORDS": 3,
    "splits.FEW_ROWS": 5,
}


def brute_force(answers, guesses, tries, difficulty):
    """The total after each first guess, by trying everything and asking the game's own rules."""

    @cache
    def totals(words, left, rows):
        legal = [guess for guess in guesses if not ignored_clue(guess, rows, difficulty)]
        parts = {guess: partition(guess, words) for guess in legal}
        return {
            guess: len(words) + sum(rest(*part, guess, left - 1, rows) for part in split.items())
            for guess, split in parts.items()
            if len(split) > 1 or guess in words
        }

    def rest(marks, words, guess, left, rows):
        if is_win(marks) or left == 0:
            return 0 if is_win(marks) else LOSS * len(words)
        rows = () if difficulty is Difficulty.NORMAL else (*rows, Row(guess, marks))
        return 1 if len(words) == 1 else min(totals(words, left, rows).values())

    return totals(answers, tries or 99, ())


def prepared(answers, probes, tries, difficulty):
    guesses = tuple(dict.fromkeys(probes + answers))
    truth = brute_force(answers, guesses, tries, difficulty)
    return Search(Lexicon(guesses), difficulty), position(answers, tries), truth


@settings(max_examples=150)
@given(GAMES, st.booleans())
def test_the_search_agrees_with_brute_force(game, as_if_large):
    search, start, truth = prepared(*game)
    with ExitStack() as stack:
        for name, value in AS_IF_LARGE.items() if as_if_large else ():
            stack.enter_context(patch(f"wordle_pg.solver.{name}", value))
        plan = best_plan(search, start, FOREVER)
        ranking = best_plans(search, start, 3, FOREVER)
    assert plan.proven
    assert plan.total == truth[plan.guess] == min(truth.values()) == ranking[0].total
    assert [(each.total, each.proven) for each in ranking] == [
        (truth[each.guess], True) for each in ranking
    ]
    if not as_if_large:
        assert [each.total for each in ranking] == sorted(truth.values())[: len(ranking)]


@settings(max_examples=60)
@given(GAMES, st.integers(0, 40))
def test_an_interrupted_search_claims_nothing_false_and_can_go_on(game, steps):
    search, start, truth = prepared(*game)
    taken = count()
    with suppress(Interrupted):
        plans = best_plans(search, start, 3, patience_for(math.inf, lambda: next(taken) > steps))
        assert all(plan.total >= truth[plan.guess] for plan in plans)
        assert all(plan.total == truth[plan.guess] for plan in plans if plan.proven)
        assert not plans[0].proven or plans[0].total == min(truth.values())
    assert best_plan(search, start, FOREVER).total == min(truth.values())


@pytest.mark.parametrize(
    ("difficulty", "opener", "total"),
    [
        (Difficulty.NORMAL, "salet", 7920),
        (Difficulty.HARD, "salet", 8122),
        (Difficulty.STRICT, "salet", 8125),
        (Difficulty.NORMAL, "crane", 7930),
    ],
)
def test_the_published_records_are_proven(reference, difficulty, opener, total):
    answers, allowed = (
        tuple((reference / f"original_{name}.txt").read_text().split())
        for name in ("answers", "allowed")
    )
    plan = Search(Lexicon(allowed), difficulty).opening_with(position(answers, 6), opener)
    assert (plan.total, plan.proven) == (total, True)
