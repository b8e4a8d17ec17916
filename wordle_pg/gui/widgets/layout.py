"""Where the header, the boards, the status line and the keyboard go."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from wordle_pg.app.screens import BoardView
from wordle_pg.gui.scene.canvas import FEWEST_UNITS, Canvas
from wordle_pg.gui.scene.sprites import Rect
from wordle_pg.wordle_game.rules import BOARD_COUNTS, Rules

HEADER = 56
STATUS = 38
MARGIN = 10
LARGEST_PITCH = 68
# Rather than shrink tiles below these, a board shows fewer rows and scrolls.
SMALLEST_PITCH = {1: 40, 2: 26, 4: 21, 8: 21}
FEWEST_ROWS = 3
BETWEEN_BOARDS = 12
# Among several boards, a tile may be this much wider than it is high, or a narrow one higher.
FLATTEST, TALLEST = 1.8, 1.4
NARROW = 34
CARD = 470


class Regions(NamedTuple):
    header: Rect
    boards: Rect
    status: Rect
    keyboard: Rect


class Grid(NamedTuple):
    """`pitch` is a tile and its gap across, and `step` down. A board shows up to `rows` rows."""

    boards: tuple[Rect, ...]
    columns: int
    rows: int
    pitch: float
    gap: float
    step: float


def has_room_beside(canvas: Canvas) -> bool:
    return canvas.width >= FEWEST_UNITS[0] + CARD + 2 * MARGIN


def regions(canvas: Canvas, note: float = 0) -> Regions:
    """The boards give way to a `note` that is higher than the status line."""
    height = min(180, 158 + (canvas.height - 600) * 0.2)
    width = min(canvas.width - 2 * MARGIN, 500)
    keyboard = Rect((canvas.width - width) / 2, canvas.height - MARGIN - height, width, height)
    status = Rect(keyboard.x, keyboard.y - max(STATUS, note + 12), width, max(STATUS, note + 12))
    top = HEADER + MARGIN
    boards = Rect(MARGIN, top, canvas.width - 2 * MARGIN, status.y - top)
    return Regions(Rect(0, 0, canvas.width, HEADER), boards, status, keyboard)


def total_rows(shown: BoardView) -> int:
    return shown.rules.tries or max(6, shown.turns + (not shown.over))


def grid_for(
    canvas: Canvas, area: Rect, rules: Rules, counts: bool = False, filled: Sequence[int] = ()
) -> Grid:
    """The most legible tiles. `counts` leaves room beside each row.

    With `filled`, the rows that each board has to show, no room is kept for rows to come.
    """
    side = 0 if not counts else 1.6 if rules.boards == 1 else 1.3
    columns, across = columns_for(area, rules, side), rules.length + side
    wanted = list(filled) or [rules.tries or 6] * rules.boards
    bands = [max(wanted[first : first + columns]) for first in range(0, rules.boards, columns)]
    widest = min(LARGEST_PITCH, (area.w / columns - BETWEEN_BOARDS) / across)
    height = area.h - BETWEEN_BOARDS * (len(bands) - 1)
    shown = rows_that_fit(bands, height, min(widest, SMALLEST_PITCH[rules.boards]))
    highest = max(widest, min(NARROW, widest * TALLEST)) if filled else widest
    step = canvas.snap(min(highest, height / sum(min(rows, shown) for rows in bands)))
    pitch = canvas.snap(min(widest, step * FLATTEST)) if filled else step
    gap = canvas.snap(max(1.6, min(step, pitch) * 0.09))
    heights = [min(rows, shown) * step - gap for rows in bands]
    beside = side * pitch if rules.boards > 1 else 0
    boards = places(canvas, area, columns, rules.length * pitch - gap, heights, beside)
    return Grid(boards, columns, shown, pitch, gap, step)


def rows_that_fit(bands: Sequence[int], height: float, step: float) -> int:
    counts = range(max(bands), FEWEST_ROWS, -1)
    fitting = (n for n in counts if sum(min(rows, n) for rows in bands) * step <= height + 1e-6)
    return next(fitting, min(max(bands), FEWEST_ROWS))


def columns_for(area: Rect, rules: Rules, side: float) -> int:
    """Chosen for the whole game, so that the boards and their map on the keys stay put."""

    def merit(columns: int) -> tuple[float, int, float]:
        legible, tries = SMALLEST_PITCH[rules.boards], rules.tries or 6
        width = (area.w / columns - BETWEEN_BOARDS) / (rules.length + side)
        height = (area.h + BETWEEN_BOARDS) * columns / rules.boards - BETWEEN_BOARDS
        rows = rows_that_fit([tries], height, min(width, legible))
        size = min(width, height / rows)
        return min(size, legible * 0.8), rows, size * min(width, size * FLATTEST)

    return max((columns for columns in BOARD_COUNTS if columns <= rules.boards), key=merit)


def places(
    canvas: Canvas, area: Rect, columns: int, width: float, heights: Sequence[float], beside: float
) -> tuple[Rect, ...]:
    """`heights` are those of the bands of boards."""
    across = width + beside + min(area.w / columns - width - beside, 2.5 * BETWEEN_BOARDS)
    tops = list(accumulate((height + BETWEEN_BOARDS for height in heights), initial=0.0))
    whole = area.centred(across * (columns - 1) + width + beside, tops[-1] - BETWEEN_BOARDS)
    return tuple(
        Rect(canvas.snap(whole.x + column * across), canvas.snap(whole.y + top), width, height)
        for top, height in zip(tops, heights)
        for column in range(columns)
    )
