#!/usr/bin/python3
# Not `env python3`, for which some Windows launchers open the Microsoft Store.
"""Start Wordle PG, first installing what it needs. Even Python 2 must be able to parse this."""

import gc
import sys

from wordle_pg.launch.notice import may_be_double_click, refuse_old_python

if __name__ == "__main__":
    refuse_old_python()
    gc.disable()  # Until `cli.main` has set how often to collect.

    from wordle_pg.launch.start import see_to_dependencies

    see_to_dependencies()

    from wordle_pg.cli import desktop, main

    sys.exit(desktop.main() if may_be_double_click() else main.main())
