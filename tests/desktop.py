"""A real X display, and a player's hands on the real window."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
GAME = (os.environ.get("WORDLE_TEST_PYTHON", sys.executable), "-m", "wordle_pg")


def require(*programs):
    """Skip where a program is missing, but never in CI on Linux, which installs them all."""
    import pytest

    if sys.platform != "linux":
        pytest.skip("needs Linux")
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return value


@contextmanager
def xvfb(size="1280x1024"):
    """Yields the name of a new display."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{server.stdout.readline().decode().strip()}"
        finally:
            server.terminate()


def environment(display):
    env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
    return env | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}


class Player:
    def __init__(self, display, process):
        self.display, self.process = display, process
        self.window = until(self.find_window)
        self.xdotool("windowfocus", "--sync", self.window)

    def find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        found = self.run("xdotool", "search", "--onlyvisible", "--class", "wordle-pg", check=False)
        return found.split()[0] if found else None

    def run(self, *command, check=True, **options):
        env = environment(self.display)
        arguments = list(map(str, command))
        return subprocess.run(
            arguments, env=env, check=check, stdout=subprocess.PIPE, timeout=30, **options
        ).stdout.decode()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def type(self, text, delay=12):
        self.xdotool("type", "--delay", delay, text.replace("\n", "\r"))

    def press(self, *keys):
        self.xdotool("key", *keys)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", 1)

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        until(lambda: self.size() == (width, height))

    def size(self):
        geometry = self.xdotool("getwindowgeometry", self.window)
        return tuple(map(int, geometry.split()[-1].split("x")))

    def screenshot(self):
        from PIL import ImageGrab

        info = dict(
            line.strip().partition(":")[::2]
            for line in self.run("xwininfo", "-id", self.window).splitlines()
        )
        x, y = (int(info[f"Absolute upper-left {axis}"]) for axis in "XY")
        box = (x, y, x + int(info["Width"]), y + int(info["Height"]))
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    def clipboard(self):
        return self.run(
            "xclip", "-o", "-selection", "clipboard", check=False, stderr=subprocess.DEVNULL
        )

    def exit_status(self):
        status = self.process.wait(timeout=30)
        errors = self.process.stderr.read()
        assert b"Traceback" not in errors and b"Warning:" not in errors, errors
        return status


@contextmanager
def playing(display, *arguments, command=GAME, cwd=ROOT):
    launch = [*map(str, command), *map(str, arguments)]
    env = environment(display)
    with subprocess.Popen(launch, env=env, cwd=cwd, stderr=subprocess.PIPE) as process:
        try:
            yield Player(display, process)
        finally:
            process.kill()
