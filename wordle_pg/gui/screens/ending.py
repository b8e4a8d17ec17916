"""The verdict, the answer and the next actions, which take the keyboard's place."""

from wordle_pg.app.messages import GoBack, ShowResults
from wordle_pg.app.screens.game import GameScreen
from wordle_pg.gui.scene.canvas import LEADING, Canvas
from wordle_pg.gui.scene.sprites import CENTRE, Rect, Sprite, Text
from wordle_pg.gui.widgets import Block, Sheet, button, stack
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording import _
from wordle_pg.wording.ending import definition_line, outcome, verdict
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.rules import Kind
from wordle_pg.wordle_game.words import Definitions

BUTTONS = 42
MEANING_SIZE = 13.5
ASIDE = 250


def ending_sprites(
    canvas: Canvas, screen: GameScreen, area: Rect, board: Rect
) -> tuple[Sprite, ...]:
    """The definition stands beside the board where there is room, and else under the verdict."""
    sheet, game = Sheet(canvas, area.w), screen.game
    words = stack(
        sheet.text(verdict(game), 22, bold=True, align=CENTRE),
        sheet.text(outcome(game), 16 if game.rules.boards < 8 else 14, align=CENTRE),
        gap=0,
    )
    room = area.h - BUTTONS - 6
    aside: tuple[Sprite, ...] = ()
    if game.rules.boards == 1 and screen.definitions:
        if canvas.width - board.right > ASIDE + 80:
            aside = definition_block(Sheet(canvas, ASIDE), screen.definitions, game.answers[0]).at(
                board.right + 60, board.y
            )
        else:
            meaning = short_definition(sheet.narrower(32), screen, room - words.height - 12)
            words = stack(words, Block(meaning.height, meaning.at(16, 0)), gap=5)
    top = area.y + max(0, room - words.height) / 2 - 3
    return (
        *words.at(area.x, top),
        *aside,
        *actions(sheet, screen).at(area.x, area.bottom - BUTTONS),
    )


def actions(sheet: Sheet, screen: GameScreen) -> Block:
    """Share lies where Enter was, so a double click on that key wipes nothing."""
    back = sheet.primary("leave", _("Back"), GoBack())
    is_daily = screen.game.puzzle.kind is Kind.DAILY
    label = _("Next word") if screen.saved_list else _("Play on") if is_daily else _("New game")
    onward = sheet.primary("new", label, Order(Command.NEW))
    if screen.ends_list:
        onward = sheet.primary("results", _("See the results"), ShowResults())
    return sheet.buttons(
        button("share", _("Share"), Order(Command.SHARE)),
        button("challenge", _("Challenge"), Order(Command.CHALLENGE)),
        button("review", _("Review"), Order(Command.REVIEW)),
        back if screen.past else onward,
        height=BUTTONS,
    )


def definition_block(sheet: Sheet, definitions: Definitions, word: str) -> Block:
    senses = [sheet.note(definition_line(d)) for d in definitions if d.word == word]
    return stack(sheet.text(capitals(word), 16, bold=True), *senses, gap=4)


def short_definition(sheet: Sheet, screen: GameScreen, height: float) -> Block:
    """As many whole senses as fit."""
    lines: tuple[str, ...] = ()
    for definition in screen.definitions:
        more = lines + sheet.canvas.wrap(definition_line(definition), sheet.width, MEANING_SIZE)
        if len(more) * MEANING_SIZE * LEADING <= height:
            lines = more
    rect = Rect(0, 0, sheet.width, len(lines) * MEANING_SIZE * LEADING)
    return Block(rect.h, (Text(rect, lines, MEANING_SIZE, sheet.theme.muted, align=CENTRE),))
