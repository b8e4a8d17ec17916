"""The boards as tile sprites."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from wordle_pg.app.state import State
from wordle_pg.gui.scene import animation
from wordle_pg.gui.scene.animation import Cues
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import Box, Rect, Sprite, Tile
from wordle_pg.gui.widgets.layout import Grid, total_rows
from wordle_pg.input_handler import is_command_line
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.hints import left_after
from wordle_pg.wordle_game.marks import Marks, is_win

Tiles = tuple[Tile, ...]


def hidden_rows(game: Game, board: int, grid: Grid) -> int:
    """How many rows have scrolled off the top, to keep the latest one in view."""
    rows, open_row = game.boards[board].rows, not (game.boards[board].solved or game.over)
    return max(0, len(rows) + open_row - grid.rows)


def board_sprites(
    canvas: Canvas, state: State, grid: Grid, cues: Cues, scroll: int, now: float
) -> Iterator[Sprite]:
    game = state.game
    revealed = animation.rows_revealed(cues, len(game.guesses), game.rules.length, now)
    for board, area in enumerate(grid.boards):
        first = max(0, hidden_rows(game, board, grid) - scroll)
        for row in range(first, first + grid.rows):
            rect = Rect(area.x, area.y + (row - first) * grid.pitch, area.w, grid.pitch - grid.gap)
            yield from row_sprites(state, board, row, rect, grid, cues, revealed, now)
            if state.settings.words_left and row < min(revealed, len(game.boards[board].rows)):
                yield from count_beside(canvas, game, board, row, rect)
        if total_rows(game) > grid.rows:
            yield scroll_thumb(canvas, area, first, grid.rows, total_rows(game))


def row_sprites(
    state: State,
    board: int,
    row: int,
    rect: Rect,
    grid: Grid,
    cues: Cues,
    revealed: int,
    now: float,
) -> Tiles:
    game, rows = state.game, state.game.boards[board].rows
    name = f"Board {board + 1}, row {row + 1}" if game.rules.boards > 1 else f"Row {row + 1}"
    blank = " " * game.rules.length
    if row < len(rows):
        tiles = resting_row(rect, grid.pitch, name, *rows[row])
        start = dict(cues.flips).get(row)
        return tiles if start is None else played(tiles, start, is_win(rows[row].marks), now)
    if game.boards[board].solved:
        # Among several boards, a solved one drops its spare rows and so stands out.
        gone = game.rules.boards > 1 and len(rows) <= revealed
        return () if gone else resting_row(rect, grid.pitch, name, blank)
    if row > len(rows) or is_command_line(state.entry, game.over):
        return resting_row(rect, grid.pitch, name, blank)
    return typing(resting_row(rect, grid.pitch, name, state.entry.ljust(len(blank))), cues, now)


@lru_cache(maxsize=256)
def resting_row(rect: Rect, pitch: float, name: str, word: str, marks: Marks = ()) -> Tiles:
    squares = [Rect(rect.x + n * pitch, rect.y, rect.h, rect.h) for n in range(len(word))]
    return tuple(
        Tile(square, letter.strip(), marks[n] if marks else None, name)
        for n, (square, letter) in enumerate(zip(squares, word))
    )


def played(tiles: Tiles, start: float, won: bool, now: float) -> Tiles:
    turned = tuple(flipping(tile, start, column, now) for column, tile in enumerate(tiles))
    if not won:
        return turned
    leap = start + animation.flip_time(len(tiles))
    heights = [animation.bounce_height(leap, column, now) for column in range(len(tiles))]
    return tuple(
        t._replace(rect=t.rect.moved(0, -0.35 * t.rect.h * h)) for t, h in zip(turned, heights)
    )


def flipping(tile: Tile, start: float, column: int, now: float) -> Tile:
    height, coloured = animation.flip_pose(start, column, now)
    return Tile(tile.rect, tile.letter, tile.mark if coloured else None, tile.row, (1, height))


def typing(tiles: Tiles, cues: Cues, now: float) -> Tiles:
    shift = animation.shake_offset(cues.shake, now) * tiles[0].rect.w * 0.12
    pops = dict(cues.pops)
    scales = [animation.pop_scale(pops.get(column, -inf), now) for column in range(len(tiles))]
    return tuple(
        tile._replace(rect=tile.rect.moved(shift, 0), stretch=(scale, scale))
        for tile, scale in zip(tiles, scales)
    )


def count_beside(canvas: Canvas, game: Game, board: int, row: int, rect: Rect) -> Iterator[Sprite]:
    if not is_win(game.boards[board].rows[row].marks):
        width = rect.h * (0.9 if game.rules.boards == 1 else 1.4)
        place = Rect(rect.right + 7, rect.y, width - 5, rect.h)
        count = len(left_after(game, board, row + 1))
        yield canvas.label(place, str(count), min(15, rect.h * 0.55), canvas.theme.muted)


def scroll_thumb(canvas: Canvas, area: Rect, first: int, shown: int, total: int) -> Box:
    share = area.h / total
    rect = Rect(area.right + 2.5, area.y + first * share, 3, shown * share)
    return Box(rect, canvas.theme.line, 1.5)
