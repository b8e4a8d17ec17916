import shutil
import time

import pytest

from tests.desktop import until
from tests.wine.machine import windows_path


@pytest.mark.parametrize("way", ["batch-file", "no-console"])
def test_a_double_click_shows_progress_and_ends_in_a_game(windows, game, home, way):
    for environment in game.glob(".venv-*"):
        shutil.rmtree(environment)
    batch_file = windows_path(game / "assets" / "launchers" / "Wordle PG.bat")
    command = ["cmd", "/c", batch_file] if way == "batch-file" else ["pythonw", windows.main]
    start = time.monotonic()
    process = windows.double_click(*command)
    console = windows.console()
    print(f"The console came after {time.monotonic() - start:.0f} s")
    early = console.picture(f"install-{way}-early", after=0.5)
    assert len(early.getcolors(1 << 24)) > 1
    until(lambda: console.picture(f"install-{way}") != early, 120)
    window = windows.window()
    print(f"The window came after {time.monotonic() - start:.0f} s")
    window.picture(f"first-window-{way}")
    window.type("slate\n/giveup\n/giveup\n")
    until(lambda: (home / "results.txt").exists())
    window.press("ctrl+q")
    assert process.wait(60) == 0
