"""Starting and recording with 100,000 games in the history, against none.

python -m tests.benchmarks.history
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.desktop import ROOT
from tests.games import Program

GAMES = 100_000
ROUNDS = 100
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def use(home):
    os.environ["WORDLE_PG_HOME"] = str(home)


def fill(home):
    """Copies of one real game: 2,000 are dailies, and all but 100 answers have been used."""
    use(home)
    words = Program("--word", "crane").enter("salet", "brace", "crane").game.puzzle.words
    with closing(sqlite3.connect(home / "history.sqlite3")) as db, db:
        _, _, *rest = db.execute("SELECT * FROM games").fetchone()
        rows = [(os.urandom(12).hex(), n, *rest) for n in range(9, GAMES + 8)]
        db.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(rows[0]))})", rows)
        db.execute(
            "UPDATE games SET day = date('2021-06-19', touched || ' days') WHERE touched <= 2000"
        )
        db.executemany(
            "INSERT OR IGNORE INTO used_answers VALUES ('5', ?)", zip(words.answers[100:])
        )
    line = (home / "results.txt").read_text()
    (home / "results.txt").write_text(line * GAMES)


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def starting():
    command = [sys.executable, "-m", "wordle_pg", "play"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        seconds = timed(lambda: child.stdout.read(1))
        child.kill()
    return seconds


def recording():
    return timed(Program("--word", "crane").enter("salet").win)


def compare(name, measure, empty, full):
    pairs = [[(use(home), measure())[1] for home in (empty, full)] for _ in range(ROUNDS)]
    none, many = (statistics.median(times) * 1000 for times in zip(*pairs))
    print(f"{name}: {many:.1f} ms against {none:.1f} ms with no history, ratio {many / none:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(full)
        compare("Starting, to the first prompt", starting, empty, full)
        compare("Recording a game", recording, empty, full)
