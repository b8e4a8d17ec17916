"""Where files live: those that ship with the game, and the player's own."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def bundled(folder: str, name: str) -> Path:
    """A file of `assets` or `wordle_data`: inside an installed package, beside it in a checkout."""
    inside = PACKAGE / folder
    return (inside if inside.is_dir() else PACKAGE.parent / folder) / name


def data_folder() -> Path:
    """The folder for results, history and caches. It may not exist yet."""
    if home := os.environ.get("WORDLE_PG_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("wordle-pg", appauthor=False)
