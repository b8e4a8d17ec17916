"""A player at the Windows of `machine.py`."""

import subprocess
import time

from PIL import ImageGrab

from tests.desktop import Player, until
from tests.wine.machine import FOLDER, windows_path

PATIENCE = 600


class Window(Player):
    """The first window whose title and program match."""

    def __init__(self, display, title, program):
        self.display, self.title, self.program = display, title, program
        self.window = until(self.find_window, PATIENCE)
        self.xdotool("windowactivate", "--sync", self.window)
        # Wine hands the focus on a moment after X does.
        time.sleep(1)

    def find_window(self):
        def having(*what):
            return self.run("xdotool", "search", "--onlyvisible", *what, check=False).split()

        titled = having("--name", self.title)
        return next((found for found in having("--class", self.program) if found in titled), None)

    def type(self, text, delay=60):
        super().type(text, delay)

    def picture(self, name, after=2.0):
        """The window, which is also saved for a person to look at."""
        time.sleep(after)
        (FOLDER / "pictures").mkdir(exist_ok=True)
        picture = self.screenshot()
        picture.save(FOLDER / "pictures" / f"{name}.png")
        return picture

    def corner(self):
        lines = self.run("xwininfo", "-id", self.window).splitlines()
        return tuple(int(line.split()[-1]) for line in lines if "Absolute upper-left" in line)


class Windows:
    def __init__(self, display, env, game):
        self.display, self.env, self.game = display, env, game
        self.main = windows_path(game / "main.py")
        self.started = []

    def __enter__(self):
        self.set_scaling(100)
        return self

    def __exit__(self, *_):
        self.restart()
        for process in self.started:
            process.wait()

    def restart(self):
        """Ends the programs of this Wine folder, and no others."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.env)

    def run(self, *command, input="", env=None, **options):
        return subprocess.run(
            ["wine", *map(str, command)],
            env=self.env | (env or {}),
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
            **options,
        )

    def succeed(self, *command, **options):
        result = self.run(*command, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def double_click(self, *command, env=None):
        """As Explorer starts it: with no streams, and a new console if it is a console program."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        start = ["wine", "start", "/wait", *map(str, command)]
        self.started.append(subprocess.Popen(start, env=self.env | (env or {}), **nowhere))
        return self.started[-1]

    def window(self, program="python|wordle"):
        return Window(self.display, "^Wordle PG$", program)

    def console(self):
        return Window(self.display, ".", "conhost")

    def play(self, *arguments, env=None):
        self.double_click("pythonw", self.main, *arguments, env=env)
        return self.window()

    def set_scaling(self, percent):
        dots = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * percent // 100, "/f")
        self.succeed("reg", "add", r"HKCU\Control Panel\Desktop", *dots)
        self.restart()

    def picture(self, name):
        (FOLDER / "pictures").mkdir(exist_ok=True)
        ImageGrab.grab(xdisplay=self.display).save(FOLDER / "pictures" / f"{name}.png")
