"""The log of unexpected errors."""

import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from wordle_pg import __version__
from wordle_pg.storage.places import data_folder

# An error in drawing could repeat on every frame, so the log is bounded.
LARGEST = 1_000_000


def log_error(error: BaseException) -> str:
    """Log the error, and return what to tell the player."""
    title = f"{datetime.now():%Y-%m-%d %H:%M:%S} Wordle PG {__version__}, Python {sys.version}"
    entry = f"{title}\n{''.join(traceback.format_exception(error))}\n"
    for path in (data_folder() / "errors.log", Path(tempfile.gettempdir(), "wordle-pg-errors.log")):
        if appended(path, entry):
            return f"Something went wrong. Your games are kept, and the details are in {path}"
    return f"Something went wrong, and no log could be written: {error!r}"


def appended(path: Path, entry: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > LARGEST else "a"
        with path.open(mode, encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError:
        return False
    return True
