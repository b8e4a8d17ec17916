"""The window says what kind of game is in play, and keeps the real daily apart from the rest."""

from datetime import timedelta

import pytest

from tests.games import MISSES, TODAY, Program
from tests.storage.folders import ledger, line, past, streak
from wordle_pg.wordle_game.daily import day_number
from wordle_pg.wordle_game.rules import Kind, Rules

TOMORROW = TODAY + timedelta(1)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (("--code", "5766-FSSM-CZ5T"), "Challenge"),
        (("--answers", "own.txt"), "Own list"),
        (("--number", day_number(TODAY)), "Practice"),
    ],
)
def test_the_header_names_the_kind_and_the_win_gets_its_line(
    headless, home, tmp_path, monkeypatch, arguments, name
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.txt").write_text("apple river")
    Program("--daily").win()
    window = headless(*arguments)
    assert window.texts()[1].startswith(name)
    window.type(f"{window.game.answers[0]}\n").wait(3)
    assert ledger(home) == [line(1), line(2)]
    assert [game.mode.kind is Kind.DAILY for game in past()] == [True, False]


@pytest.mark.parametrize("entry", [str(day_number(TOMORROW)), f"/daily {TOMORROW}"])
def test_tomorrows_word_is_practice_and_leaves_tomorrows_puzzle_to_play(entry):
    program = Program().enter(entry).win()
    assert (past()[0].mode.kind, streak(program)) == (Kind.PRACTICE, 0)
    real = Program("--daily", today=TOMORROW).game
    assert (real.answers, real.over) == (program.game.answers, False)


def test_a_daily_won_on_an_extra_try_earns_no_streak_and_leaves_the_real_one():
    program = Program("--daily", "--tries", 8).enter(*MISSES, "salet").win()
    assert (past()[0].result, streak(program)) == ((True, 8), 0)
    real = Program("--daily")
    assert (real.game.guesses, streak(real)) == ((), 0)


def test_the_menu_of_an_eight_board_game_has_the_usual_daily_and_its_streak(headless):
    Program("--daily", today=TODAY - timedelta(1)).win()
    window = headless("--boards", 8).click("Menu")
    assert any(text.startswith("Daily streak: 1") for text in window.click("calendar").texts())
    window.click("close", "Menu", "daily")
    assert (window.game.rules, window.game.puzzle.day) == (Rules(), TODAY)


def test_after_a_run_of_past_dailies_there_is_one_streak_and_each_has_its_date(headless):
    program = Program("--daily").win()
    for ago in range(1, 7):
        program.enter(f"/daily {TODAY - timedelta(ago)}").win()
    program.enter(f"/daily {TODAY - timedelta(7)}", "/giveup")
    window = headless().resize(520, 1400).click("Statistics", "Show: Daily")
    texts = window.texts()
    streaks = [(texts[n - 1], text) for n, text in enumerate(texts) if "streak" in text.lower()]
    assert streaks == [("1", "Streak"), ("1", "Best streak")]
    window.click("Show: All games", "Show: Past daily")
    dates = [window.control(game.id).detail.split(" · ")[-1] for game in past()[1:]]
    assert dates == [f"{day} Dec 2026" for day in range(23, 16, -1)]
