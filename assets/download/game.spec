"""What PyInstaller packs: the installed wheel, and what it imports. `build.py` runs this."""

import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE, OUTPUT = Path(CONF["specpath"]), Path(CONF["distpath"])
sys.path.append(str(HERE))

from licences import write_licences  # noqa: E402

NAME = "Wordle PG"
# readline is under the GPL. The game uses none of the others, and each brings libraries along.
UNUSED_MODULES = [
    *("readline", "curses", "_curses", "tkinter", "_uuid", "_zstd", "setuptools", "pkg_resources"),
    *(f"pygame.{name}" for name in ("mixer", "mixer_music", "sndarray", "pypm", "midi")),
    *(f"pygame.{name}" for name in ("_freetype", "freetype", "ftfont", "_sdl2")),
]
UNUSED_FILES = re.compile(
    # pygame's sound and its GPL font; the sources of our catalogues; what every desktop has.
    r"(SDL2_mixer|portmidi|freetype|lib(ogg|opus|wavpack|xmp).*)\.dll|freesansbold\.ttf|.*\.po"
    r"|ucrtbase\.dll|api-ms-win-.*|lib(stdc\+\+|gcc_s|z|decor-0|wayland-client)\.so.*"
)


def used(entries):
    return [entry for entry in entries if not UNUSED_FILES.fullmatch(Path(entry[0]).name)]


found = Analysis(
    [str(HERE / "start.py")],
    # Commands and screens are imported by name.
    hiddenimports=collect_submodules("wordle_pg", on_error="raise"),
    datas=collect_data_files("wordle_pg"),
    excludes=UNUSED_MODULES,
)
binaries = used(found.binaries)
icon = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
icon = icon and str(HERE.parent / icon)
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=icon
)
folder = COLLECT(program, binaries, used(found.datas), name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier="wordle-pg",
        version=version("wordle-pg"),
    )
write_licences(
    OUTPUT / "Licences",
    modules=[name for name, _, _ in found.pure],
    libraries=[Path(path) for path, _, kind in binaries if kind == "BINARY"],
)
