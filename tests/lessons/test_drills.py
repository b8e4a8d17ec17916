"""Drills, through the running program."""

from datetime import timedelta
from functools import partial

from tests.games import TODAY, Program
from wordle_pg.app.effects import LoadGame
from wordle_pg.app.messages import Opened, Typed
from wordle_pg.app.panels import Page
from wordle_pg.input_handler import Command, Order
from wordle_pg.lessons.spots import pattern_of, spot_in
from wordle_pg.storage.history import notebook
from wordle_pg.wording.drills import commonest_mistake, feedback
from wordle_pg.wordle_game.rules import Rules

TRAPPED = ("slate", "match", "patch", "batch", "hatch", "watch")


def drills(days=0):
    return Program(today=TODAY + timedelta(days)).enter("/drill").wait_for_solver()


def beaten(program):
    return [each.drill.played for each in program.screen.exercises if each.drill.played]


def test_a_new_player_starts_with_the_classic_traps():
    patterns = [pattern_of(spot_in(e.game, 1).words) for e in drills().screen.exercises]
    assert {"_atch", "_ight"} <= set(patterns)


def test_costly_turns_come_first_even_if_the_game_was_never_reviewed():
    Program("--word", "catch").enter(*TRAPPED)
    assert drills().screen.exercise.drill.played == "hatch"


def test_any_guess_as_good_as_the_best_is_right():
    Program("--word", "catch").enter(*TRAPPED)
    for word in ("which", "crown"):
        program = drills(days=9 if word == "crown" else 0).enter(word).wait_for_solver()
        assert (program.screen.guess, program.screen.right) == (word, 1)


def test_a_wrong_guess_is_explained_without_giving_the_answer_away():
    Program("--word", "catch").enter(*TRAPPED)
    screen = drills().enter("watch").wait_for_solver().screen
    assert not screen.is_settled
    assert feedback(screen.spot, "watch", screen.verdict, screen.revealed) == (
        "_ATCH is a trap: WATCH cannot tell CATCH and HATCH apart."
    )


def test_a_missed_drill_returns_tomorrow_and_a_mastered_one_retires():
    Program("--word", "catch").enter(*TRAPPED)
    shown = drills().enter("/hint").wait_for_solver()
    assert (shown.screen.is_settled, shown.screen.right) == (True, 0)
    assert "hatch" not in beaten(drills())
    assert drills(1).enter("which").wait_for_solver().screen.exercise.drill.played == "hatch"
    assert "hatch" not in beaten(drills(3))
    assert drills(4).enter("which").wait_for_solver().screen.exercise.drill.played == "hatch"
    assert "hatch" not in beaten(drills(400))


def test_a_second_try_changes_nothing_stored_and_reviewing_again_brings_nothing_back():
    played = Program("--word", "catch").enter(*TRAPPED)
    drills().enter("watch").wait_for_solver().enter("which").wait_for_solver()
    Program().send(LoadGame(played.game.id)).wait_for_solver()
    assert "hatch" not in beaten(drills())
    assert drills(1).screen.exercise.drill.run == 0


def test_drills_leave_the_results_the_streak_and_the_game_in_play_alone(home):
    Program("--daily").win()
    before = (home / "results.txt").read_bytes()
    program = Program("--word", "globe").enter("slate").send(Typed("gl"))
    waiting = program.screen
    program.send(Order(Command.DRILL)).wait_for_solver()
    while program.screen.exercise:
        program.enter("/hint").wait_for_solver().enter("")
    assert program.screen.done >= 5
    assert program.enter("").screen is waiting
    assert (home / "results.txt").read_bytes() == before
    assert program.send(Opened(Page.MENU)).state.overview.streak(Rules(), TODAY) == 1


def test_a_drill_refuses_what_its_game_would_have():
    Program("--word", "catch", "--hard").enter(*TRAPPED)
    assert drills().enter("crony").told == ["Guess must contain A"]


def test_statistics_name_the_commonest_mistake(run):
    Program("--word", "catch").enter(*TRAPPED, "/review").wait_for_solver()
    assert "Guessing through a trap" in run("stats").stdout


def test_notes_that_cannot_be_read_are_passed_over():
    database = Program().runtime.disk.database
    for number, body in enumerate([3, [], {"length": 5}, "text"]):
        database.write(partial(notebook.put, "drills", str(number), body))
    database.write(partial(notebook.put, "mistakes", "recent", {"a": 1, "b": [{}, "new kind"]}))
    assert drills().screen.exercise
    assert commonest_mistake(Program().enter("stat").state.records.notes) is None


def test_drills_in_the_terminal(run):
    text = run("play", input="/drill\nfuzzy\n/hint\n\n/back\n").stdout
    assert text.count("A classic trap.") == 2
    assert text.index("You can do better than FUZZY.") < text.index("The best guess is ")
    assert text.rstrip().endswith("6 guesses left:")


def test_a_name_makes_no_drill():
    Program().enter(Program().enter("/challenge priya").outputs[0].text, "crane", "fuzzy", "priya")
    assert beaten(drills()) == []
