#!/usr/bin/env python3
"""Build the download for this system in dist/, then unpack it elsewhere and play it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).absolute().parent
ROOT = HERE.parent.parent
sys.path.insert(0, str(ROOT))

from trial import play  # noqa: E402

from wordle_pg import __version__  # noqa: E402
from wordle_pg.errors import WordleError  # noqa: E402
from wordle_pg.launch import environment  # noqa: E402
from wordle_pg.launch.install import install, pip_install  # noqa: E402

NAME = "Wordle PG"
PYINSTALLER = "pyinstaller>=6.20,<7"
# The system's name, the program's path, and the kind of archive: a zip would lose symbolic links.
SYSTEM, PROGRAM, KIND = {
    "win32": ("windows", f"{NAME}.exe", "zip"),
    "darwin": ("macos", f"{NAME}.app/Contents/MacOS/{NAME}", "gztar"),
}.get(sys.platform, ("linux", NAME, "gztar"))


def python_with_game() -> Path:
    """In an environment of its own, so that no other package of this machine gets packed."""
    wanted = [*environment.read_requirements(ROOT / "requirements.txt"), PYINSTALLER]
    private = environment.private_environment(".venv-download")
    if not environment.is_ready(private, wanted):
        install(private, wanted)
    subprocess.check_call([*pip_install(private), "--no-deps", "--force-reinstall", ROOT])
    return environment.interpreter(private)


def packed(python: Path, scratch: Path) -> Path:
    """The folder that a player gets."""
    output, folder = scratch / "output", scratch / NAME
    options = ["--log-level=WARN", f"--distpath={output}", f"--workpath={scratch / 'work'}"]
    spec = HERE / "game.spec"
    subprocess.check_call([python, "-I", "-m", "PyInstaller", *options, spec], cwd=scratch)
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(output / f"{NAME}.app", folder)
    else:
        shutil.move(output / NAME, folder)
    shutil.move(output / "Licences", folder)
    shutil.copy(HERE / "Read me.txt", folder)
    return folder


def archived(folder: Path) -> Path:
    name = f"wordle-pg-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    return Path(shutil.make_archive(str(folder.with_name(name)), KIND, folder.parent, folder.name))


def megabytes(*paths: Path) -> str:
    return f"{sum(path.lstat().st_size for path in paths if path.is_file()) / 1e6:.0f} MB"


def main() -> None:
    if SYSTEM == "linux" and not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit("Playing the download needs Xvfb and xdotool: sudo apt install xvfb xdotool")
    python = python_with_game()
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        scratch, elsewhere = Path(temporary), Path(temporary, "Zoë's downloads")
        archive = archived(packed(python, scratch))
        shutil.rmtree(scratch / NAME)
        shutil.unpack_archive(archive, elsewhere)
        sizes = f"{megabytes(archive)}, and {megabytes(*elsewhere.rglob('*'))} unpacked"
        play(elsewhere / NAME / PROGRAM, scratch)
        # Only an archive that has been played is kept.
        (ROOT / "dist").mkdir(exist_ok=True)
        shutil.copy(archive, ROOT / "dist")
    print(f"{Path('dist', archive.name)}: {sizes}.")


if __name__ == "__main__":
    try:
        main()
    except (WordleError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
