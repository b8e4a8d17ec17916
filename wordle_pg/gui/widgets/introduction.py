"""How to play, at a glance."""

from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import Box, Rect, Sprite
from wordle_pg.gui.widgets.blocks import Block, Sheet, beside, stack
from wordle_pg.gui.widgets.layout import Grid
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.instructions import goal, mark_meanings
from wordle_pg.wordle_game.marks import Row
from wordle_pg.wordle_game.rules import Rules


def introduction(canvas: Canvas, rules: Rules, grid: Grid) -> tuple[Sprite, ...]:
    """How to play, in the place of rows that a newcomer has not reached yet."""
    if rules.boards > 1 or grid.rows < 5:
        return ()
    board = grid.boards[0]
    width, top = max(board.w, 310), board.y + 2 * grid.pitch
    card = Rect(board.centre[0] - width / 2, top, width, board.bottom - top)
    sheet = Sheet(canvas, width - 36)
    aim = sheet.text(goal(rules), 15, bold=True)
    content = stack(aim, legend(sheet), sheet.note(_("Type any word and press Enter.")), gap=10)
    if content.height > card.h - 8:
        content = legend(sheet)
    inside = card.centred(sheet.width, content.height)
    return Box(card, canvas.theme.card, 8, canvas.theme.line), *content.at(inside.x, inside.y)


def legend(sheet: Sheet) -> Block:
    lines = [
        beside(
            sheet.tiles(Row(letter, (mark,)), _("Example {letter}").format(letter=letter)),
            42,
            sheet.narrower(42).text(text),
        )
        for letter, (mark, text) in zip("wor", mark_meanings().items())
    ]
    return stack(*lines, gap=6)
