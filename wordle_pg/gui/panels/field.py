"""Challenges: typing a friend's code, a word to hide, or a game's number."""

from wordle_pg.app.messages import Opened, Pressed
from wordle_pg.app.panels import FieldPanel
from wordle_pg.app.settings import KEYBOARDS
from wordle_pg.app.state import State
from wordle_pg.gui.scene.sprites import CENTRE, Desktop, Rect
from wordle_pg.gui.widgets.blocks import Block, Sheet, button, stack
from wordle_pg.gui.widgets.keyboard import blank_keys, with_wide_keys
from wordle_pg.gui.widgets.status import text_field
from wordle_pg.input_handler import Command

TITLES = {
    Command.CODE: "Play a friend's challenge",
    Command.CHALLENGE: "Challenge a friend",
    Command.NUMBER: "Play a numbered game",
}
TABS = {Command.CODE: "Play a code", Command.CHALLENGE: "Make a code", Command.NUMBER: "By number"}
DIGITS = "1234567890"
KEY_ROWS = 164


def field_block(sheet: Sheet, state: State, panel: FieldPanel) -> Block:
    tabs = {label: Opened(FieldPanel(command)) for command, label in TABS.items()}
    prompt = code_made(sheet, panel.code) if panel.code else sheet.text(request(state, panel))
    keys = blank_keys(sheet.canvas, Rect(0, 0, sheet.width, KEY_ROWS), key_rows(state, panel))
    return stack(
        sheet.choices("Challenges", tabs, TABS[panel.command]),
        Block(60, prompt.at(0, (60 - prompt.height) / 2)),
        Block(40, tuple(text_field(sheet.canvas, Rect(0, 0, sheet.width, 40), panel.text))),
        sheet.buttons(
            button("Paste", Desktop.PASTE), sheet.primary(submit(state, panel), Pressed.ENTER)
        ),
        Block(KEY_ROWS, tuple(keys)),
        gap=10,
    )


def request(state: State, panel: FieldPanel) -> str:
    if panel.command is Command.CODE:
        return "Type or paste the code that a friend sent. You get the same puzzle and rules."
    if panel.command is Command.NUMBER:
        return f"Type a number from 0 to {len(state.game.puzzle.words.answers) - 1}."
    if state.game.over:
        return "Send the game that you just played, or type another word for a friend to find."
    return "Type a word of 4 to 8 letters for a friend to find. The code does not show it."


def submit(state: State, panel: FieldPanel) -> str:
    if panel.command is not Command.CHALLENGE:
        return "Play"
    return "Copy this game's code" if state.game.over and not panel.text else "Copy the code"


def code_made(sheet: Sheet, code: str) -> Block:
    shown = sheet.text(code, 22 if len(code) < 25 else 12, bold=True, align=CENTRE)
    return stack(
        shown if shown.height < 42 else None,
        sheet.note("Copied. Send it to a friend.", CENTRE),
        gap=0,
    )


def key_rows(state: State, panel: FieldPanel) -> list[list[str]]:
    if panel.command is Command.NUMBER:
        return [list("123"), list("456"), list("789"), ["0", "Backspace"]]
    letters = with_wide_keys(KEYBOARDS[state.settings.keyboard])
    return [list(DIGITS), *letters] if panel.command is Command.CODE else letters
