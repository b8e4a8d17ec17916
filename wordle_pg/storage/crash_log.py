"""The log of unexpected errors."""

import sys
import tempfile
from contextlib import closing, suppress
from logging import Formatter, LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from wordle_pg import __version__
from wordle_pg.storage.places import data_folder

# An error in drawing could repeat on every frame, so the log is bounded.
LARGEST = 1_000_000


class Log(RotatingFileHandler):
    def handleError(self, record: LogRecord) -> None:
        """Logging would print a traceback and carry on, and another folder is worth trying."""
        raise


def log_error(error: BaseException) -> str:
    """Log the error, and return what to tell the player."""
    for path in (data_folder() / "errors.log", Path(tempfile.gettempdir(), "wordle-pg-errors.log")):
        with suppress(OSError):
            append(path, error)
            return f"Something went wrong. Your games are kept, and the details are in {path}"
    return f"Something went wrong, and no log could be written: {error!r}"


def append(path: Path, error: BaseException) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    title = f"Wordle PG {__version__}, Python {sys.version}"
    record = makeLogRecord({"msg": title, "exc_info": (type(error), error, error.__traceback__)})
    log = Log(path, maxBytes=LARGEST, backupCount=1, encoding="utf-8", errors="backslashreplace")
    with closing(log):
        log.setFormatter(Formatter("%(asctime)s %(message)s"))
        log.handle(record)
