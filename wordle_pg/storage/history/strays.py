"""Files beside the history that hold games which it lacks.

Such a file is first claimed, by a new name that ends in `.unread`. It loses that ending once its
games are in the history, so a program that is cut off half-way leaves the work for the next.
"""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from wordle_pg.storage.history.schema import STEPS

DAMAGED, TAKEN_IN = "damaged", "taken-in"
UNREAD = ".unread"


def side_file(path: Path, version: int) -> Path:
    """Where that version of the game saves when it may not write to the history."""
    return path.with_name(f"history-v{version}.sqlite3")


def side_files(path: Path) -> list[Path]:
    sides = [side_file(path, version) for version in STEPS]
    return [] if path in sides else [side for side in sides if os.path.isfile(side)]


def claimed(path: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(path.parent))
    except OSError:
        return []
    return [path.with_name(name) for name in names if name.endswith(f".sqlite3{UNREAD}")]


def any_near(path: Path) -> bool:
    return bool(side_files(path) or claimed(path))


def claim(path: Path, label: str) -> None:
    names = (path.with_name(f"history.{label}-{n}.sqlite3") for n in count(1))
    free = next(name for name in names if not name.exists() and not os.path.exists(unread(name)))
    move(path, unread(free))


def unread(path: Path) -> Path:
    return path.with_name(path.name + UNREAD)


def move(path: Path, target: Path) -> None:
    """A journal belongs to its file. Another program may have moved either already."""
    for ending in ("-journal", ""):
        with suppress(FileNotFoundError):
            os.rename(f"{path}{ending}", f"{target}{ending}")
