"""The private virtual environments in the project's folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wordle_pg.launch.requirements import installed_versions, read_requirements

ROOT = Path(__file__).absolute().parent.parent.parent
# Written last, so an environment without it is one whose install was interrupted.
RECEIPT = "installed.txt"
# What the install left in site-packages, to notice when a part of it has gone.
CONTENTS = "contents.txt"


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
        contents = (environment / CONTENTS).read_text("utf-8").splitlines()
        is_whole = bool(contents) and contents_of(environment).issuperset(contents)
    except (OSError, UnicodeError):
        return False
    return received == list(wanted) and is_whole and interpreter(environment).exists()


def write_receipt(environment: Path, wanted: Sequence[str]) -> None:
    for name, lines in ((CONTENTS, sorted(contents_of(environment))), (RECEIPT, wanted)):
        (environment / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def contents_of(environment: Path) -> set[str]:
    return set(os.listdir(site_packages(environment))) - {"__pycache__"}


def installed_in(environment: Path) -> dict[str, str]:
    return installed_versions([str(site_packages(environment))])


def lacks_a_file(environment: Path) -> bool:
    """Goes through pip's record of every file, which is too slow to do at each launch."""
    import csv

    packages = site_packages(environment)
    for record in packages.glob("*.dist-info/RECORD"):
        rows = csv.reader(record.read_text("utf-8", "replace").splitlines())
        # Compiled files have no hash, and Python makes them again.
        if any(row[1] and not (packages / row[0]).exists() for row in rows if len(row) > 1):
            return True
    return False


def interpreter(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def site_packages(environment: Path) -> Path:
    if os.name == "nt":
        return environment / "Lib" / "site-packages"
    return next(environment.glob("lib/*/site-packages"), environment)
