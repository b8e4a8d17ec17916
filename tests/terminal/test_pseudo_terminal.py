import os
import re
import sys
from pathlib import Path

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
CLEAR, GREEN = "\x1b[2J", "48;2;43;130;82"


def terminal(*arguments, **variables):
    env = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
    env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONIOENCODING": "utf-8"}
    command = ["-m", "wordle_pg", "play", *arguments]
    return pexpect.spawn(
        sys.executable,
        command,
        cwd=Path(__file__).parents[2],
        env=env | variables,
        encoding="utf-8",
    )


def screen_at(child, prompt):
    child.expect_exact(prompt)
    return child.before


def test_each_turn_clears_and_redraws_the_grid():
    with terminal("--word", "crane") as child:
        assert screen_at(child, "6 guesses left: ").count("□") == 30
        for guess, prompt in (
            ("zzzzz", "6 guesses left: "),
            ("slate", "5 guesses"),
            ("brace", "4 guesses"),
        ):
            child.sendline(guess)
            screen = screen_at(child, prompt)
            assert CLEAR in screen
        assert screen.count("□") == 20
        assert "Attempts: 2/6" in screen
        # Five green tiles, and the keys R, A and E.
        assert re.findall(f"{GREEN}m (.) ", screen) == list("AERAEERA")
        child.sendline("crane")
        assert "You found CRANE in 3 guesses" in screen_at(child, "Enter for a new game")
        child.sendeof()
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0


def test_ctrl_c_keeps_the_game(run):
    with terminal("--word", "crane") as child:
        child.sendline("slate")
        screen_at(child, "5 guesses left: ")
        child.sendintr()
        child.expect(pexpect.EOF)
    assert (child.exitstatus, "Traceback" in child.before) == (130, False)
    assert "SLATE" in run("play").stdout


def test_no_color_is_plain():
    with terminal("--word", "roots", NO_COLOR="1") as child:
        child.sendline("robot")
        screen = screen_at(child, "5 guesses left: ")
    assert "ROBOT\r\n++-~~" in screen
    assert "\x1b" not in screen


def test_a_console_without_the_square_gets_a_stand_in():
    with terminal(PYTHONIOENCODING="ascii") as child:
        assert " _  _  _  _  _ " in screen_at(child, "6 guesses left: ")
