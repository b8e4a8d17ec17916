import json
import subprocess
import time

import pytest
from PIL import ImageChops

from tests.desktop import environment, until
from tests.wine.machine import windows_path

GRID = "2/6\n\n⬜⬜🟩⬜🟩\n🟩🟩🟩🟩🟩\n"
CODE_OF_ROOTS = "5766-fssm-cz5t"
ASK_AS_A_READER = """
from ctypes import windll
from wordle_pg.app.settings import Settings
from wordle_pg.gui.platform.window import open_window, start_display
from wordle_pg.gui.platform.screen_reader import ScreenReader
start_display()
reader = ScreenReader(open_window(Settings()))
before, wm_getobject, uia_root = reader.wants_tree, 0x3D, -25
windll.user32.SendMessageW(reader.window.handle(), wm_getobject, 0, uia_root)
print(before, reader.wants_tree)
"""


def until_result(home, text):
    path = home / "results.txt"
    until(lambda: path.exists() and text in path.read_text(), 120)


def colours(picture):
    """Those that fill at least a letter's room."""
    return {colour for count, colour in picture.getcolors(1 << 24) if count > 150}


def lowest_new_colour(before, after):
    """A point inside the lowest patch that was grey and is now coloured."""
    was, now = (each.convert("HSV").getchannel("S") for each in (before, after))
    coloured = ImageChops.subtract(now, was).point(lambda gain: 255 * (gain > 80))
    width, bottom = coloured.width, coloured.getbbox()[3] - 10
    left, _, right, _ = coloured.crop((0, bottom, width, bottom + 1)).getbbox()
    return (left + right) / 2, bottom


def environment_of(windows):
    windows.succeed("python", windows.main, "--version")
    return next(windows.game.glob(".venv-*"))


def share_and_paste(window, home):
    window.type("slate\ncrane\n")
    until_result(home, "Guesses: 2, Win/Lose: Win")
    window.press("ctrl+c")
    until(lambda: GRID in window.clipboard().replace("\r", ""))
    copy = ["xclip", "-selection", "clipboard"]
    subprocess.run(copy, input=CODE_OF_ROOTS.encode(), env=environment(window.display), check=True)
    # Wine looks at X's clipboard only now and then.
    time.sleep(4)
    window.press("ctrl+v")
    window.type("roots\n")
    until_result(home, "Guesses: 1, Win/Lose: Win")


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_the_window_fits_the_screen_and_takes_clicks(windows, home, percent):
    windows.set_scaling(percent)
    window = windows.play("--word", "crane")
    (_, top), (_, height) = window.corner(), window.size()
    assert 0 < top < top + height <= 1080
    assert height > (700 if percent == 100 else 900)
    before = window.picture(f"empty-at-{percent}")
    window.type("mamma\ncr")
    # This guess colours one key, the A, which lies lower than its tile.
    window.click(*lowest_new_colour(before, window.picture(f"guessed-at-{percent}", after=5)))
    window.type("ne\n")
    until_result(home, "Guesses: 2, Win/Lose: Win")
    window.picture(f"won-at-{percent}", after=4)


def test_the_clipboard(windows, home):
    share_and_paste(windows.play("--word", "crane"), home)


def test_the_clipboard_with_classic_pygame(windows, home, tmp_path):
    python = environment_of(windows) / "Scripts" / "python.exe"
    classic = windows_path(tmp_path / "classic")
    windows.succeed(python, "-m", "pip", "install", "--no-compile", "--target", classic, "pygame")
    env = {"PYTHONPATH": f"{classic};{windows_path(windows.game)}"}
    assert "-ce" not in windows.succeed(python, "-c", "import pygame", env=env)
    program = windows_path(python.with_name("pythonw.exe"))
    windows.double_click(program, "-m", "wordle_pg", "--word", "crane", env=env)
    share_and_paste(windows.window(), home)


# Wine gives wrong places for the keys of a layout without Latin letters, so none is tried here.
@pytest.mark.parametrize(
    ("layout", "language", "word", "keycodes"),
    [
        ("pl", "en", "quest", [24, 30, "108+26", 39, 28]),
        ("es", "es", "sueño", [39, 30, 48, 26, 47, 32]),
        ("us", "es", "sueño", [39, 30, 26, 47, 32]),
    ],
    ids=["alt-gr", "dead-key", "missing-letter"],
)
def test_another_keyboard(windows, home, layout, language, word, keycodes):
    def use(name):
        subprocess.run(["xdotool", "key", "shift"], env=windows.env, check=True)
        subprocess.run(["setxkbmap", name], env=windows.env, check=True)

    use(layout)
    try:
        window = windows.play("--language", language, "--word", word)
        window.press("--delay", 100, *keycodes, "Return")
        until_result(home, "Guesses: 1, Win/Lose: Win")
        window.picture(f"keyboard-{layout}", after=4)
    finally:
        use("us")


def test_the_console_game_is_redrawn_coloured_and_editable(windows, home):
    environment_of(windows)
    windows.double_click("python", windows.main, "play", "--word", "roots")
    console = windows.console()
    until(lambda: len(colours(console.screenshot())) > 1, 120)
    empty = console.picture("console-empty", after=10)
    console.type("root")
    console.press("Left", "Left", "b", "Return")
    assert len(colours(console.picture("console", after=5)) - colours(empty)) >= 3
    console.type("roots\n")
    until_result(home, "Guesses: 2, Win/Lose: Win")
    console.picture("console-won")
    console.type("\n")
    # Nothing of the first game is left on the screen.
    assert colours(console.picture("console-next", after=5)) == colours(empty)


def test_a_screen_reader_can_connect(windows):
    python = environment_of(windows) / "Scripts" / "python.exe"
    assert "False True" in windows.succeed(python, "-c", ASK_AS_A_READER, cwd=windows.game)


def test_a_closed_pipe_ends_a_command_quietly(windows):
    environment_of(windows)
    script = (
        "import subprocess as s, sys; "
        "game = s.Popen([sys.executable, sys.argv[1], 'spoil'], stdout=s.PIPE, stderr=s.PIPE); "
        "game.stdout.close(); print(game.stderr.read(), game.wait())"
    )
    assert windows.succeed("python", "-c", script, windows.main).strip() == "b'' 0"


def test_the_data_folder_and_the_language_are_those_of_windows(windows):
    script = (
        "import json, os; from wordle_pg.launch.language import desktop_languages as language; "
        "from wordle_pg.storage.places import usual_folder as folder; "
        "print(json.dumps([str(folder()), os.environ['LOCALAPPDATA'], language()]))"
    )
    folder, local, language = json.loads(windows.succeed("python", "-c", script, cwd=windows.game))
    assert (folder, language) == (local + r"\wordle-pg", "en_US")
