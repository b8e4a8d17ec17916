"""The solver's thread, as the window's loop meets it."""

import subprocess
import sys

from tests.install.checkouts import ROOT, pyenv_pythons

ASK_OFTEN = """
from wordle_pg.runtime.solver_thread import SolverThread
print(sum(len(SolverThread().ready()) for _ in range(50_000)))
"""


def test_asking_for_answers_never_hangs_when_there_are_none():
    """Python 3.10 is the one whose SimpleQueue can miss a timeout."""
    found = [path for version, path in pyenv_pythons().items() if version[:2] == (3, 10)]
    command = [found[0] if found else sys.executable, "-c", ASK_OFTEN]
    assert subprocess.check_output(command, cwd=ROOT, timeout=120).strip() == b"0"
