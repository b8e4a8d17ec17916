"""Small things that other features keep, as JSON, by section and key."""

import time
from sqlite3 import Connection
from typing import Any

from wordle_pg.storage.history.rows import expect, parsing


def entries(section: str, db: Connection) -> dict[str, Any]:
    """In the order of their latest change."""
    rows = db.execute(
        "SELECT key, body FROM notebook WHERE section = ? AND body IS NOT NULL ORDER BY changed",
        (section,),
    )
    return {key: body_of(key, text) for key, text in rows}


def body_of(key: str, text: str) -> Any:
    expect(isinstance(key, str) and isinstance(text, str))
    import json

    with parsing():
        return json.loads(text)


def put(section: str, key: str, body: object, db: Connection) -> None:
    import json

    write(section, key, json.dumps(body), db)


def remove(section: str, key: str, db: Connection) -> None:
    """The removal is kept, so that restoring an older backup does not bring the entry back."""
    write(section, key, None, db)


def write(section: str, key: str, text: str | None, db: Connection) -> None:
    # A change is later than the one before it, even if the clock has been put back.
    db.execute(
        "INSERT INTO notebook VALUES (?, ?, ?, ?) ON CONFLICT (section, key) DO UPDATE"
        " SET body = excluded.body, changed = max(excluded.changed, changed + 0.001)",
        (section, key, time.time(), text),
    )
