"""The rules, the commands and the shortcuts."""

from wordle_pg.gui.input.keys import CONTROL
from wordle_pg.gui.widgets.blocks import Block, Sheet, stack
from wordle_pg.gui.widgets.introduction import legend
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.instructions import (
    command_jobs,
    command_rule,
    difficulty_rules,
    goal,
    shortcuts,
)
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules


def help_block(sheet: Sheet, rules: Rules) -> Block:
    return stack(
        sheet.text(" ".join([goal(rules), _("After each guess the tiles give clues:")])),
        legend(sheet),
        *(sheet.note(difficulty_rules()[level]) for level in (Difficulty.HARD, Difficulty.STRICT)),
        sheet.heading(_("Commands")),
        sheet.note(" ".join([_("Type one and press Enter."), command_rule()])),
        sheet.table([(command.value, job) for command, job in command_jobs().items()], 96),
        sheet.heading(_("Shortcuts")),
        sheet.table(shortcuts(CONTROL), 96),
        sheet.rule(),
        sheet.note(_("An unofficial game, not connected with The New York Times.")),
    )
