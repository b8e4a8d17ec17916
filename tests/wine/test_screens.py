"""The other screens. These show that each opens and answers; their pictures show how it looks."""

import json

import pytest

from tests.desktop import until
from tests.wine.machine import windows_path
from tests.wine.test_playing import until_result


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


def test_a_game_is_lost_and_the_other_screens_open(window, home):
    after(window, "slate\nmatch\n/hint\n", "hint", 10)
    window.type("patch\nbatch\nhatch\ncatch\n")
    until_result(home, "Win/Lose: Loss")
    window.picture("lost" + window.suffix, 8)
    for screen in ("review", "stats", "drill", "solve", "words"):
        window.press("--delay", 500, "Escape", "Escape")
        after(window, f"/{screen}\n", screen)


def test_a_list_of_ones_own_is_played(windows, home, tmp_path):
    file = tmp_path / "Zoë's list.txt"
    file.write_text("Word\tMeaning\r\ncrêpe\ta thin pancake\r\n", "cp1252")
    window = windows.play("--answers", windows_path(file))
    window.type("crepe\n")
    until_result(home, "Guesses: 1, Win/Lose: Win")
    window.picture("own-words")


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
