"""Leaving a game by any door saves what waits, or says that it could not."""

import signal
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

from wordle_pg.errors import WordleError
from wordle_pg.runtime import Runtime
from wordle_pg.terminal.streams import warn

ENDINGS = [sig for sig in signal.Signals if sig.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


class Stopped(KeyboardInterrupt):
    """A signal asks the program to end. The front ends take it as they take Ctrl+C."""


def until_left(runtime: Runtime, play: Callable[[], None]) -> int:
    """The exit status. Moves that were not saved make it 1, whatever the door."""
    before = {sig: signal.getsignal(sig) for sig in ENDINGS}
    for sig in ENDINGS:
        # Under nohup a hang-up is ignored, and stays so.
        signal.signal(sig, signal.SIG_IGN if before[sig] is signal.SIG_IGN else stop)
    try:
        play()
    except Stopped as stopped:
        return 128 + int(stopped.args[0])
    finally:
        try:
            finish(runtime)
        finally:
            for sig, handler in before.items():
                signal.signal(sig, handler)
    return 0


def stop(number: int, _frame: FrameType | None) -> None:
    ignore_endings()
    raise Stopped(number)


def ignore_endings() -> None:
    """A terminal that closes often sends two, and the second must not cut the saving short."""
    for sig in ENDINGS:
        signal.signal(sig, signal.SIG_IGN)


def finish(runtime: Runtime) -> None:
    ignore_endings()
    # Ctrl+C ends the wait, and a terminal that has gone takes no words.
    with suppress(KeyboardInterrupt, OSError):
        for warning in runtime.close():
            warn(warning.text)
    if unsaved := runtime.disk_thread.unsaved:
        raise WordleError(unsaved)
