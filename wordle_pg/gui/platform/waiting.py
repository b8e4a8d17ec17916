"""Sleeping until the next event, at no cost while nothing happens."""

import time
from collections.abc import Callable
from functools import cache
from importlib import import_module

# Often enough that a key press still reaches the screen within 20 ms.
POLLING_STEP = 0.012


def wait_for_event(seconds: float) -> None:
    """Returns after `seconds` at the latest, and leaves any event in the queue."""
    if wait := sdl_wait():
        wait(None, max(1, round(seconds * 1000)))
    else:
        time.sleep(max(0.001, min(seconds, POLLING_STEP)))


@cache
def sdl_wait() -> Callable[[None, int], int] | None:
    """SDL's own wait, which truly sleeps; pygame's wakes a thousand times a second.

    It is found through a pygame module that links to it. Windows does not look there, and polls.
    """
    try:
        from ctypes import CDLL

        return CDLL(import_module("pygame.base").__file__).SDL_WaitEventTimeout
    except (ImportError, OSError, AttributeError):
        return None
