import json
import re
import shutil

from tests.desktop import ROOT
from tests.install.checkouts import copy_project
from tests.wine.machine import PYTHON, windows_path
from tests.wine.test_playing import share_and_paste


def test_the_documented_folder_needs_no_python(windows, home, tmp_path):
    manual = (ROOT / "docs" / "install.md").read_text("utf-8")
    install, build = re.findall(r"^python (-m .*pyinstaller.*)$", manual, re.I | re.M)
    source = copy_project(tmp_path / "source")
    windows.succeed("python", "-m", "venv", "builder", cwd=source)
    python = source / "builder" / "Scripts" / "python.exe"
    windows.succeed(python, *install.split(), "--no-compile", cwd=source)
    windows.succeed(python, *build.split(), "--windowed", "--icon=assets/icon.ico", cwd=source)
    folder = (source / "dist" / "wordle-pg").rename(tmp_path / "Zoë's copy")
    shutil.rmtree(source)
    # Windows has this library, and Wine's own will not do for NumPy.
    shutil.copy(PYTHON / "ucrtbase.dll", folder)
    program, no_python = folder / "wordle-pg.exe", {"WINEPATH": ""}
    assert list(folder.glob("_internal/accesskit/accesskit*.pyd"))
    bot = windows.succeed(program, "autoplay", "--word=crane", "--json", env=no_python)
    assert json.loads(bot)["paths"]["crane"][-1] == "crane"
    windows.double_click(windows_path(program), "--word=crane", env=no_python)
    window = windows.window()
    share_and_paste(window, home)
    window.picture("without-python")
