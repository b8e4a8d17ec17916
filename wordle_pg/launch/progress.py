"""Showing that the install is working: on stderr, or in a window when nobody can see that."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, TextIO

from wordle_pg.launch.notice import TITLE, is_unwatched, may_be_double_click

HEADING = "Getting Wordle PG ready. This happens only once."
BAR_WIDTH = 20


class Stage(NamedTuple):
    percent: int
    doing: str


Show = Callable[[Stage], None]


def shown_progress() -> AbstractContextManager[Show]:
    if sys.platform == "win32" and not sys.stderr:
        return in_new_console()
    if may_be_double_click() and is_unwatched() and (command := window_command()):
        return in_window(command)
    return on_one_line(sys.stderr) if sys.stderr and sys.stderr.isatty() else line_by_line()


def meter(stage: Stage, seconds: float) -> str:
    bar = ("#" * (stage.percent * BAR_WIDTH // 100)).ljust(BAR_WIDTH, ".")
    return f"[{bar}] {seconds:3.0f} s  {stage.doing}"


@contextmanager
def on_one_line(terminal: TextIO) -> Iterator[Show]:
    """Needs no escape codes, which a classic Windows console would print."""
    start, last = time.monotonic(), ""
    width = min(shutil.get_terminal_size().columns, 80) - 1

    def show(stage: Stage) -> None:
        nonlocal last
        if (line := meter(stage, time.monotonic() - start)[:width].ljust(width)) != last:
            print(f"\r{line}", end="", file=terminal, flush=True)
            last = line

    try:
        yield show
    finally:
        print("\r".ljust(width + 1), end="\r", file=terminal, flush=True)


@contextmanager
def line_by_line() -> Iterator[Show]:
    said = set()

    def show(stage: Stage) -> None:
        if stage.doing not in said:
            say(f"{stage.percent:3}% {stage.doing}")
            said.add(stage.doing)

    yield show


if sys.platform == "win32":

    @contextmanager
    def in_new_console() -> Iterator[Show]:
        """Every Windows can open one, and screen readers can read it."""
        from ctypes import windll

        windll.kernel32.AllocConsole()
        windll.kernel32.SetConsoleTitleW(TITLE)
        try:
            with open("CONOUT$", "w", encoding="utf-8") as console, on_one_line(console) as show:
                print(HEADING, file=console)
                yield show
        finally:
            windll.kernel32.FreeConsole()


def window_command() -> list[str] | None:
    """The first two read zenity's lines: a percentage, or `#` and a text. xmessage stands still."""
    if sys.platform == "win32":
        return None
    if shutil.which("zenity"):
        return ["zenity", "--progress", "--no-cancel", "--width=420", "--title", TITLE]
    if find_spec("_tkinter") and find_spec("tkinter"):
        return [sys.executable, "-I", str(Path(__file__).with_name("progress_window.py")), TITLE]
    return ["xmessage", "-center", "-title", TITLE, HEADING] if shutil.which("xmessage") else None


@contextmanager
def in_window(command: list[str]) -> Iterator[Show]:
    start, last, nowhere = time.monotonic(), "", subprocess.DEVNULL
    window = subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere)

    def show(stage: Stage) -> None:
        nonlocal last
        text = f"{HEADING}\\n{time.monotonic() - start:.0f} s: {stage.doing}"
        if window.stdin and text != last and command[0] != "xmessage":
            # The install goes on if the player closes the window.
            with suppress(OSError):
                window.stdin.write(f"{stage.percent}\n#{text}\n".encode())
            last = text

    with window:
        try:
            yield show
        finally:
            window.terminate()


def say(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
