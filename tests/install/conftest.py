import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.install.checkouts import AWKWARD_NAME, call, copy_project, new_python, write_wheel

LINUX_ONLY = ["test_double_click.py", "test_first_launch.py", "test_ways_to_install.py"]
collect_ignore = [] if sys.platform == "linux" else LINUX_ONLY

REPORT = """
import json, toy
def run(args):
    print(json.dumps({"version": toy.VERSION, "file": toy.__file__}))
    return 0
"""


@dataclass(frozen=True)
class Toy:
    """The real launcher with one tiny dependency, which `stats` reports on. It needs no network."""

    root: Path
    python: Path
    wheels: Path

    @property
    def command(self):
        return [str(self.python), str(self.root / "main.py"), "stats"]

    def launch(self, **env):
        return call(*self.command, env=env)


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / AWKWARD_NAME)


@pytest.fixture
def toy(project, tmp_path, monkeypatch):
    (project / "requirements.txt").write_text("toy>=1,<2\n")
    (project / "wordle_pg" / "cli" / "stats.py").write_text(REPORT)
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    write_wheel(wheels, "toy", 1)
    write_wheel(wheels, "toy", 2)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    return Toy(project, new_python(tmp_path / "bare"), wheels)
