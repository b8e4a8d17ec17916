"""What `spoil` and `tweet` share: the day, its word, and the settings for the services."""

import os
from argparse import Namespace
from datetime import date
from pathlib import Path

from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.places import PACKAGE
from wordle_pg.storage.text import decode

NYT_LENGTH = 5


def chosen_day(args: Namespace) -> date:
    return args.date or date.today()


def asked_of_nyt(args: Namespace, day: date) -> str:
    from wordle_pg.online.nyt import nyt_word

    if args.length not in (None, NYT_LENGTH):
        raise BadInput("The New York Times' word has five letters. Leave out --length or --nyt.")
    return nyt_word(day, service_settings())


def service_settings() -> dict[str, str]:
    from wordle_pg.online.settings import merged

    return merged(os.environ, [env_text(path) for path in env_files() if os.path.isfile(path)])


def env_files() -> list[Path]:
    """An installed package has no project root: its parent holds other people's packages."""
    root = PACKAGE.parent
    return [Path(".env"), *([root / ".env"] if (root / "pyproject.toml").exists() else [])]


def env_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise WordleError(f"Cannot read {path.absolute()}: {error.strerror}.") from error
