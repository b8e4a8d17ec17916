"""The rules by example, then the shortcuts, and last the typed commands."""

from wordle_pg.gui.input.keys import CONTROL
from wordle_pg.gui.widgets.blocks import Block, Sheet, stack
from wordle_pg.gui.widgets.introduction import example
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
    levels = [difficulty_rules()[level] for level in (Difficulty.HARD, Difficulty.STRICT)]
    return stack(
        sheet.text(" ".join([goal(rules), _("After each guess the tiles give clues:")])),
        example(sheet),
        sheet.text(
            _("Stuck? The light bulb gives hints. Afterwards, Review shows what to do better.")
        ),
        *map(sheet.note, levels),
        sheet.heading(_("Shortcuts")),
        sheet.table(shortcuts(_("Ctrl") if CONTROL == "Ctrl" else CONTROL), 110),
        sheet.heading(_("Commands")),
        sheet.note(" ".join([_("Type one and press Enter."), command_rule()])),
        sheet.table([(command.value, job) for command, job in command_jobs().items()], 110),
        sheet.rule(),
        sheet.note(_("An unofficial game, not connected with The New York Times.")),
    )
