"""Build a private environment. Everything said here goes to stderr: stdout may be for JSON."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import IO, NamedTuple

from wordle_pg.errors import WordleError
from wordle_pg.launch.environment import (
    RECEIPT,
    installed_in,
    interpreter,
    is_ready,
    write_receipt,
)
from wordle_pg.launch.pip_output import FINISHING, diagnosis, last_line, stage_of
from wordle_pg.launch.progress import Show, Stage, say, shown_progress
from wordle_pg.launch.requirements import OPTIONAL, name_of

PIP_INSTALL = ("-m", "pip", "install", "--no-input", "--disable-pip-version-check", "--retries=2")
# The player's index and proxy apply, but not a setting that would leave the environment short.
IGNORED = ("PIP_PYTHON", "PIP_DRY_RUN", "PIP_NO_DEPS", "PIP_NO_DEPENDENCIES")
VENV_PACKAGE = f"python3.{sys.version_info.minor}-venv"
LOG = "install.log"
LOCK = "install.lock"
TICK = 0.2


class Site(NamedTuple):
    """An environment that is being built, the lock that is held on it, and the progress bar."""

    environment: Path
    lock: IO[bytes]
    show: Show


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
            f"On Debian and Ubuntu, run `sudo apt install {VENV_PACKAGE}`, then start again."
        )


def wait_for(lock: IO[bytes]) -> None:
    if not acquired(lock):
        with shown_progress() as show:
            while not acquired(lock):
                show(Stage(0, "Waiting for another launch to finish installing"))
                time.sleep(TICK)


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
    optional = [line for line in wanted if name_of(line) in OPTIONAL]
    with shown_progress() as show:
        site = Site(environment, lock, show)
        create(site)
        install_needed(site, [line for line in wanted if line not in optional])
        failed = [line for line in optional if not installs_from_wheel(site, line)]
    for line in failed:
        say(f"Carrying on without {name_of(line)}, which could not be installed here.")
    write_receipt(environment, wanted)
    say("Installed.")


def empty(environment: Path) -> None:
    """Nothing that an earlier install left is trusted. The lock stays: others may wait on it."""
    (environment / RECEIPT).unlink(missing_ok=True)
    for path in environment.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != LOCK:
            path.unlink()


def create(site: Site) -> None:
    stage = Stage(0, "Making a private environment")
    site.show(stage)
    empty(site.environment)
    if output := failure(site, sys.executable, ["-m", "venv", site.environment], lambda _: stage):
        raise WordleError(
            f"Cannot make a virtual environment: {last_line(output)}\n"
            f"Install Python's venv module ({VENV_PACKAGE}), or move the game to another folder."
        )


def install_needed(site: Site, needed: Sequence[str]) -> None:
    def stage(output: str) -> Stage:
        return stage_of(output, needed, installed_in(site.environment))

    if output := pip(site, ["--prefer-binary", *needed], stage):
        (site.environment / LOG).write_text(output, encoding="utf-8")
        raise WordleError(f"{diagnosis(output)}\nThe details are in {site.environment / LOG}")
    installed = installed_in(site.environment)
    if absent := [name_of(line) for line in needed if name_of(line) not in installed]:
        raise WordleError(
            f"pip reported success, but did not put {absent[0]} in {site.environment}.\n"
            "Look for the cause in `python -m pip config list`, then start again."
        )


def installs_from_wheel(site: Site, line: str) -> bool:
    stage = Stage(FINISHING, f"Adding {name_of(line)}")
    return not pip(site, ["--only-binary=:all:", line], lambda _: stage)


def pip(site: Site, arguments: Sequence[str], stage: Callable[[str], Stage]) -> str | None:
    # These outrank any variable or pip.conf that names another place.
    place = site.environment
    here = ["--no-user", "--target=", f"--prefix={place}", f"--root={place.anchor}"]
    return failure(site, interpreter(place), [*PIP_INSTALL, *here, *arguments], stage)


def failure(
    site: Site, python: Path | str, arguments: Sequence[Path | str], stage: Callable[[str], Stage]
) -> str | None:
    """Run Python, show the stage that its output stands for, and return the output if it failed."""
    lines: list[str] = []
    with started(site, python, arguments) as process:
        reader = Thread(target=lines.extend, args=(process.stdout,), daemon=True)
        reader.start()
        try:
            while reader.is_alive():
                site.show(stage("".join(lines)))
                reader.join(TICK)
        except BaseException:
            process.kill()
            raise
    return ("".join(lines) or f"exit status {process.returncode}") if process.returncode else None


def started(
    site: Site, python: Path | str, arguments: Sequence[Path | str]
) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        # Without -I, pip would skip whatever it finds on PYTHONPATH.
        [python, "-I", "-X", "utf8", *arguments],
        env={name: value for name, value in os.environ.items() if name not in IGNORED},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # If we are killed and pip is not, the next launch must wait for it.
        pass_fds=() if os.name == "nt" else (site.lock.fileno(),),
    )
