"""What happens before the game can run. The standard library only; Python 2 parses this file."""

import sys


def may_be_double_click():
    # type: () -> bool
    return len(sys.argv) < 2 or not sys.stderr
