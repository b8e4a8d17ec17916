"""Copies of the project, and Pythons to try them with."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
AWKWARD_NAME = "Zoë's 100% $games"
LEFT_BEHIND = shutil.ignore_patterns("__pycache__")
thorough = pytest.mark.skipif(not os.environ.get("WORDLE_THOROUGH"), reason="needs --thorough")


def call(*command, env=None, **options):
    return subprocess.run(
        [str(part) for part in command],
        env={**os.environ, **(env or {})},
        **{"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8", **options},
        timeout=1800,
    )


def succeed(*command, **options):
    result = call(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def copy_project(target):
    for name in ("wordle_pg", "wordle_data", "assets"):
        shutil.copytree(ROOT / name, target / name, ignore=LEFT_BEHIND)
    for name in ("main.py", "requirements.txt", "pyproject.toml", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, target)
    return target


def new_python(folder, *packages, base=sys.executable):
    """A Python that has these packages and no others."""
    succeed(base, "-m", "venv", *([] if packages else ["--without-pip"]), folder)
    python = folder / "bin" / "python"
    if packages:
        succeed(python, "-m", "pip", "install", "--no-compile", *packages)
    return python


def write_wheel(folder, name, version):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"import {name}_data.part\nVERSION = {version}\n")
        wheel.writestr(f"{name}_data/part.py", "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"
        )
        wheel.writestr(f"{info}/RECORD", f"{name}_data/part.py,sha256=unchecked,0\n")


def pyenv_pythons():
    """Each CPython that pyenv has, by (major, minor), oldest first."""
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    folders = [path for path in versions.glob("*") if re.fullmatch(r"\d+\.\d+\.\d+", path.name)]
    found = {tuple(map(int, path.name.split(".")[:2])): path / "bin" / "python" for path in folders}
    return dict(sorted(found.items()))
