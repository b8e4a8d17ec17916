"""Put the dependencies within reach of this process: a second one would slow the launch."""

import sys

from wordle_pg.errors import WordleError
from wordle_pg.launch.environment import ROOT, provide, site_packages
from wordle_pg.launch.notice import fail


def see_to_dependencies() -> None:
    """Make the dependencies importable, or say why not and exit."""
    # PyInstaller has packed them in.
    if getattr(sys, "frozen", False):
        return
    try:
        environment = provide(ROOT / "requirements.txt", ".venv")
    except WordleError as error:
        sys.exit(fail(str(error)))
    except KeyboardInterrupt:
        sys.exit(130)
    if environment:
        # Ahead of this Python's own packages, some of which may be too old.
        sys.path.insert(0, str(site_packages(environment)))
