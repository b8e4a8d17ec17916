"""No command: the game in a window."""

from argparse import Namespace

from wordle_pg.cli.launch import launch
from wordle_pg.errors import WordleError
from wordle_pg.gui.lean_pygame import import_lean_pygame


def run(args: Namespace) -> int:
    runtime, state, outputs = launch(args)
    import_lean_pygame()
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
