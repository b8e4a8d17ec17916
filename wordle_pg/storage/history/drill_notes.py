"""Drills, and the mistakes of the latest reviewed games, in the notebook."""

from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from wordle_pg.lessons.debrief import Debrief
from wordle_pg.lessons.drills import Drill, drill_key, drills_from
from wordle_pg.storage.history import notebook
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.elsewhere.typed_rows import marked
from wordle_pg.wordle_game.marks import symbols
from wordle_pg.wordle_game.rules import Rules, checked

DRILLS, MISTAKES, RECENT = "drills", "mistakes", "recent"
GAMES_REMEMBERED = 100
UNREADABLE = (KeyError, TypeError, ValueError, AttributeError)


def stored_drills(db: Connection) -> dict[str, Drill]:
    """One that this version cannot read is left where it is."""
    found = {key: drill_from(body) for key, body in notebook.entries(DRILLS, db).items()}
    return {key: drill for key, drill in found.items() if drill}


def drill_from(body: Any) -> Drill | None:
    with suppress(*UNREADABLE):
        level, due = Difficulty(body["difficulty"]), body["due"] and date.fromisoformat(body["due"])
        rules = checked(Rules(body["length"], body["tries"], level, language=body["language"]))
        rows = tuple(marked(guess, marks) for guess, marks in body["rows"])
        pool = tuple(body["pool"].split())
        if all(len(word) == rules.length for word in (*pool, *(row.guess for row in rows))):
            return Drill(rules, rows, str(body["played"]), pool, due, int(body["run"]))
    return None


def keep_drill(drill: Drill, db: Connection) -> None:
    rules = drill.rules
    body = {
        "length": rules.length,
        "tries": rules.tries,
        "difficulty": rules.difficulty.value,
        "language": rules.language,
        "rows": [(row.guess, symbols(row.marks)) for row in drill.rows],
        "played": drill.played,
        "pool": " ".join(drill.pool),
        "due": drill.due and drill.due.isoformat(),
        "run": drill.run,
    }
    notebook.put(DRILLS, drill_key(drill), body, db)


def recent_mistakes(db: Connection) -> dict[str, Any]:
    """The ids of each game's mistakes, by the game's id, oldest first."""
    recent = notebook.entries(MISTAKES, db).get(RECENT)
    return recent if isinstance(recent, dict) else {}


def keep_lessons(debrief: Debrief, db: Connection) -> None:
    """Looking at a review again counts nothing twice, and brings no drill back."""
    game = debrief.game
    recent = recent_mistakes(db)
    if game.id not in recent:
        for drill in drills_from(debrief):
            keep_drill(drill, db)
    recent |= {game.id: [each.mistake.value for each in debrief.turns if each.mistake]}
    notebook.put(MISTAKES, RECENT, dict(list(recent.items())[-GAMES_REMEMBERED:]), db)
