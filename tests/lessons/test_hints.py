"""Hints are true of the game being played, and cannot be misread."""

from random import Random

from tests.games import Program, game_of
from wordle_pg.lessons.hints import (
    Differing,
    Whereabouts,
    WorthTesting,
    nudge_for,
    take_hint,
    whereabouts,
)
from wordle_pg.lessons.spots import spot_in
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wording.hints import hint_text
from wordle_pg.wordle_game.challenge import challenge_code
from wordle_pg.wordle_game.puzzles import Request


def hints(program):
    said = []
    for _step in range(3):
        program.enter("/hint").wait_for_solver()
        said.append(hint_text(program.game, program.screen.advice))
    return said


def challenge(word):
    return Program("--code", challenge_code(Request(secrets=(word,))))


def test_first_what_the_clues_imply_then_what_to_find_out_and_last_a_guess():
    implied, nudged, guess = hints(Program("--word", "cubic").enter("raise"))
    assert implied.endswith("possible answers are left.")
    assert nudged.startswith("Find out whether the word has ")
    assert guess.startswith("Try ")
    assert " It tests " in guess


def test_a_yellow_letter_with_one_place_left():
    hint = hint_text(take_hint(game_of("sauce", "cause")), None)
    assert hint == "Only 1 possible answer is left. C must be the 4th letter."


def test_a_friends_word_that_is_no_answer_of_ours_stays_possible():
    program = challenge("guano").enter("slate", "crony")
    implied, _nudged, guess = hints(program)
    assert "guano" in spot_in(program.game, 2).words
    assert not implied.startswith("Only")
    assert "The answer must be" not in guess


def test_a_word_on_no_list_gets_three_real_hints():
    program = challenge("zorxa").enter("slate", "crony")
    assert len(set(hints(program))) == 3
    assert program.game.hints == (2, 2, 2)


def test_the_last_hint_is_counted_when_it_is_seen_and_only_once():
    program = Program("--word", "globe").enter("/hint", "/hint", "/hint", "/hint")
    assert program.game.hints == (0, 0)
    assert program.wait_for_solver().enter("/hint").game.hints == (0, 0, 0)
    assert hint_text(Program().wait_for_solver().game, program.screen.advice).count("tests") == 1


def test_what_a_hint_says_of_a_letter_is_true_of_the_answer():
    dice, answers = Random(1), built_in(5).answers
    kinds = set()
    for _game in range(300):
        answer, *guesses = dice.sample(answers, dice.randint(2, 5))
        spot = spot_in(game_of(answer, *guesses), len(guesses))
        for found in (whereabouts(spot.clues[0]), nudge_for(spot.clues[0], spot.words)):
            kinds.add(type(found))
            if isinstance(found, Whereabouts):
                assert found.letter in [answer[place] for place in found.places]
            if isinstance(found, WorthTesting):
                assert all(len({a in word for word in spot.words}) == 2 for a in found.letters)
            if isinstance(found, Differing):
                assert len({word[found.place] for word in spot.words}) > 1
    assert kinds >= {Whereabouts, WorthTesting, Differing}


def test_a_lists_meaning_is_the_first_hint_and_does_not_name_the_word(tmp_path):
    (tmp_path / "w.csv").write_text("word,meaning\napple,Apples grow on trees\nriver,a stream\n")
    program = Program("--answers", tmp_path / "w.csv", "--number", 0).enter("/hint")
    assert hint_text(program.game, None) == "It means: … grow on trees"
    assert hint_text(program.enter("slate", "/hint").game, None).startswith("Only 1 possible")
    assert program.win().screen.definitions[0].meaning == "Apples grow on trees"


def test_an_evil_answer_is_never_promised_and_a_known_word_names_its_board():
    assert "answer" not in hints(Program("--evil").enter("crane", "moist", "fuzzy", "bulky"))[2]
    boards = Program("--boards", 4, "--seed", 3).enter("slate", "crony", "waltz", "armor")
    assert hints(boards)[2].startswith("Board ")
