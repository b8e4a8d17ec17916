"""The view of the helper: boards whose tiles take clicks, what is known, and what can be asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from wordle_pg.app.messages import Escape, OpenedAside, Submitted
from wordle_pg.app.screens import Screen
from wordle_pg.app.screens.helper import Asking, Editing, HelperScreen, Rewritten, Touched
from wordle_pg.gui.scene import Frame
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import (
    CENTRE,
    Box,
    Button,
    Desktop,
    Layer,
    Rect,
    Sprite,
    Style,
    row_of,
)
from wordle_pg.gui.screens.helper_asides import (
    advice_card,
    advice_news,
    obstacle,
    rows_card,
    topic_names,
)
from wordle_pg.gui.widgets import Block, Card, Sheet, button
from wordle_pg.gui.widgets.bars import command_line, header
from wordle_pg.gui.widgets.boards import board_sprites, overflow_of
from wordle_pg.gui.widgets.keyboard import keyboard
from wordle_pg.gui.widgets.layout import grid_for, regions, total_rows
from wordle_pg.gui.widgets.text_field import text_field
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording import _
from wordle_pg.wording.helper import answer_wanted, fit_count, how_to_colour, purpose, tile_name
from wordle_pg.wording.phrases import board_name, row_name
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.elsewhere.answers import possible_winner, words_that_fit
from wordle_pg.wordle_game.elsewhere.transcript import TilePlace, Transcript, mark_at
from wordle_pg.wordle_game.marks import is_solved

BUTTONS = 34
# The buttons, with a gap that sets them apart from the keys.
TOOLBAR = BUTTONS + 16


def layer(screen: HelperScreen, frame: Frame) -> Layer:
    canvas, areas, rules = frame.canvas, regions(frame.canvas), screen.copy.rules
    # Tiles are for clicking, so several boards are set out for the rows that they have so far.
    rows = min(max(screen.copy.turns + 1, 4), total_rows(screen.board_view))
    so_far = replace(rules, tries=rows) if rules.boards > 1 else rules
    grid = grid_for(canvas, areas.boards._replace(h=areas.boards.h - TOOLBAR), so_far)
    status = areas.status.moved(0, 4 - TOOLBAR)
    boards = list(board_sprites(frame, grid))
    sprites = (
        *header(frame, _("Helper"), purpose(rules)),
        *status_sprites(screen, frame, status),
        *toolbar(Sheet(canvas, status.w), screen).at(status.x, status.bottom + 2),
        *boards,
        *touchable(screen, canvas, boards),
        *keyboard(frame, areas.keyboard, grid.columns),
    )
    return Layer(sprites, canvas.rect, overflow_of(screen.board_view, grid))


def touchable(screen: HelperScreen, canvas: Canvas, boards: Sequence[Sprite]) -> Iterator[Sprite]:
    """A button over each coloured tile, and a bar beside the row that the keys colour."""
    copy, brush = screen.copy, screen.brush
    rows = {
        row_name(row, board, len(copy.shown)): TilePlace(row, board)
        for row, board, _n in starts(copy)
    }
    for name, tiles in groupby(boards, row_of):
        for place, tile in enumerate(tiles if name in rows else ()):
            spot, rect = rows[name]._replace(place=place), tile.rect
            id = "tile {} {} {}".format(*spot)
            yield Button(rect, id, Touched(spot), style=Style.CLEAR, name=tile_name(copy, spot))
            if brush and spot == brush._replace(place=0):
                bar = Rect(rect.x - 7, rect.y + rect.h * 0.2, 3.5, rect.h * 0.6)
                yield Box(bar, canvas.theme.focus, 1.5)


def starts(copy: Transcript) -> list[TilePlace]:
    return [
        TilePlace(row, board) for board, rows in enumerate(copy.shown) for row in range(len(rows))
    ]


def status_sprites(screen: HelperScreen, frame: Frame, area: Rect) -> Sequence[Sprite]:
    canvas, line = frame.canvas, area.inset(0, 4)
    if screen.entry.startswith("/"):
        return command_line(frame, line)
    if screen.naming and (screen.entry or not screen.copy.clash):
        return answer_field(canvas, line, screen)
    news, guidance = situation(screen)
    if not guidance:
        block = Sheet(canvas, area.w).text(news, 14, bold=True, align=CENTRE)
        fits = block.height <= area.h + 2
        whole = block.at(area.x, area.y + (area.h - block.height) / 2)
        return whole if fits else [canvas.label(area, news, 14, bold=True, align=CENTRE)]
    upper, lower = area._replace(h=20), area._replace(y=area.y + 20, h=area.h - 20)
    return [
        canvas.label(upper, news, 15, bold=True, align=CENTRE),
        canvas.label(lower, guidance, 13, canvas.theme.muted, align=CENTRE),
    ]


def answer_field(canvas: Canvas, line: Rect, screen: HelperScreen) -> list[Sprite]:
    question = answer_wanted(screen.board_to_name, screen.copy.rules.boards)
    width = min(canvas.measure(question, 15, bold=True) + 10, line.w - 160)
    whole = line.centred(width + 160, line.h)
    field = whole._replace(x=whole.x + width, w=160)
    label = canvas.label(whole._replace(w=width - 6), question, 15, bold=True)
    return [label, *text_field(canvas, field, capitals(screen.entry))]


def situation(screen: HelperScreen) -> tuple[str, str]:
    """What is known, and what to do next."""
    copy, words = screen.copy, screen.words
    if not copy.lines or words is None:
        return _("Type your first guess, or paste a shared grid."), ""
    if not copy.open_boards and not copy.clash:
        return _("Solved! Press Enter for the review."), ""
    if copy.waiting or copy.clash:
        return obstacle(copy), ""
    fitting = [None if is_solved(rows) else words_that_fit(words, rows) for rows in copy.clues]
    if not copy.coloured and len(copy.lines) > 1:
        return _("Colour the tiles for help, or go straight to Review."), how_to_colour(copy.rules)
    return fit_count(fitting), how_to_colour(copy.rules)


def toolbar(sheet: Sheet, screen: HelperScreen) -> Block:
    copy = screen.copy
    edit = button("edit", _("Edit") if copy.lines else _("Rules"), OpenedAside(Editing.OPEN))
    hint, words, guesses = (
        button(topic.name.lower(), name, OpenedAside(Asking(topic)))
        for topic, name in topic_names().items()
    )
    review = button("review", _("Review"), Order(Command.REVIEW))
    if not copy.lines:
        buttons = [edit, button("paste", _("Paste"), Desktop.PASTE), guesses]
    elif screen.naming:
        cancel = button("cancel", _("Cancel"), Escape())
        buttons = [edit if screen.named is None else cancel, words, answer_button(sheet, screen)]
    elif not copy.open_boards:
        clear = button("clear all", _("Remove all"), Rewritten(Transcript(copy.rules)))
        buttons = [edit, clear, review._replace(swatch=sheet.theme.accent)]
    else:
        buttons = [edit, hint, words, guesses, review]
    return sheet.buttons(*(each._replace(size=14) for each in buttons), height=BUTTONS)


def answer_button(sheet: Sheet, screen: HelperScreen) -> Button:
    """With the last try spent on a word that has no colours, only the player knows if it won."""
    if not screen.entry and (winner := possible_winner(screen.copy)):
        label = _("It was {word}").format(word=capitals(winner))
        return sheet.primary("review", label, Submitted(winner))
    return sheet.primary("review", _("Review"), Submitted(screen.entry))


def aside(screen: HelperScreen, sheet: Sheet, frame: Frame) -> Card:
    if isinstance(screen.aside, Asking):
        return advice_card(sheet, screen, screen.aside)
    return rows_card(sheet, screen.copy)


def news(before: Screen, screen: HelperScreen) -> Iterator[str]:
    """What a screen reader announces, beyond new rows and typing."""
    if not isinstance(before, HelperScreen):
        yield ". ".join([_("Helper"), spoken_situation(screen)])
        return
    yield from changed_tiles(before.copy, screen.copy)
    was, brush = before.brush, screen.brush
    if was and brush and was.row == brush.row and was.board != brush.board:
        yield board_name(brush.board + 1)
    if spoken_situation(screen) != spoken_situation(before):
        yield spoken_situation(screen)
    if len(screen.copy.lines) == 1 and not before.copy.lines:
        yield how_to_colour(screen.copy.rules)
    if (said := advice_news(screen)) != advice_news(before):
        yield from said


def spoken_situation(screen: HelperScreen) -> str:
    if screen.naming and not screen.copy.clash:
        return answer_wanted(screen.board_to_name, screen.copy.rules.boards)
    return situation(screen)[0]


def changed_tiles(was: Transcript, copy: Transcript) -> list[str]:
    if (was.rules, was.guesses, len(was.lines)) != (copy.rules, copy.guesses, len(copy.lines)):
        return []
    both = [start for start in starts(copy) if start.row < len(was.shown[start.board])]
    spots = [start._replace(place=n) for start in both for n in range(copy.rules.length)]
    return [tile_name(copy, spot) for spot in spots if mark_at(was, spot) != mark_at(copy, spot)]
