"""What SDL and the system know and pygame does not pass on."""

import sys
from functools import cache
from importlib import import_module
from typing import Any

import pygame

TALL = 1000


@cache
def sdl_function(name: str) -> Any:
    """A function of the SDL that pygame has loaded, or None where it cannot be reached."""
    try:
        from ctypes import CDLL

        # Only Windows does not look in the libraries that a module links to.
        library = "SDL2.dll" if sys.platform == "win32" else import_module("pygame.base").__file__
        return getattr(CDLL(library), name)
    except (ImportError, OSError, AttributeError):
        return None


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
        from ctypes import windll

        # SDL's own map calls the letter keys A to Z there, whatever they type.
        return bool(windll.user32.VkKeyScanW(ord(letter)) & 0xFFFF != 0xFFFF)
    place_of = sdl_function("SDL_GetScancodeFromKey")
    return bool(place_of(ord(letter))) if place_of else letter.isascii()
