"""No command: the game in a window."""

from argparse import Namespace
from functools import partial

from wordle_pg.cli.first_state import first_state
from wordle_pg.cli.leaving import until_left
from wordle_pg.gui.platform.lean_pygame import import_lean_pygame


def run(args: Namespace) -> int:
    runtime, state, outputs = first_state(args)
    import_lean_pygame()
    from wordle_pg.gui.loop import play_in_window
    from wordle_pg.gui.platform.display import start_display

    start_display()
    return until_left(runtime, partial(play_in_window, runtime, state, outputs))
