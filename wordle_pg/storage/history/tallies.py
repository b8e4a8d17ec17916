"""Running totals for each mode, so that statistics cost the same however many games there are."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import reduce
from sqlite3 import Connection, Row

from wordle_pg.storage.history import memos
from wordle_pg.storage.history.rows import expect, parsing, past_game
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import Streak, streak_of
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, checked
from wordle_pg.wordle_game.stats import NO_GAMES, PastGame, Stats, counted, scopes_of

COUNTED = "counted"


def key_of(scope: Mode | None) -> str:
    """None is all games."""
    if scope is None:
        return ""
    kind, rules = scope
    numbers = rules.length, rules.tries or 0, rules.boards, int(rules.evil)
    return " ".join((kind.value, rules.language, rules.difficulty.value, *map(str, numbers)))


def scope_named(key: str) -> Mode:
    with parsing():
        kind, language, difficulty, *numbers = str(key).split()
        length, tries, boards, evil = map(int, numbers)
        rules = Rules(length, tries or None, Difficulty(difficulty), boards, bool(evil), language)
        return Mode(Kind(kind), checked(rules))


@contextmanager
def kept_in_step(db: Connection) -> Iterator[bool]:
    """Around a change to the games that keeps the tallies right. Says whether they were."""
    were_right = memos.recall(COUNTED, db) is not None
    yield were_right
    if were_right:
        memos.remember(COUNTED, "", db)


def bring_up_to_date(db: Connection) -> None:
    if memos.recall(COUNTED, db) is not None:
        return
    rows = db.execute("SELECT * FROM games WHERE status != 'playing' ORDER BY touched")
    games = [past_game(row) for row in rows]
    for table in ("tallies", "numbered", "openers"):
        db.execute(f"DELETE FROM {table}")
    count(games, db)
    memos.remember(COUNTED, "", db)


def count(games: Sequence[PastGame], db: Connection) -> None:
    scopes: dict[Mode | None, list[PastGame]] = {}
    for game in games:
        for scope in scopes_of(game.mode):
            scopes.setdefault(scope, []).append(game)
    for scope, added in scopes.items():
        count_in(scope, added, db)


def count_in(scope: Mode | None, games: list[PastGame], db: Connection) -> None:
    key, before = key_of(scope), stats_in(scope, db)
    stats, last_day = reduce(counted, (game.result for game in games), before), None
    if scope and scope.kind is Kind.DAILY:
        last_day, days, best = days_in_a_row(scope.rules, db)
        stats = replace(stats, current_streak=days, max_streak=best)
    wins = " ".join(f"{guesses}:{number}" for guesses, number in stats.distribution)
    figures = stats.played, stats.current_streak, stats.max_streak, wins
    db.execute(
        "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?)",
        (key, *figures, last_day and last_day.isoformat()),
    )
    numbered = [(key, n, game.id) for n, game in enumerate(games, start=before.played + 1)]
    db.executemany("INSERT INTO numbered VALUES (?, ?, ?)", numbered)
    db.executemany(
        "INSERT INTO openers VALUES (?, ?, 1, ?, ?) ON CONFLICT (scope, word) DO UPDATE SET"
        " games = games + 1, wins = wins + excluded.wins, guesses = guesses + excluded.guesses",
        [(key, game.guesses[0], *game.result) for game in games if game.guesses],
    )


def days_in_a_row(rules: Rules, db: Connection) -> Streak:
    """Counted afresh, as yesterday's puzzle may be finished after today's."""
    rows = db.execute(
        "SELECT day, status = 'won' FROM games WHERE day IS NOT NULL AND kind = 'daily'"
        " AND status != 'playing' AND length = ? AND boards = ? AND language = ?",
        (rules.length, rules.boards, rules.language),
    )
    with parsing():
        return streak_of({date.fromisoformat(str(day)): bool(won) for day, won in rows})


def stats_in(scope: Mode | None, db: Connection) -> Stats:
    row = db.execute("SELECT * FROM tallies WHERE scope = ?", (key_of(scope),)).fetchone()
    return stats_from(row) if row else NO_GAMES


def stats_from(row: Row) -> Stats:
    expect(all(isinstance(figure, int) for figure in row[1:4]))
    with parsing():
        pairs = (pair.split(":") for pair in str(row["wins"]).split())
        distribution = tuple((int(guesses), int(number)) for guesses, number in pairs)
    wins = sum(number for _, number in distribution)
    expect(wins <= row["played"])
    return Stats(row["played"], wins, row["streak"], row["best_streak"], distribution)


def streak_from(row: Row) -> Streak:
    stats = stats_from(row)
    with parsing():
        last_day = date.fromisoformat(str(row["last_day"]))
    return Streak(last_day, stats.current_streak, stats.max_streak)
