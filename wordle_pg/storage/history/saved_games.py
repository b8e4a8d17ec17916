"""Saving and loading one game: its puzzle and its guesses, which loading replays."""

from datetime import date
from functools import lru_cache
from sqlite3 import Connection, Row

from wordle_pg.storage.history.database import Damaged
from wordle_pg.storage.history.outbox import queue_result
from wordle_pg.storage.word_lists import built_in, screened
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game, Puzzle
from wordle_pg.wordle_game.modes import mode_id
from wordle_pg.wordle_game.rules import Rules, checked
from wordle_pg.wordle_game.stats import result_of
from wordle_pg.wordle_game.words import WordList

UNTOUCHED = "status = 'playing' AND guesses = '' AND hints = ''"


def save_game(game: Game, today: date, db: Connection) -> None:
    """Store the game, and queue its result if this ends it."""
    if is_superseded(game, db):
        return
    # A game without a move is only worth keeping while it is the latest.
    db.execute(f"DELETE FROM games WHERE {UNTOUCHED}")
    values = columns_of(game, today) | {"word_list": keep_word_list(game.puzzle, db)}
    db.execute(
        f"INSERT OR REPLACE INTO games (touched, {', '.join(values)}) VALUES"
        f" ((SELECT coalesce(max(touched), 0) + 1 FROM games), :{', :'.join(values)})",
        values,
    )
    if not game.rules.evil:
        used = [(list_key(game.puzzle.words), answer) for answer in game.answers]
        db.executemany("INSERT OR IGNORE INTO used_answers VALUES (?, ?)", used)
    if game.over:
        queue_result(db, today, result_of(game))


def is_superseded(game: Game, db: Connection) -> bool:
    """Has another program that resumed this game finished it, or made guesses that ours lacks?"""
    row = db.execute("SELECT status, guesses FROM games WHERE id = ?", (game.id,)).fetchone()
    if row is None:
        return False
    stored = tuple(row["guesses"].split())
    behind = game.guesses[: len(stored)] != stored
    return bool(row["status"] != "playing" or (behind and not game.over))


def columns_of(game: Game, today: date) -> dict[str, object]:
    rules, day = game.rules, game.puzzle.day
    return {
        "id": game.id,
        "status": game.status.value,
        "mode": mode_id(game.mode),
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


def keep_word_list(puzzle: Puzzle, db: Connection) -> str | None:
    """A player's file may change or go, and an evil game's marks depend on the exact list."""
    words = puzzle.words
    if not words.name and not puzzle.rules.evil:
        return None
    digest = digest_of(words)
    if not db.execute("SELECT 1 FROM word_lists WHERE digest = ?", (digest,)).fetchone():
        values = (digest, words.name, " ".join(words.answers), " ".join(words.allowed))
        db.execute("INSERT INTO word_lists VALUES (?, ?, ?, ?)", values)
    return digest


@lru_cache(maxsize=1)
def digest_of(words: WordList) -> str:
    from hashlib import sha256

    return sha256(" ".join((words.name, *words.answers, "/", *words.allowed)).encode()).hexdigest()


def list_key(words: WordList) -> str:
    return f"{words.length} {words.name}".strip()


def load_game(game_id: str, db: Connection) -> Game | None:
    return first_game(db, "id = ?", game_id)


def latest_unfinished(db: Connection) -> Game | None:
    """A game without a move does not outrank one that has been begun."""
    return latest_begun("", db) or first_game(db, "status = 'playing'")


def latest_begun(other_than: str, db: Connection) -> Game | None:
    return first_game(db, f"status = 'playing' AND NOT ({UNTOUCHED}) AND id != ?", other_than)


def latest_finished(db: Connection) -> Game | None:
    return first_game(db, "status != 'playing'")


def first_game(db: Connection, condition: str, *values: str) -> Game | None:
    query = f"SELECT * FROM games WHERE {condition} ORDER BY touched DESC LIMIT 1"
    row = db.execute(query, values).fetchone()
    try:
        return game_from(row, db) if row else None
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise Damaged from error


def rules_from(row: Row) -> Rules:
    difficulty = Difficulty(row["difficulty"])
    return Rules(row["length"], row["tries"], difficulty, row["boards"], bool(row["evil"]))


def game_from(row: Row, db: Connection) -> Game:
    rules = rules_from(row)
    words = load_word_list(row["word_list"], db) if row["word_list"] else built_in(rules.length)
    pools = (words.answers,) if rules.evil else tuple((word,) for word in row["answers"].split())
    day = date.fromisoformat(row["day"]) if row["day"] else None
    game = Game(
        Puzzle(checked(rules), words, pools, day),
        tuple(row["guesses"].split()),
        bool(row["gave_up"]),
        tuple(map(int, row["hints"].split())),
        row["id"],
        date.fromisoformat(row["dealt_on"]),
    )
    if game.status.value != row["status"]:
        raise Damaged
    return game


def load_word_list(digest: str, db: Connection) -> WordList:
    row = db.execute("SELECT * FROM word_lists WHERE digest = ?", (digest,)).fetchone()
    answers, allowed = tuple(row["answers"].split()), tuple(row["allowed"].split())
    return screened(answers, allowed, row["name"])
