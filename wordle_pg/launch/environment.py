"""The private virtual environments in the project's folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wordle_pg.launch.requirements import installed_versions, read_requirements

ROOT = Path(__file__).absolute().parent.parent.parent
# Written last, so an environment without it is one whose install was interrupted.
RECEIPT = "installed.txt"


def python_tag() -> str:
    """Compiled packages fit one kind of Python, and a folder may be shared between several."""
    if sys.platform == "win32":
        machine = sys.winver.lower()
    else:
        machine = os.uname().machine + sys.abiflags
    return f"{sys.implementation.cache_tag}-{sys.platform}-{machine}"


def is_ready(environment: Path, wanted: Sequence[str]) -> bool:
    try:
        received = read_requirements(environment / RECEIPT)
    except (OSError, UnicodeError):
        return False
    installed = installed_versions([str(site_packages(environment))])
    return received == list(wanted) and bool(installed) and interpreter(environment).exists()


def interpreter(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def site_packages(environment: Path) -> Path:
    if os.name == "nt":
        return environment / "Lib" / "site-packages"
    return next(environment.glob("lib/*/site-packages"), environment)
