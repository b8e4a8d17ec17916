"""The review's figures."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import refusal
from wordle_pg.coach import play_out, review
from wordle_pg.errors import BadInput
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.clues import Demand, Difficulty
from wordle_pg.wordle_game.game import Game, Puzzle, Status, give_up, play
from wordle_pg.wordle_game.rules import LENGTHS, Rules
from wordle_pg.wordle_game.words import WordList

WORD = st.text("abcdef", min_size=4, max_size=4)
RILLS = WordList(("drill", "frill", "grill"), ("drill", "frill", "grill", "fudgy", "mamma"))


def game_of(words, answer, *guesses, rules=None):
    return give_up(Game(Puzzle(rules or Rules(words.length), words, ((answer,),)), guesses))


def assert_sound(game, reviews):
    assert [each.final for each in reviews] == [False] * (len(reviews) - 1) + [True]
    for each in reviews:
        assert tuple(turn.row for turn in each.turns) == game.clues[0]
        assert all(turn.cost >= 0 and game.answers[0] in turn.words_after for turn in each.turns)
        if game.status is Status.WON:
            assert each.par + each.cost - each.luck == pytest.approx(len(game.guesses), abs=1e-9)


@settings(max_examples=80)
@given(
    answers=st.lists(WORD, min_size=1, max_size=25, unique=True).map(tuple),
    probes=st.lists(WORD, max_size=10).map(tuple),
    stranger=st.none() | WORD,
    evil=st.booleans(),
    difficulty=st.sampled_from(Difficulty),
    dice=st.randoms(use_true_random=False),
)
def test_any_game_adds_up_at_every_stage(answers, probes, stranger, evil, difficulty, dice):
    words = WordList(answers, tuple(dict.fromkeys(answers + probes)))
    pool = answers if evil else (stranger or dice.choice(answers),)
    game = Game(Puzzle(Rules(4, None if evil else 5, difficulty, evil=evil), words, (pool,)))
    while not game.over:
        legal = [word for word in words.allowed + pool * 5 if not refusal(game, word)]
        game = play(game, dice.choice(legal))
    reviews = list(review(game))
    assert_sound(game, reviews)
    assert reviews[-1].bot_rows == play_out(Game(game.puzzle)).clues[0]
    for count, turn in enumerate(reviews[-1].turns):
        assert turn.proven
        assert refusal(Game(game.puzzle, game.guesses[:count]), turn.best_guess) is None


def test_the_figures_of_a_game_small_enough_to_work_by_hand():
    *_, found = review(game_of(RILLS, "grill", "mamma", "drill", "grill"))
    assert found.par == 2
    assert [turn.cost for turn in found.turns] == [1, 0, 0]
    assert [turn.luck for turn in found.turns] == [0, -0.5, 0.5]
    assert [len(turn.words_after) for turn in found.turns] == [3, 2, 1]


def test_a_guess_that_ignores_a_clue_is_named():
    *_, found = review(game_of(RILLS, "grill", "drill", "fudgy", "grill"))
    assert [turn.ignored for turn in found.turns] == [None, Demand("r", 1), None]


def test_a_game_given_up_at_once_has_a_par_and_no_turns():
    *_, found = review(game_of(built_in(5), "crane"))
    assert (found.turns, found.bot_rows[-1].guess) == ((), "crane")
    assert 3 < found.par < 4


@pytest.mark.parametrize("length", LENGTHS)
def test_every_length_is_reviewed_and_no_opener_is_called_proven(length):
    words = built_in(length)
    game = game_of(words, words.answers[0], *words.answers[2::-1])
    reviews = list(review(game, think=0))
    assert_sound(game, reviews)
    assert not reviews[-1].turns[0].proven


@pytest.mark.parametrize("answer", ["terms", "zzzzq"])
def test_an_answer_from_outside_the_list_is_reviewed(answer):
    game = game_of(built_in(5), answer, "slate", "crony", answer)
    assert_sound(game, list(review(game, think=0)))


def test_the_bots_own_game_costs_nothing():
    game = play_out(Game(game_of(built_in(5), "crane").puzzle), think=60)
    *_, found = review(game, think=60)
    assert found.cost == pytest.approx(0, abs=0.002)
    assert all(turn.proven for turn in found.turns[1:])


def test_a_cancelled_review_stops_without_a_final_one():
    seen = []
    game = game_of(built_in(5), "crane", "qajaq", "crane")
    for each in review(game, think=600, cancelled=lambda: bool(seen)):
        seen.append(each)
    assert [each.final for each in seen] == [False]


def test_several_boards_are_refused():
    puzzle = Puzzle(Rules(boards=2), RILLS, (("drill",), ("frill",)))
    with pytest.raises(BadInput, match="one board"):
        next(review(Game(puzzle, gave_up=True)))
