"""The settings panel."""

from dataclasses import replace

from wordle_pg.app.settings import KEYBOARDS, Settings, settings_from
from wordle_pg.gui.scene.sprites import Desktop
from wordle_pg.gui.widgets.blocks import Block, Sheet, stack

SWITCHES = {
    "dark": ("Dark theme", ""),
    "colour_blind": ("Colour-blind marks", "Orange and blue, with a shape on each."),
    "reduced_motion": ("Reduced motion", "Results show at once."),
    "words_left": ("Words left", "Beside each row, how many answers still fit."),
}


def settings_block(sheet: Sheet, settings: Settings) -> Block:
    layouts = [
        sheet.choice("Keyboard", name, replace(settings, keyboard=name), name == settings.keyboard)
        for name in KEYBOARDS
    ]
    return stack(
        *(switch(sheet, settings, name) for name in SWITCHES),
        sheet.row("Full screen", Desktop.FULL_SCREEN, "F11"),
        sheet.heading("On-screen keyboard"),
        sheet.chips(layouts),
        Block(0),
    )


def switch(sheet: Sheet, settings: Settings, name: str) -> Block:
    (label, note), values = SWITCHES[name], vars(settings)
    control = sheet.switch(label, values[name], settings_from(values | {name: not values[name]}))
    return stack(control, sheet.note(note) if note else None, gap=2)
