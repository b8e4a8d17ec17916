"""`play`: the game in the terminal."""

from argparse import Namespace

from wordle_pg.cli.first_state import first_state
from wordle_pg.terminal.game import play_in_terminal
from wordle_pg.terminal.screen import wants_plain


def run(args: Namespace) -> int:
    play_in_terminal(*first_state(args), plain=wants_plain(args.plain))
    return 0
