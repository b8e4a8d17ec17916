#!/usr/bin/env python3
"""Run every check, first installing the tools. Arguments go to pytest, but for --wine."""

import os
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = (
    ("ruff check", ["-m", "ruff", "check"]),
    ("ruff format", ["-m", "ruff", "format", "--check"]),
    ("mypy", ["-m", "mypy", "--strict"]),
    ("import-linter", ["-c", LINT_IMPORTS]),
    ("pytest", ["-m", "pytest", "-n", "2"] + sys.argv[1:]),  # noqa: RUF005 (Python 2 must parse)
)
# In one process, since these share a Wine folder.
UNDER_WINE = (("wine", ["-m", "pytest", "tests/wine"] + sys.argv[2:]),)  # noqa: RUF005


def python_with_tools():
    from pathlib import Path

    from wordle_pg.errors import WordleError
    from wordle_pg.launch.environment import interpreter
    from wordle_pg.launch.start import provide

    try:
        environment = provide(Path(ROOT, "tests", "requirements.txt"), ".venv-dev")
    except WordleError as error:
        sys.exit(str(error))
    return str(interpreter(environment)) if environment else sys.executable


def passes(python, name, arguments):
    print("== " + name)
    sys.stdout.flush()
    return subprocess.call([python] + arguments, cwd=ROOT) == 0  # noqa: RUF005


def main():
    from wordle_pg.launch.notice import refuse_old_python

    refuse_old_python()
    python = python_with_tools()
    checks = UNDER_WINE if sys.argv[1:2] == ["--wine"] else CHECKS
    failed = [name for name, arguments in checks if not passes(python, name, arguments)]
    return "Failed: " + ", ".join(failed) if failed else 0


if __name__ == "__main__":
    # In place of tests/, whose folders would hide modules of the same names.
    sys.path[0] = ROOT
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
