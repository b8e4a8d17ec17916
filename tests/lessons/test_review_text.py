"""What a review says of games that a player would recognise."""

import json
from functools import cache

import pytest

from tests.games import Program, game_of
from wordle_pg import coach
from wordle_pg.lessons.debrief import debrief_of, was_a_choice
from wordle_pg.lessons.reasons import reason_for
from wordle_pg.lessons.spots import Spot
from wordle_pg.terminal.review import review_lines
from wordle_pg.wording.reasons import reason_text
from wordle_pg.wording.review import badge_name, figures_line
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import give_up
from wordle_pg.wordle_game.review import Judgement


@cache
def told(answer, guesses, **rules):
    game = give_up(game_of(answer, *guesses.split(), **rules))
    *_rougher, review = coach.review(game, everyday=True)
    return "\n".join(map(str, review_lines(debrief_of(game, review), None)))


def test_the_turn_that_lost_the_game_is_its_lesson(run):
    game = ["review", "--word", "catch", "slate", "match", "patch", "batch", "hatch", "watch"]
    hatch = json.loads(run(*game, "--json", "--everyday").stdout)["turns"][4]
    assert (hatch["grade"], hatch["safest_win_chance"]) == ("costly", 1)
    assert hatch["win_chance"] == pytest.approx(2 / 3)
    assert (hatch["groups"], hatch["best_groups"]) == ([2, 1], [1, 1, 1])
    lesson, reason = run(*game, "--everyday").stdout.splitlines()[:2]
    assert lesson == "HATCH is where the game slipped away."
    assert reason == hatch["reason"]
    assert reason.startswith("_ATCH is a trap: HATCH cannot tell CATCH and WATCH apart.")


def test_in_hard_mode_the_guess_that_walked_into_the_trap_is_named():
    text = told("catch", "slate match patch batch hatch watch", difficulty=Difficulty.HARD)
    assert text.startswith("MATCH is where the game slipped away.\nMATCH could lock you into _ATCH")


def test_a_wasted_guess_with_one_word_left():
    assert told("nylon", "crane moist nobly lying nylon").count("Only NYLON was left.") >= 1


def test_a_usual_clue_is_ordinary_luck_and_a_popular_opener_is_as_good_as_any():
    assert "Ordinary luck" in told("nylon", "crane nylon")
    for opener in ("slate", "crane", "stare"):
        assert f"\n{opener.upper()} " in (text := told("nylon", f"{opener} nylon"))
        assert "Best" in next(
            line for line in text.splitlines() if line.startswith(opener.upper()) and "·" in line
        )


def test_a_reason_names_the_letters_that_tell_a_trap_apart():
    spot = Spot((("spout", "shout", "snout", "scout"),), ((),), 4)
    reason = reason_for(spot, "spout", "phone")
    assert reason_text(reason, Judgement(best_guess="phone", proven=True, regret=0.5)) == (
        "S_OUT is a trap: SPOUT cannot tell SCOUT, SHOUT and SNOUT apart. "
        "PHONE tests P, H and N, so it tells SCOUT, SHOUT, SNOUT and SPOUT apart."
    )


def test_a_turn_has_one_verdict():
    assert "good play" not in told("melt", "tale corn melt", tries=5)


def test_the_hinted_word_is_marked_and_does_not_count_as_skill():
    program = Program("--word", "globe").enter("slate", "/hint", "/hint", "/hint").wait_for_solver()
    program.enter(program.screen.advice.suggestions[0].word)
    program = program if program.game.over else program.win()
    debrief = program.enter("/review").wait_for_solver().screen.debrief
    assert badge_name(debrief.turns[1]) == "Hinted"
    assert not was_a_choice(debrief.turns[1])


def test_an_evil_game_has_no_luck(run):
    text = run("play", "--evil", input="slate\ncrony\n/giveup\n/review\n").stdout
    assert "Par is the shortest win that I found" in text
    assert "Skill" in text
    assert "Luck " not in text and "Unlucky" not in text


def test_several_boards_are_graded(run):
    run("play", "--daily", "2026-12-25", "--boards", 2, input="slate\nsleet\ncreed\nreign\n")
    figures = json.loads(run("review", "--json").stdout)
    assert [turn["guess"] for turn in figures["guesses"]] == ["slate", "sleet", "creed", "reign"]
    assert figures["guesses"][1]["grade"] in ("fair", "costly")
    assert "already ruled out" in figures["guesses"][1]["reason"]


def test_a_game_from_elsewhere_is_judged_without_hindsight_and_says_by_which_list(run):
    text = run("review", "slate", "crier", "pried", "dried", "fried").stdout
    assert "I can't know this puzzle's list" in text
    assert "Costly" not in next(line for line in text.splitlines() if line.startswith("DRIED -"))
    turns = json.loads(run("review", "--word", "crane", "zzaqx", "crane", "--json").stdout)["turns"]
    assert turns[0]["grade"] == "costly"


def test_the_figures_are_shared_once_there_has_been_a_review():
    program = Program("--word", "globe").enter("slate", "globe")
    assert "Skill" not in program.enter("/share").outputs[0].text
    shared = program.enter("/review").wait_for_solver().enter("/share").outputs[0].text
    assert figures_line(program.screen.debrief) in shared
