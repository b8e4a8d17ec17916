"""Playing the unpacked download, as someone without Python would."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
PATIENCE = 120
GUESSES = "slate\rcrane\r"
WON = "Guesses: 2, Win/Lose: Win"
# The rest would let the program find this machine's Python, or this player's own games.
KEPT = ("DISPLAY", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "HOME")


def play(program: Path, scratch: Path) -> None:
    """Ends the build unless a game is won in the terminal, by the solver, and in the window."""
    output(program, scratch / "terminal", "play", "--word=crane", typed="slate\ncrane\n")
    until(lambda: has_won(scratch / "terminal"), "The terminal game was not saved.")
    solved = json.loads(output(program, scratch / "solver", "autoplay", "--word=crane", "--json"))
    print("Won a game in the terminal. The solver played", *solved["paths"]["crane"])
    with screen():
        play_in_window(program, scratch / "window")
    for log in scratch.glob("*/errors.log"):
        sys.exit(log.read_text("utf-8"))


def variables(home: Path) -> dict[str, str]:
    kept = {name: os.environ[name] for name in KEPT if name in os.environ}
    return kept | {"PATH": "", "WORDLE_PG_HOME": str(home)}


def output(program: Path, home: Path, *arguments: str, typed: str = "") -> bytes:
    command, env = [str(program), *arguments], variables(home)
    return subprocess.check_output(
        command, input=typed.encode(), env=env, cwd=home.parent, timeout=PATIENCE
    )


def has_won(home: Path) -> bool:
    results = home / "results.txt"
    return results.exists() and WON in results.read_text("utf-8")


def until(condition: Callable[[], Found], failure: str) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(failure)
        time.sleep(0.01)
    return found


def play_in_window(program: Path, home: Path) -> None:
    start = time.monotonic()
    with subprocess.Popen([program, "--word=crane"], env=variables(home), cwd=home.parent) as game:
        try:
            if sys.platform == "darwin":
                # macOS lets no program type into another without its owner's leave.
                time.sleep(10)
                if game.poll() is not None:
                    sys.exit("The window did not stay open.")
                print("The window stayed open. It cannot be typed into here.")
            else:
                window = until(lambda: window_of(game.pid), "The window did not open.")
                print(f"The window opened after {time.monotonic() - start:.2f} s.")
                time.sleep(1)
                type_into(window, GUESSES)
                until(lambda: has_won(home), "The game in the window was not won.")
                print("Won a game in the window.")
        finally:
            game.kill()


@contextmanager
def screen() -> Iterator[None]:
    """On Linux, a display of its own, so that no key goes to another program."""
    if sys.platform == "linux":
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            try:
                yield
            finally:
                server.terminate()
    else:
        yield


if sys.platform == "win32":
    from ctypes import byref, c_ulong, windll

    KEY_DOWN, KEY_UP, RELEASED = 0x100, 0x101, 0xC0000000

    def window_of(pid: int) -> int:
        window, owner = 0, c_ulong()
        while window := windll.user32.FindWindowExW(0, window, None, "Wordle PG"):
            windll.user32.GetWindowThreadProcessId(window, byref(owner))
            if owner.value == pid and windll.user32.IsWindowVisible(window):
                break
        return int(window)

    def type_into(window: int, text: str) -> None:
        for key in map(ord, text.upper()):
            details = windll.user32.MapVirtualKeyW(key, 0) << 16 | 1
            windll.user32.PostMessageW(window, KEY_DOWN, key, details)
            windll.user32.PostMessageW(window, KEY_UP, key, c_ulong(details | RELEASED))
            time.sleep(0.2)

else:

    def window_of(pid: int) -> int:
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(pid)]
        return int(subprocess.run(search, capture_output=True).stdout or 0)

    def type_into(window: int, text: str) -> None:
        subprocess.check_call(["xdotool", "windowfocus", "--sync", str(window), "type", text])
