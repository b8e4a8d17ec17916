"""The private virtual environments in the project's folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wordle_pg.errors import WordleError
from wordle_pg.launch.requirements import installed_versions, is_met, read_requirements

ROOT = Path(__file__).absolute().parent.parent.parent
# Written last, so an environment without it is one whose install was interrupted.
RECEIPT = "installed.txt"


def provide(requirements_file: Path, prefix: str) -> Path | None:
    """The environment that holds the requirements, or None when this Python has them itself."""
    wanted = wanted_by(requirements_file)
    installed = installed_versions(sys.path)
    if all(is_met(requirement, installed) for requirement in wanted):
        return None
    environment = ROOT / f"{prefix}-{python_tag()}"
    if not is_ready(environment, wanted):
        from wordle_pg.launch.install import install

        install(environment, wanted)
    return environment


def wanted_by(requirements_file: Path) -> list[str]:
    try:
        return read_requirements(requirements_file)
    except (OSError, UnicodeError) as error:
        raise WordleError(f"Cannot read {requirements_file}. Download the game again.") from error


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
