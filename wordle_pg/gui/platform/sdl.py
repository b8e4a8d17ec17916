"""What SDL and the system know and pygame does not pass on."""

import sys
import time
from functools import cache
from typing import Any

import pygame

TALL = 1000
# Often enough that a key press still reaches the screen within 20 ms.
POLLING_STEP = 0.012


@cache
def c_library(path: str | None) -> Any:
    """None where it cannot be loaded."""
    try:
        from ctypes import CDLL

        return CDLL(path)
    except (ImportError, OSError):
        return None


def sdl_function(name: str) -> Any:
    """A function of the SDL that pygame has loaded, or None where it cannot be reached."""
    # Only Windows does not look in the libraries that a module links to.
    library = "SDL2.dll" if sys.platform == "win32" else sys.modules["pygame.base"].__file__
    return getattr(c_library(library), name, None)


def usable_desktop() -> tuple[int, int]:
    """Without the task bar, and in points as a window is. pygame's sizes may be pixels."""
    whole = pygame.display.get_desktop_sizes()[0]
    # Loading ctypes delays the first frame, and on a tall screen a panel makes no difference.
    if pygame.display.get_driver() == "x11" and whole[1] >= TALL:
        return whole
    if usable_bounds := sdl_function("SDL_GetDisplayUsableBounds"):
        from ctypes import c_int

        rect = (c_int * 4)()
        if usable_bounds(0, rect) == 0:
            return rect[2], rect[3]
    return whole


def layout_has(letter: str) -> bool:
    """Whether the keyboard layout now in use has a key for this lower-case letter."""
    if sys.platform == "win32":
        # SDL's own map calls the letter keys A to Z there, whatever they type.
        return bool(c_library("user32").VkKeyScanW(ord(letter)) & 0xFFFF != 0xFFFF)
    place_of = sdl_function("SDL_GetScancodeFromKey")
    return bool(place_of(ord(letter))) if place_of else letter.isascii()


def wait_for_event(seconds: float) -> None:
    """Returns after `seconds` at the latest, and leaves any event in the queue."""
    # SDL's own wait truly sleeps; pygame's wakes a thousand times a second.
    if wait := sdl_function("SDL_WaitEventTimeout"):
        wait(None, max(1, round(seconds * 1000)))
    else:
        time.sleep(max(0.001, min(seconds, POLLING_STEP)))
