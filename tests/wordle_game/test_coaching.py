from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import game_of, row, word_list
from wordle_pg.wording import review as grades
from wordle_pg.wording.hints import hint_text
from wordle_pg.wordle_game.advice import Advice, Suggestion
from wordle_pg.wordle_game.clues import Demand
from wordle_pg.wordle_game.game import play
from wordle_pg.wordle_game.hints import hint_step, take_hint
from wordle_pg.wordle_game.review import Review, Turn
from wordle_pg.wordle_game.rules import Rules

WORDS = word_list("batch latch match hatch blimp crane", "catch climb")


def advice(word):
    return Advice((), (Suggestion(word, 2, True), Suggestion("crane", 3, True)))


def turn(marks="+++++", cost=0.0, luck=0.0, proven=True, ignored=None):
    return Turn(
        row("crane", marks), ("crane", "slate"), ("slate",), "slate", cost, luck, proven, ignored
    )


def test_hints_come_in_three_steps_and_begin_anew_each_turn():
    game, texts = game_of("batch", "catch", words=WORDS), []
    for _ in range(4):
        game = take_hint(game)
        texts.append(hint_text(game, advice("climb")))
    assert texts == ["4 words left", "Try a word with L", "Best guess: CLIMB", "Best guess: CLIMB"]
    assert hint_text(game, None) == hint_text(game, Advice((), ())) == "4 words left"
    assert game.hints == (1, 1, 1)
    assert hint_step(play(game, "climb")) == 0


def test_the_useful_letter_is_the_commonest_untried_one():
    game = take_hint(take_hint(game_of("batch", words=WORDS)))
    assert hint_text(game, advice("blimp")) == "Try a word with B"
    assert hint_text(game, advice("match")) == "Try a word with A"


def test_with_every_letter_tried_the_hint_is_a_place():
    game = take_hint(take_hint(game_of("terse", "trees", "tease")))
    assert hint_text(game, advice("terse")) == "Try R as the 3rd letter"


def test_several_boards_count_those_still_open():
    game = game_of("batch crane blimp latch", "crane", words=WORDS, tries=9)
    assert hint_text(take_hint(game), None) == "Words left: 4 · 1 · 4"


def test_a_secret_that_no_list_has_still_counts():
    assert (
        hint_text(take_hint(game_of("zzzzz", "catch", "climb", words=WORDS)), None) == "1 word left"
    )


@pytest.mark.parametrize(
    ("cost", "luck", "text"),
    [
        (0.3, 0.7, "Par 3.4. Your choices cost 0.3. Luck gave you 0.7."),
        (0, -0.6, "Par 3.4. Your choices cost next to nothing. Bad luck cost 0.6."),
        (0.01, 0.41, "Par 3.4. Your choices cost next to nothing. Luck gave you 0.4."),
        (0.6, 0, "Par 3.4. Your choices cost 0.6. Luck was even."),
    ],
)
def test_summary(cost, luck, text):
    assert grades.summary(Review(3.4, (turn(cost=cost, luck=luck),), ())) == text


@given(st.floats(1, 6), st.floats(0, 4), st.integers(1, 9))
def test_the_rounded_figures_still_add_up(par, cost, guesses):
    shown = grades.balance(Review(par, (turn(cost=cost, luck=par + cost - guesses),), ()))
    assert shown.par + shown.cost - shown.luck == pytest.approx(guesses) == shown.total


def test_the_picture_runs_from_par_to_the_guesses_taken():
    review = Review(3.5, (turn("-----", cost=0.5), turn(luck=2)), ())
    assert grades.steps(review) == [
        ("Par", "3.5", 0, 3.5),
        ("Choices", "+0.5", 3.5, 4),
        ("Good luck", "-2.0", 4, 2),
        ("You", "2", 0, 2),
    ]
    assert grades.conclusion(review) == "That makes your 2 guesses."
    assert (
        grades.conclusion(Review(3.5, (turn("-----", luck=-3),), ()))
        == "You were on course for 6.5 guesses."
    )


def test_grades():
    costs = (0, 0.005, 0.1, 0.25, 0.5)
    assert [grades.grade_name(turn(cost=cost)) for cost in costs] == [
        "Best",
        "Great",
        "Good",
        "Fair",
        "Costly",
    ]


def test_notes_on_a_turn():
    assert grades.choice_note(turn()) == "No guess was better (proven)"
    assert (
        grades.choice_note(turn(cost=0.25, proven=False))
        == "SLATE would save 0.25 guesses on average (best found)"
    )
    assert [grades.luck_note(turn(luck=luck)) for luck in (-1, -0.3, 0, 0.1, 0.3, 1)] == [
        "Very unlucky: the clue cost 1.00",
        "Unlucky: the clue cost 0.30",
        "No luck involved",
        "Average luck: the clue saved 0.10",
        "Lucky: the clue saved 0.30",
        "Very lucky: the clue saved 1.00",
    ]
    assert (grades.narrowing(turn()), grades.narrowing(turn("-----"))) == (
        "2 words, then solved",
        "2 words, then 1 left",
    )


def test_an_ignored_clue_is_pointed_out_and_a_good_probe_is_not_scolded():
    assert grades.ignored_note(turn()) is None
    best_is_a_probe = replace(
        turn(cost=0.4, ignored=Demand("s", None, 1, False)), best_guess="moist"
    )
    assert "as good play may" in grades.ignored_note(best_is_a_probe)
    assert (
        grades.ignored_note(turn(cost=0.4, ignored=Demand("l", None)))
        == "Ignored a clue: Guess must contain L"
    )
    assert (
        grades.ignored_note(turn(ignored=Demand("r", 1)))
        == "Ignored a clue, as good play may here: 2nd letter must be R"
    )


def test_a_trap_is_explained_by_its_worst_case():
    trap = ("batch", "hatch", "latch", "match")
    fell = Turn(row("batch", "-++++"), trap, trap[1:], "blimp", 0.5, -0.5, True)
    assert grades.turn_notes(fell)[1] == "It leaves 1 word at worst; yours could leave 3"
    assert grades.reason_note(replace(fell, cost=0.05)) is None
    assert grades.reason_note(replace(fell, best_guess="latch")) is None


def test_the_picture_names_bad_luck_and_an_unfinished_course():
    bad, even = (Review(3.5, (turn("-----", luck=luck),), ()) for luck in (-0.5, 0))
    assert [bar.name for bar in grades.steps(bad)] == ["Par", "Choices", "Bad luck", "On course"]
    assert grades.steps(even)[2][:2] == ("Luck", "+0.0")
    assert grades.luck_name(0.5) == "Good luck"


def test_a_small_cost_still_names_the_better_guess():
    assert grades.choice_note(turn(cost=0.05)).startswith("SLATE would save 0.05")


def test_an_evil_games_luck_is_explained():
    assert "dodges" in grades.explanation(Rules(evil=True))
    assert "dodges" not in grades.explanation(Rules())
