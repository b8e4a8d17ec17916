from datetime import date, timedelta

import pytest

from tests.games import TODAY, refused_with, word_list
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wording.instructions import mode_name
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.puzzles import Request, deal
from wordle_pg.wordle_game.rules import (
    Kind,
    Mode,
    Rules,
    checked,
    reshaped,
    rules_at,
    usual_tries,
)

WORDS = word_list("batch catch hatch latch match", "terms")
HARD = Difficulty.HARD


def answers(request, words=WORDS, seed="", used=()):
    return [pool[0] for pool in deal(request, words, seed, used).pools]


def test_a_puzzle_can_be_named():
    assert answers(Request(number=0)) == ["batch"]
    assert answers(Request(number=4)) == ["match"]
    assert answers(Request(word="terms")) == ["terms"]
    assert answers(Request(secrets=("zzzzz",))) == ["zzzzz"]
    assert answers(Request(day=date(2021, 6, 25))) == ["catch"]
    assert Request(number=0).is_named
    assert not Request(Rules(length=4)).is_named


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request(number=5), "No game 5: the numbers run from 0 to 4"),
        (Request(number=-1), "No game -1"),
        (Request(word="crane"), "'CRANE' is not in the word list"),
        (Request(Rules(boards=8, tries=13)), "8 boards need 8 answers, and the list has 5"),
        (Request(Rules(boards=8, tries=13), day=TODAY), "8 boards need 8 answers"),
        (Request(Rules(boards=3)), "^A game has 1, 2, 4 or 8 boards.$"),
        (Request(Rules(boards=4, tries=3)), "needs 4 to 99 tries, not 3"),
        (Request(Rules(tries=100)), "needs 1 to 99 tries"),
        (
            Request(Rules(boards=2, evil=True)),
            "^Evil mode needs one board: several would all dodge to the same word.$",
        ),
        (Request(Rules(boards=2, difficulty=HARD)), "Hard mode needs one board"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_reason(request_, message):
    with refused_with(message):
        deal(request_, WORDS, "")


def test_the_limits_themselves_are_allowed():
    for rules in (Rules(tries=99), Rules(boards=4, tries=4)):
        assert checked(rules) == rules
    assert len(answers(Request(Rules(boards=2)), word_list("batch catch"))) == 2


def test_a_random_answer_follows_the_seed_and_avoids_used_ones():
    assert answers(Request(), seed="1") == answers(Request(), seed="1")
    assert {answers(Request(), seed=str(n))[0] for n in range(50)} == set(WORDS.answers)
    assert answers(Request(), used={"batch", "catch", "latch", "match"}) == ["hatch"]
    two = answers(Request(Rules(boards=2)), used={"batch", "catch", "latch", "match"})
    assert two[0] == "hatch" != two[1]


def test_an_evil_board_holds_the_whole_list():
    assert deal(Request(Rules(evil=True)), WORDS, "").pools == (WORDS.answers,)


def test_many_board_dailies_differ_by_board_and_day_whatever_the_seed():
    days = [Request(Rules(boards=8, tries=13), day=TODAY + timedelta(n)) for n in range(30)]
    words = [word for n, day in enumerate(days) for word in answers(day, built_in(5), str(n))]
    assert len(set(words)) == 240
    assert words[:8] == answers(days[0], built_in(5), "other")


def test_a_released_daily_keeps_its_answers():
    assert answers(Request(Rules(boards=2), day=TODAY), built_in(5)) == ["relax", "track"]


def test_usual_tries():
    assert [usual_tries(5, n, False) for n in (1, 2, 4, 8)] == [6, 7, 9, 13]
    assert (usual_tries(4, 1, False), usual_tries(8, 1, False), usual_tries(5, 1, True)) == (
        5,
        6,
        None,
    )


def test_reshaping_keeps_what_still_fits():
    rules = Rules(tries=5, difficulty=HARD)
    assert reshaped(rules, 5, 1, False) == rules
    assert reshaped(rules, 6, 1, False) == Rules(6, 6, HARD)
    assert reshaped(rules, 5, 1, True) == Rules(5, None, HARD, 1, True)
    assert reshaped(rules, 5, 2, False) == Rules(5, 7, boards=2)


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(), "Classic"),
        (Rules(tries=5), "5 tries"),
        (Rules(tries=1), "1 try"),
        (Rules(tries=None), "No limit"),
        (Rules(4, 5, HARD), "4 letters, hard"),
        (Rules(6, 9, boards=4), "6 letters, 4 boards"),
        (Rules(tries=None, evil=True), "Evil"),
    ],
)
def test_mode_names(rules, name):
    assert mode_name(Mode(Kind.CLASSIC, rules)) == name


def test_other_shapes_get_their_own_tries_and_normal_mode_keeps_its_boards():
    assert reshaped(Rules(), 4, 1, False).tries == 5
    assert rules_at(Rules(tries=9, boards=4), Difficulty.NORMAL).boards == 4
