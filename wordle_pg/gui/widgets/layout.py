"""Where the header, the boards, the status line and the keyboard go."""

from typing import NamedTuple

from wordle_pg.app.screens.screen import Tableau
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import Rect
from wordle_pg.wordle_game.rules import Rules

HEADER = 56
STATUS = 38
MARGIN = 10
LARGEST_PITCH = 68
# Rather than shrink tiles below these, a board shows fewer rows and scrolls.
SMALLEST_PITCH = {1: 40, 2: 26, 4: 21, 8: 21}
FEWEST_ROWS = 3
BETWEEN_BOARDS = 12


class Regions(NamedTuple):
    header: Rect
    boards: Rect
    status: Rect
    keyboard: Rect


class Grid(NamedTuple):
    """`pitch` is a tile and its gap. Each of `boards` shows `rows` rows at a time."""

    boards: tuple[Rect, ...]
    columns: int
    rows: int
    pitch: float
    gap: float


def regions(canvas: Canvas) -> Regions:
    height = min(180, 158 + (canvas.height - 600) * 0.2)
    width = min(canvas.width - 2 * MARGIN, 500)
    keyboard = Rect((canvas.width - width) / 2, canvas.height - MARGIN - height, width, height)
    status = Rect(keyboard.x, keyboard.y - STATUS, width, STATUS)
    top = HEADER + MARGIN
    boards = Rect(MARGIN, top, canvas.width - 2 * MARGIN, status.y - top)
    return Regions(Rect(0, 0, canvas.width, HEADER), boards, status, keyboard)


def total_rows(shown: Tableau) -> int:
    return shown.rules.tries or max(6, shown.turns + (not shown.over))


def grid_for(canvas: Canvas, area: Rect, rules: Rules, counts: bool = False) -> Grid:
    """The arrangement with the most legible tiles. `counts` leaves room beside each row."""
    side = 0 if not counts else 1.6 if rules.boards == 1 else 1.3
    rows = rules.tries or 6
    choices = [columns for columns in (1, 2, 4, 8) if columns <= rules.boards]
    fits = {n: fit(area, rules.boards, n, rules.length + side, rows) for n in choices}
    columns = max(fits, key=lambda n: merit(*fits[n], SMALLEST_PITCH[rules.boards]))
    pitch, shown = canvas.snap(fits[columns][0]), fits[columns][1]
    gap = canvas.snap(max(1.6, pitch * 0.09))
    size = (rules.length * pitch - gap, shown * pitch - gap)
    beside = side * pitch if rules.boards > 1 else 0
    return Grid(
        places(canvas, area, rules.boards, columns, size, beside), columns, shown, pitch, gap
    )


def fit(area: Rect, boards: int, columns: int, across: float, rows: int) -> tuple[float, int]:
    """The pitch, and the rows that show, with the boards in so many columns."""
    bands = boards // columns
    width = (area.w - BETWEEN_BOARDS * columns) / columns
    height = (area.h - BETWEEN_BOARDS * (bands - 1)) / bands
    legible = min(SMALLEST_PITCH[boards], height / min(rows, FEWEST_ROWS))
    pitch = min(LARGEST_PITCH, width / across, max(height / rows, legible))
    shown = min(rows, int(height / pitch + 1e-6))
    return min(LARGEST_PITCH, width / across, height / shown), shown


def merit(pitch: float, rows: int, legible: float) -> tuple[float, int, float]:
    return min(pitch, legible * 0.8), rows, pitch


def places(
    canvas: Canvas, area: Rect, boards: int, columns: int, size: tuple[float, float], beside: float
) -> tuple[Rect, ...]:
    bands = boards // columns
    spare = area.w / columns - size[0] - beside
    step_x = size[0] + beside + min(spare, 2.5 * BETWEEN_BOARDS)
    step_y = size[1] + BETWEEN_BOARDS
    whole = area.centred(step_x * (columns - 1) + size[0] + beside, step_y * (bands - 1) + size[1])
    corners = [
        (whole.x + n % columns * step_x, whole.y + n // columns * step_y) for n in range(boards)
    ]
    return tuple(Rect(canvas.snap(x), canvas.snap(y), *size) for x, y in corners)
