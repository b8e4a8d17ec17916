import io
import sqlite3
from subprocess import CompletedProcess

import pytest

from wordle_pg.cli.main import main


@pytest.fixture(autouse=True)
def apples_sqlite(monkeypatch):
    """As on macOS, `sqlite_master` cannot be opened to writing."""

    def authorize(action, name, *_):
        is_refused = action == sqlite3.SQLITE_PRAGMA and name.lower() == "writable_schema"
        return sqlite3.SQLITE_IGNORE if is_refused else sqlite3.SQLITE_OK

    def connect(*arguments, real=sqlite3.connect, **options):
        db = real(*arguments, **options)
        if hasattr(db, "setconfig"):
            db.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE)
        else:
            db.set_authorizer(authorize)
        return db

    monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Like `run`, but in this process, which is quicker and has that SQLite."""

    def run_here(*args, input=""):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.stdin", io.StringIO(input))
        capsys.readouterr()
        return CompletedProcess(args, main(list(map(str, args))), *capsys.readouterr())

    return run_here
