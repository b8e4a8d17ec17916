"""What a release stored opens, whole, in every later one. The fixtures are never regenerated."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.games import Program, row
from tests.storage.folders import past
from tests.storage.folders import records as records_of
from wordle_pg.app.messages import Opened, Picked
from wordle_pg.app.panels import Page
from wordle_pg.app.settings import Settings
from wordle_pg.wording.modes import mode_name
from wordle_pg.wordle_game.game import Status

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def program(home):
    shutil.copytree(FIXTURES / "version-1", home)
    return Program()


def test_settings_and_the_latest_game(program):
    assert program.state.settings == Settings(dark=True, keyboard="AZERTY", width=600, height=800)
    assert program.enter("candy").told == ["Guess must contain two Cs"]


def test_finished_games_and_the_result_that_was_still_waiting(program, home):
    records, games = records_of(program), past(program)
    assert [(mode_name(game.mode), *game.result, game.cost) for game in games] == [
        ("Classic", True, 2, 0.25),
        ("Strict", False, 0, None),
        ("Daily", True, 1, None),
        ("4 letters", True, 1, None),
    ]
    assert (records.all_time.played, records.all_time.wins, records.warning) == (4, 3, None)
    assert (home / "results.txt").read_text().endswith("Wins to date: 3, Losses to date: 1\n")
    assert program.send(Picked(games[0].id)).screen.game.hints == (1,)


def test_unfinished_games_of_every_kind(program):
    shelf = program.send(Opened(Page.MENU)).state.shelf
    games = [program.send(Opened(Page.MENU), Picked(each.id)).game for each in shelf.unfinished]
    assert [mode_name(game.mode) for game in games] == [
        "Hard",
        "Own list",
        "2 boards",
        "Evil, 4 letters",
        "Daily",
    ]
    assert (games[1].answers, games[1].puzzle.words.answers) == (
        ("zzzzz",),
        ("zesty", "zzzzz", "qqqqq"),
    )
    assert games[3].clues == ((row("tale", "----"),),)
    assert {(daily.day, daily.status, daily.on_time) for daily in shelf.dailies} == {
        (date(2026, 12, 23), Status.WON, True),
        (date(2026, 12, 24), Status.PLAYING, True),
    }
    assert program.enter("/daily").game == games[4]
