"""No command: the game in a window."""

import os
from argparse import Namespace

from wordle_pg.cli.launch import launch
from wordle_pg.errors import WordleError


def run(args: Namespace) -> int:
    runtime, state, outputs = launch(args)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from wordle_pg.gui.display import start_display
    from wordle_pg.gui.loop import play_in_window

    start_display()
    try:
        play_in_window(runtime, state, outputs)
    finally:
        warnings = runtime.close()
    if warnings:
        raise WordleError("\n".join(warning.text for warning in warnings))
    return 0
