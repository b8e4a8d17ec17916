"""The settings panel."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordle_pg.app.messages import ChooseSettings, Start
from wordle_pg.app.settings import KEYBOARDS, Settings, settings_from
from wordle_pg.app.state import State
from wordle_pg.gui.scene.sprites import Desktop
from wordle_pg.gui.widgets import Block, Option, Sheet, stack
from wordle_pg.storage.word_lists import FIRST_LANGUAGE, languages
from wordle_pg.wording import _
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import Rules


def switches() -> dict[str, tuple[str, str]]:
    return {
        "dark": (_("Dark theme"), ""),
        "colour_blind": (_("Colour-blind marks"), _("Orange and blue, with a shape on each.")),
        "reduced_motion": (_("Reduced motion"), _("Results show at once.")),
        "daily_first": (_("Open on today's puzzle"), ""),
        "words_left": (_("Words left"), _("Beside each row, how many answers still fit.")),
    }


def settings_block(sheet: Sheet, state: State) -> Block:
    settings = state.settings
    coach_words = {True: _("Everyday"), False: _("All")}
    layouts = {"": _("Automatic")} | {name: name for name in KEYBOARDS} | {"A to Z": _("A to Z")}
    spoken = {each.code: each.name for each in languages()}
    return stack(
        *(switch(sheet, settings, name) for name in switches()),
        sheet.row("full screen", _("Full screen"), Desktop.FULL_SCREEN, "F11"),
        choice(sheet, settings, "everyday", _("Coach's words"), coach_words),
        choice(sheet, settings, "interface", _("Language of the menus"), spoken),
        word_languages(sheet, state),
        choice(sheet, settings, "keyboard", _("On-screen keyboard"), layouts),
        Block(0),
    )


def word_languages(sheet: Sheet, state: State) -> Block:
    """A friend's code may have brought another language, and then the player's own leads back."""
    settings, title = state.settings, _("Language of the words")
    options = [
        Option(
            code,
            name,
            ChooseSettings(replace(settings, language=code))
            if code != settings.language
            else Start(Request(Rules(language=code))),
        )
        for code, name, *_rest in languages()
    ]
    chips = sheet.chips(
        sheet.choices("language", title, options, state.playing.game.rules.language)
    )
    return stack(sheet.heading(title), chips)


def choice(
    sheet: Sheet, settings: Settings, name: str, title: str, labels: Mapping[Any, str]
) -> Block:
    values = vars(settings) | {"interface": settings.interface or FIRST_LANGUAGE.code}
    options = [
        Option(key, label, ChooseSettings(settings_from(values | {name: key})))
        for key, label in labels.items()
    ]
    return stack(
        sheet.heading(title), sheet.chips(sheet.choices(name, title, options, values[name]))
    )


def switch(sheet: Sheet, settings: Settings, name: str) -> Block:
    (label, note), values = switches()[name], vars(settings)
    control = sheet.switch(
        name, label, values[name], ChooseSettings(settings_from(values | {name: not values[name]}))
    )
    return stack(control, sheet.note(note) if note else None, gap=2)
