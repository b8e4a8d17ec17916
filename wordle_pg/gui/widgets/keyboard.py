"""The on-screen keyboard as key sprites."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordle_pg.app.messages import Pressed, Typed
from wordle_pg.app.settings import KEYBOARDS
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import Key, Rect
from wordle_pg.wordle_game.marks import Row, is_win, key_marks

WIDE_KEYS = {"Enter": Pressed.ENTER, "Backspace": Pressed.BACKSPACE}


@lru_cache(maxsize=4)
def game_keys(
    canvas: Canvas, area: Rect, layout: str, clues: tuple[tuple[Row, ...], ...], columns: int
) -> tuple[Key, ...]:
    marks = [key_marks(rows) for rows in clues]
    solved = tuple(len(clues) > 1 and bool(rows) and is_win(rows[-1].marks) for rows in clues)
    return tuple(
        key
        if key.id in WIDE_KEYS
        else key._replace(marks=tuple(m.get(key.id) for m in marks), solved=solved, columns=columns)
        for key in blank_keys(canvas, area, with_wide_keys(KEYBOARDS[layout]))
    )


def with_wide_keys(rows: Sequence[str]) -> list[list[str]]:
    """Enter and Backspace flank the shortest row: the bottom one, except on Dvorak."""
    shortest = min(reversed(rows), key=len)
    return [["Enter", *row, "Backspace"] if row == shortest else list(row) for row in rows]


def blank_keys(canvas: Canvas, area: Rect, rows: Sequence[Sequence[str]]) -> Iterator[Key]:
    gap = canvas.snap(min(6, area.w / 76))
    pitch = canvas.snap((area.w + gap) / max(sum(map(span, row)) for row in rows))
    height = canvas.snap((area.h + gap) / len(rows))
    for number, row in enumerate(rows):
        x = canvas.snap(area.x + (area.w + gap - pitch * sum(map(span, row))) / 2)
        for name in row:
            rect = Rect(x, area.y + number * height, pitch * span(name) - gap, height - gap)
            yield Key(rect, name, WIDE_KEYS.get(name, Typed(name)))
            x += pitch * span(name)


def span(name: str) -> float:
    return 1.5 if name in WIDE_KEYS else 1
