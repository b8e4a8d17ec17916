"""`play`: the game in the terminal."""

from argparse import Namespace
from functools import partial

from wordle_pg.cli.first_state import first_state
from wordle_pg.cli.leaving import until_left
from wordle_pg.terminal.game import play_in_terminal
from wordle_pg.terminal.screen import wants_plain


def run(args: Namespace) -> int:
    runtime, state, outputs = first_state(args)
    plain = wants_plain(args.plain)
    return until_left(runtime, partial(play_in_terminal, runtime, state, outputs, plain))
