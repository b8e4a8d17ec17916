import pygame
import pytest

from tests.desktop import require, xvfb
from tests.gui.headless import Headless
from wordle_pg.gui.platform.window import start_display


@pytest.fixture
def headless(monkeypatch):
    """Opens the real window's session on SDL's dummy driver."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_display()
    yield Headless
    pygame.display.quit()


@pytest.fixture(scope="session", autouse=True)
def fonts():
    pygame.font.init()


@pytest.fixture
def display():
    require("Xvfb", "xdotool", "xwininfo", "xclip", "setxkbmap")
    with xvfb() as name:
        yield name
