"""The rules, the commands and the shortcuts."""

from wordle_pg.app import wording
from wordle_pg.app.state import State
from wordle_pg.gui.input.keys import SHORTCUT_HELP
from wordle_pg.gui.widgets.blocks import Block, Sheet, stack
from wordle_pg.gui.widgets.introduction import legend
from wordle_pg.input_handler import Command
from wordle_pg.wordle_game.clues import Difficulty


def help_block(sheet: Sheet, state: State) -> Block:
    return stack(
        sheet.text(f"{wording.goal(state.game.rules)} After each guess the tiles give clues:"),
        legend(sheet),
        *(
            sheet.note(wording.DIFFICULTIES[level])
            for level in (Difficulty.HARD, Difficulty.STRICT)
        ),
        sheet.heading("Commands"),
        sheet.note(f"Type one and press Enter. {wording.COMMAND_RULE}"),
        sheet.table([command.value for command in Command], 96),
        sheet.heading("Shortcuts"),
        sheet.table(SHORTCUT_HELP, 96),
        sheet.rule(),
        sheet.note("An unofficial game, not connected with The New York Times."),
    )
