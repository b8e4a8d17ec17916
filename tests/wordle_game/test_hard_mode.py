import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import game_of, refusal, row
from wordle_pg.wording.refusals import demanded
from wordle_pg.wordle_game.clues import Difficulty, ignored_clue
from wordle_pg.wordle_game.game import may_switch
from wordle_pg.wordle_game.marks import Row, fits, mark

NORMAL, HARD, STRICT = Difficulty
words = st.text("abcd", min_size=4, max_size=4)


def told(guess, rows, difficulty):
    demand = ignored_clue(guess, rows, difficulty)
    return demand and demanded(demand)


@pytest.mark.parametrize(
    ("clue", "guess", "hard", "strict"),
    [
        (row("crane", "+----"), "moist", "1st letter must be C", "1st letter must be C"),
        (row("crane", "-+---"), "moist", "2nd letter must be R", "2nd letter must be R"),
        (row("crane", "--+--"), "moist", "3rd letter must be A", "3rd letter must be A"),
        (row("crane", "~---+"), "moist", "5th letter must be E", "5th letter must be E"),
        (row("slate", "-~---"), "crony", "Guess must contain L", "Guess must contain L"),
        (row("cecum", "+-~--"), "candy", "Guess must contain two Cs", "Guess must contain two Cs"),
        (
            row("eerie", "~~--~"),
            "seven",
            "Guess must contain three Es",
            "Guess must contain three Es",
        ),
        (
            row("aaaabbbb", "~~~~----"),
            "ccccaaac",
            "Guess must contain 4 As",
            "Guess must contain 4 As",
        ),
        (row("slate", "-~---"), "flock", None, "2nd letter cannot be L"),
        (row("slate", "-----"), "music", None, "The word has no S"),
        (row("speed", "--~--"), "elite", None, "The word has only one E"),
        (row("limit", "-~--+"), "unfit", None, "4th letter cannot be I"),
        (row("limit", "-~--+"), "input", None, None),
    ],
)
def test_the_ignored_clue_is_named(clue, guess, hard, strict):
    assert [told(guess, [clue], level) for level in Difficulty] == [None, hard, strict]


def test_every_earlier_row_counts_and_greens_come_first():
    rows = [row("crane", "+----"), row("moist", "-~---")]
    assert told("fuzzy", rows, HARD) == "1st letter must be C"
    assert told("chuck", rows, HARD) == "Guess must contain O"


def test_the_latest_row_is_named_first():
    rows = [row("crane", "~----"), row("moist", "-~---")]
    assert told("fuzzy", rows, HARD) == "Guess must contain O"


@given(words, st.lists(words, min_size=1, max_size=3), words)
def test_strict_allows_exactly_the_possible_answers_and_hard_allows_those_too(
    answer, played, guess
):
    rows = [Row(word, mark(word, answer)) for word in played]
    possible = all(fits(guess, each) for each in rows)
    assert (told(guess, rows, STRICT) is None) == possible
    assert told(answer, rows, HARD) is None


def test_the_game_applies_its_difficulty():
    assert (
        refusal(game_of("cynic", "cecum", difficulty=HARD), "candy") == "Guess must contain two Cs"
    )
    assert refusal(game_of("cynic", "cecum"), "candy") is None


def test_after_a_guess_the_rules_may_only_get_easier():
    assert may_switch(game_of("crane"), STRICT)
    hard = game_of("crane", "audio", difficulty=HARD)
    assert [may_switch(hard, level) for level in Difficulty] == [True, True, False]
    assert not may_switch(game_of("crane", "crane", difficulty=HARD), NORMAL)
