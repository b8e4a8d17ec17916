"""Damage costs only what is damaged, and nothing else is taken for damage."""

import json
import re
import shutil
import sqlite3
from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.games import Program
from tests.storage.folders import (
    FIXTURES,
    THOROUGH,
    ledger,
    line,
    locked,
    names,
    past,
    records,
    sql,
    streak,
)
from wordle_pg.app.effects import LoadGame
from wordle_pg.app.messages import Opened
from wordle_pg.app.panels import Page
from wordle_pg.storage.history import connection, notebook, queries
from wordle_pg.storage.history.database import Database

WORDS = ("crane", "slate", "moist")


def three_games():
    for word in WORDS:
        program = Program("--word", word).win()
    program.choose(dark=True).runtime.disk.database.write(partial(notebook.put, "drills", "a", [1]))


@pytest.mark.parametrize(
    "change",
    [
        "played_on = '2026-13-25'",
        "kind = 'odd'",
        "language = 'xx'",
        "boards = 3",
        "tries = 'six'",
        "guesses = x'ff'",
        "guesses = CAST(x'ff' AS TEXT)",
        "hints = 'one'",
        "status = 'lost'",
        "cost = 'high'",
    ],
)
def test_a_bad_row_is_skipped_and_named_and_the_rest_stays(home, run, change):
    three_games()
    sql(home, f"UPDATE games SET {change} WHERE answers = 'slate'")
    damaged = (home / "history.sqlite3").read_bytes()
    first, second = run("stats", "--json"), run("stats", "--json")
    assert (first.returncode, json.loads(first.stdout)["played"], second.stderr) == (0, 3, "")
    assert "2 games were carried over" in first.stderr
    assert "Skipped as unreadable: SLATE." in first.stderr
    program = Program()
    assert [game.answers[0] for game in past(program)] == ["crane", "moist"]
    assert program.state.settings.dark
    assert Database(home).read(partial(notebook.entries, "drills")) == {"a": [1]}
    assert (home / "history.damaged-1.sqlite3").read_bytes() == damaged


def test_a_bad_page_costs_only_the_games_on_it(home):
    three_games()
    columns = ", ".join(row[1] for row in sql(home, "PRAGMA table_info(games)")[2:])
    numbers = "WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n WHERE i < 299)"
    sql(home, f"{numbers} INSERT INTO games SELECT 'copy' || (i * 9 + touched), i * 9 + touched, {columns} FROM games, n")  # fmt: skip  # noqa: E501
    data = bytearray((home / "history.sqlite3").read_bytes())
    page = re.search(rb"copy18\d\d..won", data, re.DOTALL).start() // 4096 * 4096
    lost = data[page : page + 4096].count(b"copy")
    data[page : page + 4096] = b"\xff" * 4096
    (home / "history.sqlite3").write_bytes(data)
    assert records().report.stats.played == 603 - lost > 540


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("part", [slice(0, 60), slice(60, 64), slice(100, 4096)])
def test_a_ruined_first_page_costs_no_game(home, version, part):
    shutil.copytree(FIXTURES / f"version-{version}", home)
    data, ids = (
        bytearray((home / "history.sqlite3").read_bytes()),
        "SELECT id FROM games ORDER BY id",
    )
    before = sql(home, ids)
    data[part] = b"\xee" * (part.stop - part.start)
    (home / "history.sqlite3").write_bytes(data)
    assert (Program().state.settings.dark, streak(Program())) == (True, version)
    assert sql(home, ids) == before


@pytest.mark.parametrize("version", [1, 2])
def test_after_any_flipped_bit_the_game_starts_and_keeps_what_can_be_read(home, version):
    """Half of the flips are aimed at bytes that are in use, as most of a small file is empty."""
    shutil.copytree(FIXTURES / f"version-{version}", home)
    sound, dice = (home / "history.sqlite3").read_bytes(), Random(version)
    games = len(sql(home, "SELECT id FROM games"))
    pages = [sound[start : start + 4096] for start in range(0, len(sound), 4096)]
    # A word list's pages are all alike, and would take most of the flips.
    in_use = [
        n * 4096 + place
        for n, page in enumerate(pages)
        for place, byte in enumerate(page)
        if (byte or place < 100) and (n == 0 or page.count(0) > 500)
    ]
    lost = Counter()
    for flip in range(400 if THOROUGH else 30):
        data = bytearray(sound)
        place = dice.choice(in_use) if flip % 2 else dice.randrange(len(data))
        data[place] ^= 1 << dice.randrange(8)
        shutil.rmtree(home)
        shutil.copytree(FIXTURES / f"version-{version}", home)
        (home / "history.sqlite3").write_bytes(data)
        program = Program()
        for game in (*program.send(Opened(Page.MENU)).state.overview.unfinished, *past(program)):
            if not game.result.won:
                program.send(LoadGame(game.id))
        program.runtime.close()
        program = Program("--word", "globe").enter("globe")
        assert past(program)[-1].answers == ("globe",), place
        assert not program.runtime.disk.behind, place
        assert "Guesses: 1, Win/Lose: Win" in ledger(home)[-1], place
        kept = Database(home).read(lambda db: db.execute("SELECT count(*) FROM games").fetchone())
        lost[games + 1 - kept[0]] += 1
    print(f"Games lost, and how often: {sorted(lost.items())}")
    assert min(lost) == 0
    assert lost[0] + lost[1] >= 0.97 * lost.total()


@pytest.mark.parametrize("word", [b"place INTEGER P", b"start", b"line", b"streak"])
def test_a_table_whose_description_changed_but_still_parses_is_mended(home, word):
    Program("--word", "crane").win().enter("/stat")
    data = (home / "history.sqlite3").read_bytes()
    indented = b"        " + word
    changed = data.replace(indented, indented[:-1] + b"X")
    assert changed != data
    (home / "history.sqlite3").write_bytes(changed)
    program = Program("--word", "crane").win()
    assert (len(past(program)), ledger(home)) == (2, [line(1), line(2)])
    assert "history.damaged-1.sqlite3" in names(home)


@pytest.mark.parametrize("query", ["SELECT colour FROM games", "SELECT 1 FROM game", "SELEKT"])
def test_a_mistake_of_ours_is_raised_and_the_file_stays(home, query):
    three_games()
    before, database = (home / "history.sqlite3").read_bytes(), Database(home)
    for use in (database.read, database.write):
        with pytest.raises(sqlite3.OperationalError):
            use(lambda db: db.execute(query))
    assert (home / "history.sqlite3").read_bytes() == before
    assert (names(home), database.notes) == (["history.sqlite3", "results.txt"], [])
    database.write(partial(queries.save_settings, {"width": 500}))
    assert Program().state.settings.width == 500


def test_a_first_save_that_meets_a_lock_on_an_empty_file_is_made_later(home):
    home.mkdir()
    program = Program("--word", "crane")
    program.runtime.disk.database.patience = 0
    with locked(home, "IMMEDIATE"):
        program.enter("slate")
    program.enter("crane")
    assert ledger(home) == [line(1, guesses=2)]


def test_a_daily_won_while_the_history_is_protected_is_taken_in(home, monkeypatch):
    yesterday = Program().today.replace(day=23)
    program = Program("--daily", today=yesterday).win()
    program.choose(dark=True)
    before = (home / "history.sqlite3").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(connection, "is_write_protected", lambda path: path.stem == "history")
        program = Program("--daily")
        assert "history.sqlite3 cannot be written" in program.told[0]
        assert (streak(program.win()), program.state.settings.dark) == (2, True)
    assert (home / "history.sqlite3").read_bytes() == before
    program = Program("--daily")
    assert program.told == ["Games that had been saved in a side file are back in the history."]
    assert (program.game.over, streak(program), len(past()), len(ledger(home))) == (True, 2, 2, 2)
    assert Program().told == []


def test_a_side_file_of_version_1_is_taken_in_once_even_if_it_keeps_its_name(home):
    Program("--word", "crane").win()
    for _ in range(2):
        (home / "history.taken-in-1.sqlite3").unlink(missing_ok=True)
        shutil.copy(FIXTURES / "version-1" / "history.sqlite3", home / "history-v1.sqlite3")
        program = Program()
        assert (len(past(program)), len(ledger(home)), streak(program)) == (5, 2, 1)
