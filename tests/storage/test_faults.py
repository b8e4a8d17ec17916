"""A failure, or the program's death, at every step of a first launch, a game and a migration.

Every SQL statement is a step, and so are the moments before and half-way through a write to
results.txt.
"""

import errno
import os
import shutil
import sqlite3
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from tests.games import Program
from tests.storage.folders import FIXTURES, THOROUGH, ledger, names, past, sql

KILLED = 137


class Steps:
    """Calls `strike` at the steps that `is_due` picks by their number."""

    def __init__(self, patch, is_due, strike):
        self.numbers, self.is_due, self.strike, self.struck = count(), is_due, strike, False
        step, real_open = self.step, Path.open

        class Connection(sqlite3.Connection):
            def execute(self, *statement):
                step(sqlite3.OperationalError("disk I/O error"))
                return super().execute(*statement)

            def executemany(self, *statement):
                step(sqlite3.OperationalError("database or disk is full"))
                return super().executemany(*statement)

        def connect(path, real=sqlite3.connect, **options):
            in_folder = str(path).startswith(os.environ["WORDLE_PG_HOME"])
            return real(path, factory=Connection if in_folder else sqlite3.Connection, **options)

        def open_path(path, mode="r", *args, **options):
            file = real_open(path, mode, *args, **options)
            return TornFile(file, step) if "a" in mode else file

        patch.setattr(sqlite3, "connect", connect)
        patch.setattr(Path, "open", open_path)

    def step(self, error):
        if self.is_due(next(self.numbers)):
            self.struck = True
            self.strike(error)


class TornFile:
    def __init__(self, file, step):
        self.file, self.step = file, partial(step, OSError(errno.ENOSPC, "No space left"))

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        self.step()
        return self.file.write(data[:41])


def fail(error):
    raise error


def a_game_under_way(home):
    Program("--word", "slate").win()
    Program("--word", "moist").enter("audio").runtime.close()


STARTS = {
    "a first launch": (lambda home: home.mkdir(), 0, 0),
    "a game": (a_game_under_way, 1, 1),
    "a migration": (lambda home: shutil.copytree(FIXTURES / "version-1", home), 4, 5),
}


def attempts(home, start, stride=11):
    """Step numbers, with the folder put back before each."""
    STARTS[start][0](home)
    before = shutil.copytree(home, home.with_name("before"))
    for step in count(0, 1 if THOROUGH else stride):
        shutil.rmtree(home)
        shutil.copytree(before, home)
        yield step


def check_all_is_saved(home, start, step):
    _, finished, unfinished = STARTS[start]
    games = past()
    assert (len(games), games[-1].guesses) == (finished + 1, ("slate", "crane")), step
    assert len(ledger(home)) == finished + 1, step
    assert "Guesses: 2, Win/Lose: Win" in ledger(home)[-1], step
    playing = "SELECT count(*) FROM games WHERE status = 'playing' AND guesses != ''"
    assert sql(home, playing) == [(unfinished,)], step
    assert not [name for name in names(home) if "damaged" in name], step


@pytest.mark.parametrize("lasting", [False, True])
@pytest.mark.parametrize("start", STARTS)
def test_whichever_step_fails_play_goes_on_and_all_is_saved(home, monkeypatch, start, lasting):
    for step in attempts(home, start):
        with monkeypatch.context() as patch:
            steps = Steps(patch, step.__le__ if lasting else step.__eq__, fail)
            program = Program("--word", "crane").enter("slate", "crane")
        assert program.game.over
        program.runtime.close()
        assert not program.runtime.disk_thread.unsaved
        check_all_is_saved(home, start, step)
        if not steps.struck:
            break
    assert step > 50


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("start", STARTS)
def test_killed_at_any_step_a_game_is_resumable_or_recorded_once(home, monkeypatch, start):
    seen = set()
    for step in attempts(home, start):
        if not (child := os.fork()):
            try:
                # As under kill -9, nothing is flushed, closed or rolled back.
                Steps(monkeypatch, step.__eq__, lambda _: os._exit(KILLED))
                Program("--word", "crane").enter("slate", "crane")
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        program = Program()
        if program.game.answers == ("crane",) and program.game.guesses:
            seen.add("resumable")
            program.enter("crane")
        elif len(past(program)) == STARTS[start][1]:
            assert "resumable" not in seen, "a saved guess was erased"
            seen.add("not begun")
            Program("--word", "crane").enter("slate", "crane")
        else:
            seen.add("recorded")
        program.runtime.close()
        check_all_is_saved(home, start, step)
        if status != KILLED:
            break
    assert (status, seen) == (0, {"not begun", "resumable", "recorded"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
@pytest.mark.parametrize("start", STARTS)
def test_a_disk_that_fills_at_any_page_loses_nothing(home, start):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for step in attempts(home, start, stride=23):
        resource.setrlimit(resource.RLIMIT_FSIZE, (step * 4096, limits[1]))
        try:
            program = Program("--word", "crane").enter("slate", "crane")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        struck = program.runtime.disk.behind
        program.runtime.close()
        check_all_is_saved(home, start, step)
        if not struck:
            break
    assert step > 5
