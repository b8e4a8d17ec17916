"""Sleeping until the next event, at no cost while nothing happens."""

import time

from wordle_pg.gui.platform.sdl import sdl_function

# Often enough that a key press still reaches the screen within 20 ms.
POLLING_STEP = 0.012


def wait_for_event(seconds: float) -> None:
    """Returns after `seconds` at the latest, and leaves any event in the queue."""
    # SDL's own wait truly sleeps; pygame's wakes a thousand times a second.
    if wait := sdl_function("SDL_WaitEventTimeout"):
        wait(None, max(1, round(seconds * 1000)))
    else:
        time.sleep(max(0.001, min(seconds, POLLING_STEP)))
