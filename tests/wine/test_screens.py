"""The other screens. These show that each opens and answers; their pictures show how it looks."""

import json
import subprocess
import time

import pytest

from tests.desktop import environment, until
from tests.wine.machine import windows_path
from tests.wine.test_playing import colours, until_result
from wordle_pg.gui.scene.theme import LIGHT

GREEN = LIGHT.accent.fill


@pytest.fixture(params=[100, 200])
def window(windows, request):
    windows.set_scaling(request.param)
    window = windows.play("--word", "watch")
    window.suffix = f"-at-{request.param}"
    return window


def after(window, text, name, seconds=6):
    """Types, and expects the window to look different for it."""
    before = window.screenshot()
    window.type(text)
    picture = window.picture(name + window.suffix, seconds)
    assert picture != before
    return picture


def test_a_lost_game_is_reviewed_and_comes_back_as_a_drill(window, home):
    after(window, "slate\nmatch\n/hint\n", "hint", 15)
    window.type("patch\nbatch\nhatch\ncatch\n")
    until_result(home, "Win/Lose: Loss")
    window.picture("lost" + window.suffix, 5)
    after(window, "/review\n", "review", 15)
    window.press("Escape")
    after(window, "/drill\n", "drill", 10)
    after(window, "chomp\n", "drill-answered")
    assert len((home / "results.txt").read_text().splitlines()) == 1


def test_the_helper_takes_rows_and_leaves_the_game_waiting(window, home):
    assert GREEN in colours(after(window, "/solve\nslate33crony344", "helper", 15))
    after(window, "/hint\n", "helper-hint", 10)
    window.press("--delay", 500, "Escape", "Escape")
    window.type("watch\n")
    until_result(home, "Guesses: 1, Win/Lose: Win")


def test_a_pasted_list_of_ones_own_is_played(window, home):
    after(window, "/words\n", "own-words")
    copy = ["xclip", "-selection", "clipboard"]
    sheet = "Word\tMeaning\ncrêpe\ta thin pancake\nice cream\tcold".encode()
    subprocess.run(copy, input=sheet, env=environment(window.display), check=True)
    time.sleep(4)
    window.press("ctrl+v")
    window.picture("own-words-pasted" + window.suffix, 5)
    after(window, "Zoe's list\n", "own-words-game")
    window.type("crepe\n")
    until_result(home, "Guesses: 1, Win/Lose: Win")


def test_a_backup_moves_the_games_to_another_folder(windows, home, tmp_path):
    file, other = (
        windows_path(tmp_path / "Zoë's backup"),
        {"WORDLE_PG_HOME": windows_path(tmp_path)},
    )
    windows.succeed("python", windows.main, "play", "--word", "crane", input="crane\n")
    until(lambda: (home / "results.txt").exists())
    windows.succeed("python", windows.main, "backup", file)
    windows.succeed("python", windows.main, "restore", file, env=other)
    assert (
        json.loads(windows.succeed("python", windows.main, "stats", "--json", env=other))["wins"]
        == 1
    )
