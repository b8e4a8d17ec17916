import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from zipfile import ZipFile

import pytest

from tests.games import TODAY, Program
from tests.storage.folders import FIXTURES, ledger, line, locked, past, sql, streak
from wordle_pg.app.effects import MakeBackup
from wordle_pg.app.messages import ChooseSettings, Dropped
from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.history import notebook
from wordle_pg.storage.history.backup import back_up, restore
from wordle_pg.storage.history.database import Database


@pytest.fixture
def computer(tmp_path, monkeypatch):
    def switch_to(name):
        monkeypatch.setenv("WORDLE_PG_HOME", str(tmp_path / name))
        return tmp_path / name

    return switch_to


def win_daily(days_ago):
    return Program("--daily", today=TODAY - timedelta(days_ago)).win()


def everything(home):
    with closing(sqlite3.connect(home / "history.sqlite3")) as db:
        kept = ("games", "settings", "notebook", "used_answers", "word_lists", "unposted")
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in kept], ledger(home)


def test_two_computers_are_joined_and_twice_changes_nothing(computer, run, tmp_path):
    desktop = computer("desktop")
    program = win_daily(2)
    program.choose(dark=True)
    win_daily(0)
    Program("--word", "crane").win().enter("0001").enter("salet")
    assert run("backup", "a.zip").stdout == "Backed up 4 games to a.zip\n"
    laptop = computer("laptop")
    win_daily(1)
    Program("--word", "slate").win()
    assert run("restore", "a.zip").stdout == "Restored: 4 games were new.\n"
    joined = everything(laptop)
    assert run("restore", "a.zip").stdout == "Restored: 0 games were new.\n"
    assert everything(laptop) == joined
    program = Program()
    assert (streak(program), program.state.settings.dark) == (3, True)
    assert (program.game.guesses, len(past()), len(ledger(laptop))) == (("salet",), 5, 5)
    back_up(Database(laptop), tmp_path / "a.zip")
    computer("desktop")
    assert restore(Database(desktop), tmp_path / "a.zip") == 2
    assert (streak(Program()), len(ledger(desktop))) == (3, 5)


def test_results_are_neither_lost_nor_doubled(computer, tmp_path):
    old = computer("old")
    old.mkdir()
    (old / "results.txt").write_text(f"{line(1)}\n{line(2)}\n")
    Program("--word", "crane").win()
    back_up(Database(old), tmp_path / "a.zip")
    (old / "history.sqlite3").unlink()
    for home in (old, tmp_path / "new"):
        restore(Database(computer(home.name)), tmp_path / "a.zip")
        assert (len(past()), ledger(home)) == (1, [line(1), line(2), line(3)])


def test_a_daily_played_on_both_counts_once_and_on_its_day(computer, tmp_path):
    one = computer("one")
    win_daily(1)
    back_up(Database(one), tmp_path / "a.zip")
    other = computer("other")
    Program("--daily", TODAY - timedelta(1)).win()
    restore(Database(other), tmp_path / "a.zip")
    assert (len(past()), streak(Program())) == (1, 1)


def test_the_later_change_of_a_note_wins_even_if_it_is_a_removal(computer, tmp_path):
    def write(**notes):
        database = Program().runtime.disk.database
        for key, body in notes.items():
            change = partial(notebook.put, "lists", key, body)
            database.write(change if body else partial(notebook.remove, "lists", key))

    one = computer("one")
    write(kept=1, removed=1, changed=1)
    back_up(Database(one), tmp_path / "old.zip")
    write(removed=None, changed=2)
    back_up(Database(one), tmp_path / "new.zip")
    for order in (("old", "new"), ("new", "old")):
        database = Database(computer(order[0]))
        for name in order:
            restore(database, tmp_path / f"{name}.zip")
        assert database.read(partial(notebook.entries, "lists")) == {"kept": 1, "changed": 2}


def zipped(path, history):
    with ZipFile(path, "w") as archive:
        archive.write(history, "history.sqlite3")
        archive.writestr("results.txt", "")


def test_a_file_that_is_not_ours_or_cut_short_or_newer_changes_nothing(home, tmp_path, run):
    Program("--word", "crane").win()
    path = tmp_path / "a.zip"
    back_up(Database(home), path)
    whole, before = path.read_bytes(), (home / "history.sqlite3").read_bytes()
    shutil.copy(home / "history.sqlite3", tmp_path / "newer")
    sql(tmp_path, "PRAGMA user_version = 3", "newer")
    zipped(tmp_path / "newer.zip", tmp_path / "newer")
    with ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt", "crane")
    for data, cause in [
        (b"", "not a Wordle PG backup"),
        (b"crane\nslate\n" * 99, "not a Wordle PG backup"),
        ((tmp_path / "other.zip").read_bytes(), "not a Wordle PG backup"),
        (whole[: len(whole) // 2], "cut short"),
        (whole[:-1], "cut short"),
        (whole[:500] + bytes([whole[500] ^ 1]) + whole[501:], "damaged"),
        ((tmp_path / "newer.zip").read_bytes(), "newer Wordle PG"),
    ]:
        path.write_bytes(data)
        with pytest.raises(BadInput, match=cause):
            restore(Database(home), path)
    assert (home / "history.sqlite3").read_bytes() == before
    result = run("restore", "nowhere.zip")
    assert (result.returncode, result.stderr[:27]) == (2, "Cannot restore nowhere.zip:")


def test_a_backup_overwrites_only_a_backup_and_is_never_silently_empty(home, tmp_path):
    Program("--word", "crane").win()
    with pytest.raises(BadInput, match="is there already"):
        back_up(Database(home), home / "results.txt")
    with pytest.raises(WordleError, match="Cannot back up to"):
        back_up(Database(home), tmp_path / "no" / "a.zip")
    with locked(home), pytest.raises(WordleError, match="locked"):
        back_up(Database(home, patience=0), tmp_path / "a.zip")
    assert (os.listdir(tmp_path), ledger(home)) == (["home"], [line(1)])


def test_a_backup_of_an_earlier_version_is_migrated(home, tmp_path):
    zipped(tmp_path / "a.zip", FIXTURES / "version-1" / "history.sqlite3")
    assert restore(Database(home), tmp_path / "a.zip") == 9
    assert (streak(Program()), len(ledger(home))) == (1, 4)


def test_the_window_backs_up_and_restores_what_is_dropped_on_it(computer):
    computer("one")
    program = win_daily(0)
    program.send(ChooseSettings(replace(program.state.settings, dark=True)), MakeBackup())
    [path] = program.state.panel.found
    assert program.state.panel.note == f"Backed up 1 game to {path}"
    assert len(program.send(MakeBackup()).state.panel.found) == 2
    computer("other")
    state = Program().send(Dropped(path)).state
    assert (state.panel.note, state.settings.dark) == ("Restored: 1 game was new.", True)
    assert state.overview.streak(state.next_rules, TODAY) == 1
