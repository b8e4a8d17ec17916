"""`python -m wordle_pg`."""

import sys

from wordle_pg.cli.main import main

sys.exit(main())
