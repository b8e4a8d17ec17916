"""Saving and loading one game: its puzzle and its guesses, which loading replays."""

from datetime import date
from sqlite3 import Connection, Row
from typing import NamedTuple

from wordle_pg.storage.history import tallies
from wordle_pg.storage.history.outbox import queue_result
from wordle_pg.storage.history.rows import UNTOUCHED, expect, past_game
from wordle_pg.storage.history.stored_lists import drop_unused_lists, keep_word_list, load_word_list
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.daily import kind_on
from wordle_pg.wordle_game.game import Game, Puzzle
from wordle_pg.wordle_game.rules import Kind, mode_id
from wordle_pg.wordle_game.stats import result_of
from wordle_pg.wordle_game.words import WordList

OURS = "kind != 'elsewhere'"


class Saved(NamedTuple):
    """A game is `overtaken`, and not stored, when another program has taken it further."""

    game: Game
    overtaken: bool


def save_game(game: Game, today: date, db: Connection) -> Saved:
    """Store the game, and count it and queue its result if this ends it."""
    stored = first_row(db, "id = ?", game.id)
    if stored and overtakes(stored, game):
        return Saved(game, overtaken=True)
    values = columns_of(game, today)
    if stored and len(stored["hints"].split()) > len(game.hints):
        values["hints"] = stored["hints"]
    with tallies.kept_in_step(db) as counted:
        # A game without a move is only worth keeping while it is the latest.
        db.execute(f"DELETE FROM games WHERE {UNTOUCHED}")
        put_row(values | {"word_list": keep_word_list(game.puzzle, db)}, db)
        if game.over and counted:
            tallies.count([past_game(row) for row in rows_with_id(game.id, db)], db)
    drop_unused_lists(db)
    if game.puzzle.kind is not Kind.ELSEWHERE:
        note_outcome(game, today, db)
    return Saved(game, overtaken=False)


def overtakes(row: Row, game: Game) -> bool:
    """Is the stored game finished, or has it guesses that ours lacks?"""
    stored = past_game(row).guesses
    return bool(row["status"] != "playing" or game.guesses[: len(stored)] != stored)


def put_row(values: dict[str, object], db: Connection) -> None:
    """The game becomes the latest."""
    db.execute(
        f"INSERT OR REPLACE INTO games (touched, {', '.join(values)}) VALUES"
        f" ((SELECT coalesce(max(touched), 0) + 1 FROM games), :{', :'.join(values)})",
        values,
    )


def note_outcome(game: Game, today: date, db: Connection) -> None:
    if not game.rules.evil:
        used = [(list_key(game.puzzle.words), answer) for answer in game.answers]
        db.executemany("INSERT OR IGNORE INTO used_answers VALUES (?, ?)", used)
    if game.over:
        queue_result(today, result_of(game), db)


def columns_of(game: Game, today: date) -> dict[str, object]:
    rules, day = game.rules, game.puzzle.day
    return {
        "id": game.id,
        "status": game.status.value,
        "mode": mode_id(rules, daily=day is not None),
        "kind": kind_on(today, game.puzzle).value,
        "language": rules.language,
        "length": rules.length,
        "tries": rules.tries,
        "difficulty": rules.difficulty.value,
        "boards": rules.boards,
        "evil": rules.evil,
        "day": day and day.isoformat(),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "hints": " ".join(map(str, game.hints)),
        "gave_up": game.gave_up,
        "dealt_on": (game.dealt_on or today).isoformat(),
        "played_on": today.isoformat(),
    }


def list_key(words: WordList) -> str:
    language = "" if words.language == "en" else words.language
    return " ".join(filter(None, (str(words.length), language, words.name)))


def load_game(game_id: str, db: Connection) -> Game | None:
    return first_game(db, "id = ?", game_id)


def latest_unfinished(db: Connection) -> Game | None:
    """A game without a move does not outrank one that has been begun."""
    return latest_begun("", db) or first_game(db, f"status = 'playing' AND {OURS}")


def latest_begun(other_than: str, db: Connection) -> Game | None:
    begun = f"status = 'playing' AND NOT ({UNTOUCHED}) AND {OURS}"
    return first_game(db, f"{begun} AND id != ?", other_than)


def left_in_play(day: date, db: Connection) -> Game | None:
    """The latest game that was begun, and left unfinished on that day."""
    begun = f"status = 'playing' AND NOT ({UNTOUCHED}) AND {OURS}"
    return first_game(db, f"{begun} AND played_on >= ?", day.isoformat())


def latest_finished(db: Connection) -> Game | None:
    return first_game(db, "status != 'playing'")


def rows_with_id(game_id: str, db: Connection) -> list[Row]:
    return db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchall()


def first_row(db: Connection, condition: str, *values: str) -> Row | None:
    query = f"SELECT * FROM games WHERE {condition} ORDER BY touched DESC LIMIT 1"
    row: Row | None = db.execute(query, values).fetchone()
    return row


def first_game(db: Connection, condition: str, *values: str) -> Game | None:
    row = first_row(db, condition, *values)
    return game_from(row, db) if row else None


def game_from(row: Row, db: Connection) -> Game:
    past = past_game(row)
    kind, rules = past.mode
    if row["word_list"]:
        words = load_word_list(row["word_list"], db)
    else:
        words = built_in(rules.length, rules.language)
    expect(words.length == rules.length)
    pools = (words.answers,) if rules.evil else tuple((word,) for word in past.answers)
    hints, dealt_on = tuple(map(int, row["hints"].split())), date.fromisoformat(row["dealt_on"])
    puzzle = Puzzle(rules, words, pools, past.day, kind)
    game = Game(puzzle, past.guesses, bool(row["gave_up"]), hints, past.id, dealt_on)
    expect(game.status.value == row["status"])
    return game
