"""The settings panel."""

from dataclasses import replace

from wordle_pg.app.keyboards import KEYBOARDS
from wordle_pg.app.settings import Settings, settings_from
from wordle_pg.gui.scene.sprites import Desktop
from wordle_pg.gui.widgets.blocks import Block, Option, Sheet, stack
from wordle_pg.wording.catalogue import _


def switches() -> dict[str, tuple[str, str]]:
    return {
        "dark": (_("Dark theme"), ""),
        "colour_blind": (_("Colour-blind marks"), _("Orange and blue, with a shape on each.")),
        "reduced_motion": (_("Reduced motion"), _("Results show at once.")),
        "daily_first": (_("Open on today's puzzle"), ""),
        "words_left": (_("Words left"), _("Beside each row, how many answers still fit.")),
    }


def settings_block(sheet: Sheet, settings: Settings) -> Block:
    layouts = [Option(name, name, replace(settings, keyboard=name)) for name in KEYBOARDS]
    return stack(
        *(switch(sheet, settings, name) for name in switches()),
        sheet.row("full screen", _("Full screen"), Desktop.FULL_SCREEN, "F11"),
        sheet.heading(_("On-screen keyboard")),
        sheet.chips(sheet.choices("keyboard", _("Keyboard"), layouts, settings.keyboard)),
        Block(0),
    )


def switch(sheet: Sheet, settings: Settings, name: str) -> Block:
    (label, note), values = switches()[name], vars(settings)
    control = sheet.switch(
        name, label, values[name], settings_from(values | {name: not values[name]})
    )
    return stack(control, sheet.note(note) if note else None, gap=2)
