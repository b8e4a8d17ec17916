"""Opening the window, or saying why that cannot be done."""

import os
import sys

import pygame

from wordle_pg.app.settings import Settings
from wordle_pg.errors import WordleError
from wordle_pg.gui.platform import compat
from wordle_pg.gui.platform.sdl import usable_desktop
from wordle_pg.gui.scene.canvas import SMALLEST_SIZE, USUAL_SIZE
from wordle_pg.storage.places import bundled

TITLE = "Wordle PG"
NO_DISPLAY = (
    "There is no display to open a window on.\n"
    "Play in this terminal instead: python main.py play (or wordle-pg play)"
)
DISPLAY_SIGNS = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Without this, an input method shows nothing while a letter is being composed.
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
# A window opens in the middle of the screen, so its title bar needs room twice over.
FRAME = 78


def start_display() -> None:
    """Only what is used is started: the mixer, for one, fails without a sound device."""
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_SIGNS)):
        # SDL would find the same, but only after printing a complaint of its own.
        raise WordleError(NO_DISPLAY)
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    # A dock matches the window to its launcher by this name. pygame has set its own by now.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "wordle-pg"
    compat.ask_for_sharp_pixels()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WordleError(NO_DISPLAY) from error
    driver = pygame.display.get_driver()
    # With no display SDL falls back to a driver that shows nothing, and the game would hang.
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise WordleError(NO_DISPLAY)
    if driver == "x11":
        # OpenGL would add some 80 MB and delay the first frame, only to copy finished pixels.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(400, 40)


def open_window(settings: Settings) -> compat.Window:
    size = first_size(settings, usable_desktop())
    icon = pygame.image.load(bundled("assets", "icon.png"))
    return compat.new_window(TITLE, size, SMALLEST_SIZE, icon)


def first_size(settings: Settings, desktop: compat.Size) -> compat.Size:
    """The remembered size, or the usual one in proportion to the screen. Either must fit."""
    zoom = min(max(1, desktop[1] / 1300), (desktop[1] - FRAME) / USUAL_SIZE[1])
    width = min(settings.width or round(USUAL_SIZE[0] * zoom), desktop[0])
    height = min(settings.height or round(USUAL_SIZE[1] * zoom), desktop[1] - FRAME)
    return max(width, SMALLEST_SIZE[0]), max(height, SMALLEST_SIZE[1])
