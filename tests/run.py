#!/usr/bin/env python3
"""Run the checks, first installing the tools. Even Python 2 must be able to parse this.

--thorough adds the exhaustive sweeps, the oldest versions and every way to install: run it before
a release. --wine runs the Windows checks instead. Other arguments go to pytest.
"""

# ruff: noqa: RUF005, UP036
import os
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
LINTERS = [
    ("ruff check", ["-m", "ruff", "check"]),
    ("ruff format", ["-m", "ruff", "format", "--check"]),
    ("mypy", ["-m", "mypy", "--strict"]),
    ("import-linter", ["-c", LINT_IMPORTS]),
]
IN_PARALLEL = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]


def checks(arguments):
    pytest, others = ["-m", "pytest"], [a for a in arguments if a not in ("--thorough", "--wine")]
    if "--wine" in arguments:
        # In one process, since these share a Wine folder.
        return [("wine", pytest + ["tests/wine"] + others)]
    installs = ["-m", "install or not install"] if "--thorough" in arguments else []
    return LINTERS + [("pytest", pytest + IN_PARALLEL + installs + others)]


def python_with_tools():
    from wordle_pg.errors import WordleError
    from wordle_pg.launch import environment
    from wordle_pg.launch.install import install

    wanted = environment.read_requirements(environment.ROOT / "tests" / "requirements.txt")
    private = environment.private_environment(".venv-dev")
    if environment.this_python_has(wanted):
        return sys.executable
    try:
        if not environment.is_ready(private, wanted):
            install(private, wanted)
    except WordleError as error:
        sys.exit(str(error))
    return str(environment.interpreter(private))


def passes(python, name, arguments):
    print("== " + name)
    sys.stdout.flush()
    return subprocess.call([python] + arguments, cwd=ROOT) == 0


def main(arguments):
    if sys.version_info < (3, 10):
        from wordle_pg.launch.notice import refuse_old_python

        refuse_old_python()
    if "--thorough" in arguments:
        os.environ["WORDLE_THOROUGH"] = "1"
    # The tests start the game hundreds of times, and each would compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    python = python_with_tools()
    failed = [name for name, command in checks(arguments) if not passes(python, name, command)]
    return "Failed: " + ", ".join(failed) if failed else 0


if __name__ == "__main__":
    # In place of tests/, whose folders would hide modules of the same names.
    sys.path[0] = ROOT
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
