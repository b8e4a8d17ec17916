"""Every way to get the game ends in a game played in a real window, far from this checkout."""

import json
import os
import shutil
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import openpyxl
import pytest

from tests.desktop import playing, require, until, xvfb
from tests.install.checkouts import ROOT, new_python, pyenv_pythons, succeed, thorough
from wordle_pg.launch.environment import read_requirements

pytestmark = pytest.mark.install
SUPPORTED = {version: path for version, path in pyenv_pythons().items() if version >= (3, 10)}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    require("Xvfb", "xdotool", "git")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def repository(project):
    """The files as they are now, whether or not they are committed here."""
    git = ("git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        succeed(*git, *step)
    return project


def assert_solves(*program):
    result = succeed(*program, "autoplay", "--word", "crane", "--think", "0.1", "--json")
    assert json.loads(result.stdout)["paths"]["crane"][-1] == "crane"
    return result


def assert_is_whole(package, *program):
    """The parts that load late or by name: languages, catalogues, and the readers of files."""
    sheet = openpyxl.Workbook()
    sheet.active.append(["crêpe"])
    sheet.save("sheet.xlsx")
    Path("list.md").write_text("- crêpe\n", "utf-8")
    Path("old.txt").write_text("crêpe\n", "cp1252")
    for file in ("sheet.xlsx", "list.md", "old.txt"):
        assert succeed(*program, "spoil", "--answers", file).stdout.endswith("CREPE\n")
    assert (
        succeed(*program, "spoil", "--language", "es").stdout != succeed(*program, "spoil").stdout
    )
    for file in (*ROOT.glob("wordle_data/languages/*/*.mo"), *ROOT.glob("wordle_data/*/*/NOTICE*")):
        assert (package / file.relative_to(ROOT)).is_file()


def assert_plays(home, *program):
    results = home / "results.txt"
    with xvfb() as display, playing(display, "--word=crane", command=program, cwd=".") as player:
        player.type("slate\ncrane\n")
        until(lambda: results.exists() and "Guesses: 2, Win/Lose: Win" in results.read_text())
        player.type("quit\n")
        assert player.exit_status() == 0
    assert not (home / "errors.log").exists()


def assert_declares_its_licences(wheel):
    (name,) = (name for name in wheel.namelist() if name.endswith("/METADATA"))
    metadata = message_from_bytes(wheel.read(name))
    inside = [
        name
        for name in wheel.namelist()
        if name.startswith(("wordle_pg/assets", "wordle_pg/wordle_data"))
    ]
    notices = {name for name in inside if "notice" in name.lower() or "LICENSE" in name}
    declared = {f"wordle_pg/{name}" for name in metadata.get_all("License-File")}
    assert declared == notices | {"wordle_pg/LICENSE"}
    assert {"MIT", "MPL-2.0", "Apache-2.0"} < set(metadata["License-Expression"].split())


@pytest.mark.parametrize("pick", [min, pytest.param(max, marks=thorough)], ids=["oldest", "newest"])
def test_a_fresh_clone_sets_itself_up(repository, tmp_path, home, pick):
    base = SUPPORTED[pick(SUPPORTED)] if SUPPORTED else sys.executable
    clone = tmp_path / "Zoë's clone"
    succeed("git", "clone", repository, clone)
    program = (new_python(tmp_path / "bare", base=base), clone / "main.py")
    assert "Installing" in assert_solves(*program).stderr
    assert_plays(home, *program)
    assert os.access(clone / "main.py", os.X_OK)
    assert succeed("git", "-C", clone, "status", "--porcelain").stdout == ""


def test_from_a_wheel(project, tmp_path, home):
    builder = new_python(tmp_path / "builder", "pip")
    succeed(builder, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", project)
    shutil.rmtree(project)
    (wheel,) = (tmp_path / "dist").iterdir()
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist()}
        assert_declares_its_licences(archive)
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"wordle_pg"}
    scripts = new_python(tmp_path / "user", wheel).parent
    assert_solves(scripts / "wordle-pg")
    assert_is_whole(next(scripts.parent.glob("lib/*/*/wordle_pg")), scripts / "wordle-pg")
    assert_plays(home, scripts / "wordle-pg-window")


@thorough
def test_from_a_git_url(repository, tmp_path, home):
    source = repository.rename(tmp_path / "source")
    scripts = new_python(tmp_path / "user", f"git+{source.as_uri()}").parent
    assert_solves(scripts / "wordle-pg")
    assert_plays(home, scripts / "wordle-pg")


@thorough
def test_the_oldest_versions_that_we_allow_pass_the_tests(tmp_path):
    game = read_requirements(ROOT / "requirements.txt")
    tools = [
        line for line in read_requirements(ROOT / "tests/requirements.txt") if line not in game
    ]
    oldest = [line.replace(">=", "==") for line in game]
    testing = [line for line in tools if not line.startswith(("ruff", "mypy", "types-"))]
    base = SUPPORTED[min(SUPPORTED)] if SUPPORTED else sys.executable
    python = new_python(tmp_path / "oldest", *oldest, *testing, base=base)
    succeed(python, "-W", "error", "-c", "import chardet, requests")
    quick = {"WORDLE_THOROUGH": "", "PYTHONDONTWRITEBYTECODE": ""}
    succeed(python, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'inner'}", env=quick, cwd=ROOT)


@thorough
def test_on_classic_pygame_without_accesskit(project, tmp_path):
    suitable = [path for version, path in SUPPORTED.items() if version <= (3, 13)]
    if sys.version_info >= (3, 14) and not suitable:
        pytest.skip("classic pygame has no wheels past Python 3.13")
    base = sys.executable if sys.version_info < (3, 14) else suitable[-1]
    wanted = read_requirements(ROOT / "requirements.txt")
    others = [line for line in wanted if not line.startswith(("pygame", "accesskit"))]
    python = new_python(tmp_path / "classic", "pygame==2.6.*", *others, base=base)
    assert succeed(python, project / "main.py", "spoil").stderr == ""
    assert list(project.glob(".venv*")) == []
    game = "tests/gui/test_window.py::test_a_win_a_loss_and_hard_mode"
    pytest_here = (sys.executable, "-m", "pytest", f"--basetemp={tmp_path / 'inner'}")
    result = succeed(*pytest_here, game, env={"WORDLE_TEST_PYTHON": str(python)}, cwd=ROOT)
    assert "1 passed" in result.stdout


@thorough
def test_the_download_needs_no_python(project, tmp_path):
    built = succeed(sys.executable, project / "assets" / "download" / "build.py")
    assert "Won a game in the window" in built.stdout
    shutil.unpack_archive(next(project.glob("dist/*")), tmp_path)
    shutil.rmtree(project)
    folder = tmp_path / "Wordle PG"
    program = ("env", "PATH=", folder / "Wordle PG")
    assert_is_whole(folder / "_internal" / "wordle_pg", *program)
    assert "Wordle PG" in succeed(*program, "tweet", "--dry-run", "--think=0.1").stdout
    assert list(folder.glob("_internal/accesskit/accesskit*.so"))
    assert not list(folder.rglob("*readline*"))
    for licence in ("wordle-pg/LICENSE", "pygame-ce/LGPL.txt", "certifi/LICENSE", "Python.txt"):
        assert (folder / "Licences" / licence).is_file()
