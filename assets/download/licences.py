"""The licences that the download must carry, gathered from what was packed into it."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, distributions
from pathlib import Path

LIBRARIES = Path(__file__).with_name("libraries.txt")
LICENCE_FILE = re.compile(r"(?i)\.dist-info/(licenses/|licen[cs]e|copying|notice)|/LGPL\.txt")
# These leave their code in the program that starts Python.
PACKERS = ("pyinstaller", "pyinstaller-hooks-contrib")
INDEX = """Wordle PG is under the MIT licence; its words and font have their own: see wordle-pg.
It is packed with Python {python} and the packages below, unchanged. Each has its licence in a
folder here, and its source on PyPI. pygame-ce is under the LGPL 2.1 or later: to run the game with
another version of it, use the game's source code. libraries.txt covers the rest.

{packages}
"""


def write_licences(folder: Path, modules: Iterable[str], libraries: Iterable[Path]) -> None:
    """Stops the build if anything was packed whose licence is not known."""
    if unknown := without_licence(libraries):
        sys.exit(f"Add these to {LIBRARIES}, or leave them out in game.spec: {', '.join(unknown)}")
    packed = packages_of({module.partition(".")[0] for module in modules})
    names = sorted(packed.union(PACKERS), key=str.lower)
    for name in names:
        copy_licences(name, folder / name)
    shutil.copy(python_licence(), folder / "Python.txt")
    shutil.copy(LIBRARIES, folder)
    packages = "\n".join(f"{name} {distribution(name).version}" for name in names)
    index = INDEX.format(python=sys.version.split()[0], packages=packages)
    (folder / "Read me.txt").write_text(index, "utf-8")


def packages_of(modules: set[str]) -> set[str]:
    """By their files: Python 3.10's `packages_distributions` overlooks most packages."""
    return {
        package.metadata["Name"]
        for package in distributions()
        if modules & set(re.findall(r"(?m)^(\w+)[/.]", package.read_text("RECORD") or ""))
    }


def without_licence(libraries: Iterable[Path]) -> list[str]:
    headings = re.findall(r"(?m)^======== .*: (.*) ========$", LIBRARIES.read_text("utf-8"))
    known = "|".join([r"python\d*", *" ".join(headings).split()])
    # NumPy's own licence covers its libraries.
    others = [path.name for path in libraries if not path.parts[0].startswith("numpy")]
    return [name for name in others if not re.match(rf"(?i)(lib)?({known})([-.]|$)", name)]


def copy_licences(package: str, folder: Path) -> None:
    files = [f for f in distribution(package).files or () if LICENCE_FILE.search(f.as_posix())]
    if not files:
        sys.exit(f"{package} is packed, but came without its licence.")
    for file in files:
        # Deep folders would overrun the length that Windows allows a path.
        name = "-".join(file.parts[2:][-3:] if file.parts[1] == "licenses" else [file.name])
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(str(file.locate()), folder / name)


def python_licence() -> Path:
    places = (sys.base_prefix, sysconfig.get_path("stdlib"))
    found = [file for place in places for file in Path(place).glob("LICENSE*.txt")]
    return found[0] if found else sys.exit("This Python came without its LICENSE.txt.")
