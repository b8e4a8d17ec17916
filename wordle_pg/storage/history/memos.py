"""Small notes that save work, and can all be worked out again."""

from sqlite3 import Connection


def recall(name: str, db: Connection) -> bytes | None:
    row = db.execute("SELECT CAST(body AS BLOB) FROM memos WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def remember(name: str, body: str, db: Connection) -> None:
    db.execute("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, body))
