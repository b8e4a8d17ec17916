"""Run with `python tests/run.py --wine`. Screenshots are left in the Wine folder's `pictures`."""

import os
import shutil
import subprocess

import pytest

from tests.desktop import environment, xvfb
from tests.install.checkouts import copy_project
from tests.wine import machine
from tests.wine.windows import Windows

NEEDED = ("wine", "micromamba", machine.LINKER, "Xvfb", "openbox", "xdotool", "xclip", "setxkbmap")


def pytest_ignore_collect(config):
    """These run only when they are named."""
    return None if any("tests/wine" in argument for argument in config.args) else True


@pytest.fixture(scope="session")
def display():
    missing = [name for name in NEEDED if not shutil.which(name)]
    assert not missing, f"needs {', '.join(missing)}: see docs/install.md"
    with (
        xvfb("1920x1080") as name,
        subprocess.Popen(["openbox"], env=environment(name), stderr=subprocess.DEVNULL) as manager,
    ):
        try:
            machine.set_up(environment(name))
            yield name
        finally:
            manager.terminate()


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """A download of the game, in a folder with a space and an accent."""
    return copy_project(tmp_path_factory.mktemp("wine") / "Zoë's games")


@pytest.fixture
def windows(display, game, home):
    env = {k: v for k, v in environment(display).items() if not k.startswith(("PIP_", "PYTHON"))}
    env |= machine.settings() | {"WORDLE_PG_HOME": machine.windows_path(home)}
    with Windows(display, env, game) as computer:
        yield computer
    assert not os.path.exists(home / "errors.log"), (home / "errors.log").read_text("utf-8")
