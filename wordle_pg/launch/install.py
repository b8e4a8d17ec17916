"""Build a private environment. Everything said here goes to stderr: stdout may be for JSON."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from wordle_pg.errors import WordleError
from wordle_pg.launch.environment import RECEIPT, interpreter, is_ready
from wordle_pg.launch.requirements import OPTIONAL, name_of

PIP_INSTALL = ("-m", "pip", "install", "--no-user", "--no-input", "--disable-pip-version-check")
NETWORK_TROUBLE = ("connection broken", "ConnectionError", "timed out", "Could not fetch URL")
LOG = "install.log"
LOCK = "install.lock"


def install(environment: Path, wanted: Sequence[str]) -> None:
    require_venv()
    try:
        environment.mkdir(exist_ok=True)
        with (environment / LOCK).open("ab") as lock:
            wait_for(lock)
            # The launch that we waited for may have done the work.
            if not is_ready(environment, wanted):
                build(environment, wanted, lock)
    except OSError as error:
        raise WordleError(
            f"Cannot install the dependencies in {environment.parent}: {error.strerror}.\n"
            "Copy the game's folder to a place where you can write, and start it there."
        ) from error


def require_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise WordleError(
            "This Python lacks the venv module, which is needed to install the dependencies.\n"
            "On Debian and Ubuntu, run `sudo apt install python3-venv`, then start again."
        )


def wait_for(lock: IO[bytes]) -> None:
    if not acquired(lock):
        say("Waiting for another launch to finish installing...")
        while not acquired(lock):
            time.sleep(0.2)


def acquired(lock: IO[bytes]) -> bool:
    """The system lets go of this lock when its holder dies, so it is never stale."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def build(environment: Path, wanted: Sequence[str], lock: IO[bytes]) -> None:
    say(f"Some dependencies are missing. Installing them, once, in {environment}")
    empty(environment)
    create(environment, lock)
    install_needed(environment, [line for line in wanted if name_of(line) not in OPTIONAL], lock)
    for line in wanted:
        if name_of(line) in OPTIONAL and pip(environment, ["--only-binary=:all:", line], lock):
            say(f"Carrying on without {name_of(line)}, which could not be installed here.")
    (environment / RECEIPT).write_text("\n".join(wanted) + "\n", encoding="utf-8")
    say("Installed.")


def empty(environment: Path) -> None:
    """Nothing that an earlier install left is trusted. The lock stays: others may wait on it."""
    (environment / RECEIPT).unlink(missing_ok=True)
    for path in environment.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != LOCK:
            path.unlink()


def create(environment: Path, lock: IO[bytes]) -> None:
    if output := failure(sys.executable, ["-m", "venv", str(environment)], lock):
        raise WordleError(
            f"Cannot make a virtual environment: {last_line(output)}\n"
            "Install Python's venv module (python3-venv), or move the game to another folder."
        )


def install_needed(environment: Path, needed: Sequence[str], lock: IO[bytes]) -> None:
    if output := pip(environment, ["--prefer-binary", *needed], lock):
        (environment / LOG).write_text(output, encoding="utf-8")
        raise WordleError(f"{diagnosis(output)}\nThe details are in {environment / LOG}")


def diagnosis(output: str) -> str:
    if any(sign in output for sign in NETWORK_TROUBLE):
        return "Cannot download the dependencies. Connect to the internet and start again."
    return f"Cannot install the dependencies: {last_line(output).removeprefix('ERROR: ')}"


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2]


def pip(environment: Path, arguments: Sequence[str], lock: IO[bytes]) -> str | None:
    return failure(interpreter(environment), [*PIP_INSTALL, "--retries=2", *arguments], lock)


def failure(python: Path | str, arguments: Sequence[str], lock: IO[bytes]) -> str | None:
    """Run Python, and return what it printed if it failed."""
    result = subprocess.run(
        # Without -I, pip would skip whatever it finds on PYTHONPATH.
        [python, "-I", "-X", "utf8", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # If we are killed and pip is not, the next launch must wait for it.
        pass_fds=() if os.name == "nt" else (lock.fileno(),),
    )
    return (result.stdout or f"exit status {result.returncode}") if result.returncode else None


def say(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
