"""Colouring the helper's tiles by hand: a click or a digit changes a tile, and signs fill a row."""

from functools import reduce

from wordle_pg.wordle_game.elsewhere.transcript import (
    TilePlace,
    Transcript,
    with_mark,
    with_next_mark,
)
from wordle_pg.wordle_game.elsewhere.typed_rows import MARK_OF
from wordle_pg.wordle_game.marks import Mark, Marks

# The row and the board that keys colour, and the place that the next sign is for.
Brush = TilePlace | None
Stroke = tuple[Transcript, Brush]


def boards_with(copy: Transcript, row: int) -> list[int]:
    return [board for board, rows in enumerate(copy.shown) if 0 <= row < len(rows)]


def brush_on(copy: Transcript, row: int) -> Brush:
    return next((TilePlace(row, board) for board in boards_with(copy, row)), None)


def touched(copy: Transcript, spot: TilePlace) -> Stroke:
    return with_next_mark(copy, spot), spot._replace(place=0)


def keyed(copy: Transcript, brush: Brush, key: str) -> Stroke:
    if brush is None:
        return copy, brush
    if key == " ":
        return copy, next_board(copy, brush)
    if key.isdecimal():
        place = int(key) - 1
        is_tile = 0 <= place < copy.rules.length
        return touched(copy, brush._replace(place=place)) if is_tile else (copy, brush)
    return signed((copy, brush), MARK_OF[key]) if key in MARK_OF else (copy, brush)


def filled(copy: Transcript, brush: TilePlace, marks: Marks) -> Stroke:
    start: Stroke = copy, brush._replace(place=0)
    return reduce(signed, marks, start)


def signed(stroke: Stroke, mark: Mark) -> Stroke:
    """A row's signs begin on its first board, even after a space, and run on to the others."""
    copy, brush = stroke
    if brush is None:
        return stroke
    if not any(copy.lines[brush.row].marks):
        brush = brush_on(copy, brush.row) or brush
    spot = brush if brush.place < copy.rules.length else next_board(copy, brush)
    return with_mark(copy, spot, mark), spot._replace(place=spot.place + 1)


def next_board(copy: Transcript, brush: TilePlace) -> TilePlace:
    boards = boards_with(copy, brush.row)
    return TilePlace(brush.row, next((board for board in boards if board > brush.board), boards[0]))
