from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import MISSES, game_of, refusal, refused_with, row, word_list
from wordle_pg.wording.ending import outcome, verdict
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Board, Game, Puzzle, Status, answer_guess, give_up, play
from wordle_pg.wordle_game.marks import fits, partition
from wordle_pg.wordle_game.rules import Rules


def test_a_guess_makes_a_new_game_and_leaves_the_old():
    before = game_of("crane")
    after = play(before, "SLATE")
    assert (before.guesses, after.guesses) == ((), ("slate",))
    assert after.clues == ((row("slate", "--+-+"),),)
    assert (before.begun, after.begun, after.tries_left) == (False, True, 5)
    with pytest.raises(FrozenInstanceError):
        after.guesses = ()


def test_six_tries():
    assert game_of("crane", *MISSES[:5]).status is Status.PLAYING
    assert game_of("crane", *MISSES[:5], "crane").status is Status.WON
    assert game_of("crane", *MISSES).status is Status.LOST


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("cra", "Not enough letters"),
        ("__ice", "Not enough letters"),
        ("cranes", "Too many letters"),
        ("zzzzz", "Not in word list"),
        ("slate", "Already guessed"),
        ("moist", "3rd letter must be A"),
    ],
)
def test_refusals_come_in_order_and_cost_no_try(guess, reason):
    with refused_with(f"^{reason}$"):
        play(game_of("crane", "slate", difficulty=Difficulty.HARD), guess)


def test_nothing_is_played_after_the_end():
    assert refusal(game_of("crane", "crane"), "slate") == "The game is over"


def test_a_secret_that_the_list_lacks_is_still_a_guess():
    assert game_of("zzzzz", "zzzzz").status is Status.WON


def test_giving_up_loses_unless_the_game_is_over():
    assert give_up(game_of("crane")).status is Status.LOST
    assert give_up(game_of("crane", "crane")) == game_of("crane", "crane")


def test_a_solved_board_stops_and_all_must_be_solved():
    game = game_of("crane slate", "crane", "audio", tries=7)
    assert [len(rows) for rows in game.clues] == [1, 2]
    assert game.status is Status.PLAYING
    assert play(game, "slate").status is Status.WON


@given(
    st.lists(st.text("abc", min_size=4, max_size=4), min_size=2, max_size=20, unique=True),
    st.data(),
)
def test_an_evil_board_keeps_the_largest_part_and_never_lies(pool, data):
    guess = data.draw(st.sampled_from(pool))
    board = answer_guess(Board(tuple(pool)), guess)
    assert len(board.pool) == max(map(len, partition(guess, pool).values()))
    assert not board.solved
    assert all(fits(word, board.rows[0]) for word in board.pool)


def test_an_evil_board_gives_the_stingiest_marks_among_equals():
    assert answer_guess(Board(("abzz", "zzzd", "azzd")), "abcd").pool == ("zzzd",)
    assert answer_guess(Board(("zzzd", "azzz")), "abcd").pool == ("azzz",)


def test_an_evil_game_has_no_limit_and_gives_in_at_last():
    words = word_list("batch catch hatch latch match patch watch")
    game = Game(Puzzle(Rules(tries=None, evil=True), words, (words.answers,)))
    for guess in words.answers:
        assert not game.over
        game = play(game, guess)
    assert (game.status, game.answers, game.tries_left) == (Status.WON, ("watch",), None)


def test_praise_depends_on_the_number_of_guesses():
    praise = [verdict(game_of("crane", *MISSES[:n], "crane")) for n in range(6)]
    assert praise == [
        "Incredible!",
        "Brilliant!",
        "Excellent!",
        "Well played!",
        "Nicely done!",
        "Just in time!",
    ]
    assert verdict(game_of("crane", *MISSES, "crane", tries=9)) == "Nicely done!"
    assert verdict(game_of("crane", "crane", tries=1)) == "Incredible!"
    assert verdict(game_of("crane slate", "crane", "slate")) == "Incredible!"


def test_every_ending_names_the_word():
    assert outcome(game_of("crane", "crane")) == "You found CRANE in 1 guess."
    assert outcome(game_of("crane", "audio", "crane")) == "You found CRANE in 2 guesses."
    lost = game_of("crane", *MISSES)
    assert (verdict(lost), outcome(lost)) == ("Hard luck!", "The word was CRANE.")
    given_up = give_up(game_of("crane slate"))
    assert (verdict(given_up), outcome(given_up)) == (
        "Better luck next time.",
        "The words were CRANE, SLATE.",
    )
