"""Which habit costs a player most, and the lesson on an opener."""

import json
import os
from functools import partial

import pytest

from tests.benchmarks.habits import habit_in
from tests.games import Program
from tests.lessons.players import HABITS, games_of
from wordle_pg.cli.main import main
from wordle_pg.lessons.habits import Habit
from wordle_pg.storage.history import notebook
from wordle_pg.wording.drills import habit_lines
from wordle_pg.wording.review import lesson

FORGETFUL = ("musty", "slate", "stump", "gusty", "musty")
SOUND = ("nylon", "crane", "moist", "nylon")


def play_games(*games):
    for answer, *guesses in games:
        program = Program("--word", answer).enter(*guesses)
    return program


def statistics():
    return habit_lines(Program().enter("stat").wait_for_solver().state.records.games)


def habits(capsys, *options):
    assert main(["review", "--habits", *options]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("habit", [*HABITS, None])
def test_the_planted_habit_is_named_for_nine_players_in_ten_and_none_for_a_sound_one(habit):
    players = 40 if os.environ.get("WORDLE_THOROUGH") else 1
    named = [habit_in(games_of(habit, seed)) for seed in range(players)]
    assert named.count(habit or "none") >= 0.9 * players


def test_statistics_name_the_dearest_habit_though_no_review_was_opened():
    play_games(*[FORGETFUL, SOUND] * 3)
    assert statistics() == [
        "Forgetting a clue",
        "This habit costs you most: about 0.8 guesses a game over your latest 6. "
        "On the way to MUSTY, GUSTY overlooked a clue about M.",
    ]
    assert Program().enter("stat").state.job is None


def test_a_habit_that_is_going_is_seen_to_shrink():
    play_games(*[FORGETFUL] * 5, *[SOUND] * 4, FORGETFUL)
    assert statistics()[2].startswith("It is shrinking: from 1.7 in the earlier games to 0.3")


def test_too_few_games_or_one_bad_one_name_no_habit():
    play_games(FORGETFUL, SOUND, SOUND, SOUND)
    assert statistics()[1].startswith("After 5 games")
    play_games(SOUND)
    assert statistics()[1] == "No habit stands out in your latest 5 games."


def test_the_command_prices_every_guess_of_the_latest_one_board_games(capsys):
    assert json.loads(habits(capsys, "--json")) == {"games": 0, "habits": [], "named": None}
    play_games(*[FORGETFUL] * 5)
    main(["review", "--json", "--everyday"])
    cost = sum(turn["cost"] for turn in json.loads(capsys.readouterr().out)["turns"])
    Program("--boards", 2).enter("slate", "/giveup")
    Program("--evil").enter("slate", "/giveup")
    found = json.loads(habits(capsys, "--json"))
    assert (found["games"], found["named"], found["habits"][0]["habit"]) == (5, "clues", "clues")
    assert sum(each["cost"] for each in found["habits"]) == pytest.approx(cost)
    assert habits(capsys).startswith("Forgetting a clue\nThis habit costs you most")


def test_habits_take_no_game(capsys):
    assert main(["review", "--habits", "slate"]) == 2
    assert "takes no words" in capsys.readouterr().err


def test_a_weak_opener_that_is_played_every_day_is_a_lesson_once():
    told = []
    for _day in range(7):
        program = play_games(("think", "adieu", "frost", "think")).enter("/review")
        told.append(program.wait_for_solver().screen.debrief)
    assert [day for day, each in enumerate(told, 1) if each.habit is Habit.OPENER] == [5]
    assert lesson(told[4]).headline == "Opening with ADIEU costs you a guess every 5 games."
    assert statistics()[0] == "A weak opener"


@pytest.mark.parametrize("body", [3, {"day": "2026-12-24", "ideas": ["new kind"]}])
def test_notes_that_cannot_be_read_are_passed_over(body):
    program = play_games(*[FORGETFUL] * 5)
    for section, key in (("drills", "a"), ("coach", "costs"), ("coach", "practice")):
        program.runtime.disk.database.write(partial(notebook.put, section, key, body))
    assert statistics()[0] == "Forgetting a clue"
    assert Program().enter("/drill").wait_for_solver().screen.exercise
