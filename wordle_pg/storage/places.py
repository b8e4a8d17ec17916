"""Where files live: those that ship with the game, the player's own, and the log of errors."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordle_pg import __version__
from wordle_pg.errors import BadInput
from wordle_pg.wording import _

PACKAGE = Path(__file__).parent.parent
NAME = "wordle-pg"
# An error in drawing could repeat on every frame, so a log of this size starts afresh.
LARGEST_LOG = 1_000_000
STORE_PYTHON = "PythonSoftwareFoundation.Python."


def bundled(folder: str, name: str) -> Path:
    """A file of `assets` or `wordle_data`: inside an installed package, beside it in a checkout."""
    inside = PACKAGE / folder
    return (inside if inside.is_dir() else PACKAGE.parent / folder) / name


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which is then swapped in whole, so that nobody meets half a file."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def reason(error: Exception) -> str:
    """Why a file cannot be used, as the end of a sentence."""
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]


def data_folder() -> Path:
    """The folder for results, history and caches. It may not exist yet."""
    chosen = os.environ.get("WORDLE_PG_HOME")
    try:
        return Path(chosen).expanduser().absolute() if chosen else usual_folder()
    except RuntimeError:
        text = _("Cannot find the home folder in {path}. Set WORDLE_PG_HOME to a full path.")
        raise BadInput(text.format(path=chosen or "~")) from None


def usual_folder() -> Path:
    """Spelled out here, because a library's answer changes between its versions."""
    if sys.platform == "win32":
        return windows_folder(local_app_data(), Path.home(), STORE_PYTHON in sys.base_prefix)
    if sys.platform == "darwin":
        return apple_folder(xdg_folder(), Path.home())
    return xdg_folder() or Path.home() / ".local" / "share" / NAME


def xdg_folder() -> Path | None:
    share = Path(os.environ.get("XDG_DATA_HOME", "").strip())
    return share / NAME if share.is_absolute() else None


def apple_folder(xdg: Path | None, home: Path) -> Path:
    """Some installs of 1.0.0 obeyed XDG_DATA_HOME here, and their games stay where they are."""
    return xdg if xdg and os.path.isdir(xdg) else home / "Library" / "Application Support" / NAME


def windows_folder(local: Path, home: Path, is_store_python: bool) -> Path:
    """What the Store's Python puts in AppData goes to a folder that is that Python's alone.

    So its players start in their home folder, and every Python looks in all three places.
    """
    outside, usual = home / f".{NAME}", local / NAME
    for folder in (outside, usual):
        if os.path.isdir(folder):
            # Windows names the real place of a redirected folder.
            return Path(os.path.realpath(folder))
    redirected = local.glob(f"Packages/{STORE_PYTHON}*/LocalCache/Local/{NAME}")
    return max(redirected, key=os.path.getmtime, default=outside if is_store_python else usual)


if sys.platform == "win32":
    from ctypes import create_unicode_buffer, windll

    def local_app_data() -> Path:
        csidl_local_appdata, path = 28, create_unicode_buffer(1024)
        windll.shell32.SHGetFolderPathW(None, csidl_local_appdata, None, 0, path)
        return Path(path.value or Path.home() / "AppData" / "Local")


def log_error(error: BaseException) -> str:
    """Log an unexpected error, and return what to tell the player."""
    import tempfile
    import traceback

    details = "".join(traceback.format_exception(error))
    entry = f"{time.ctime()} Wordle PG {__version__}, Python {sys.version}\n{details}"
    for path in (data_folder() / "errors.log", Path(tempfile.gettempdir(), "wordle-pg-errors.log")):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            is_full = path.exists() and path.stat().st_size > LARGEST_LOG
            with path.open("wb" if is_full else "ab") as log:
                log.write(entry.encode(errors="backslashreplace"))
            return f"Something went wrong. Your games are kept, and the details are in {path}"
    return f"Something went wrong, and no log could be written: {error!r}"
