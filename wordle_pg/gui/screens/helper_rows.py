"""The helper's aside for changing things: its rows, and the rules of the other game."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from wordle_pg.app.screens.helper_signals import Rewritten
from wordle_pg.gui.scene.sprites import Desktop
from wordle_pg.gui.widgets.blocks import Block, Card, Option, Sheet, beside, button, stack
from wordle_pg.storage.word_lists import language_of, languages
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import difficulty_names
from wordle_pg.wording.spoken import row_name
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.elsewhere.transcript import (
    Transcript,
    with_line,
    with_rules,
    without_word,
)
from wordle_pg.wordle_game.rules import BOARD_COUNTS, Rules, reshaped, rules_at, usual_tries

LABELS = 84
ROW_BUTTONS = 200


def rows_card(sheet: Sheet, copy: Transcript) -> Card:
    rows = [row_block(sheet, copy, row) for row in range(len(copy.lines))]
    clear = button("clear", _("Remove all"), Rewritten(Transcript(copy.rules), retyping=True))
    whole = sheet.buttons(button("paste a grid", _("Paste"), Desktop.PASTE), clear, height=34)
    editing = [*rows, whole, sheet.rule()] if rows else []
    return Card(
        _("Edit") if rows else _("Rules"), stack(*editing, *rule_rows(sheet, copy), Block(0))
    )


def row_block(sheet: Sheet, copy: Transcript, row: int) -> Block:
    word = capitals(copy.lines[row].guess)
    retype = button(f"retype {row}", _("Retype"), Rewritten(without_word(copy, row), retyping=True))
    remove = button(f"remove {row}", _("Remove"), Rewritten(with_line(copy, row)))
    named = [
        b._replace(name=f"{b.label}: {row_name(row)} {word}".strip(), size=14)
        for b in (retype, remove)
    ]
    label = sheet.narrower(ROW_BUTTONS + 6).text(f"{row + 1}   {word}", 16, bold=True)
    buttons = Sheet(sheet.canvas, ROW_BUTTONS).buttons(*named, height=32)
    return beside(label, sheet.width - ROW_BUTTONS, buttons)


def rule_rows(sheet: Sheet, copy: Transcript) -> Iterator[Block]:
    rules = copy.rules
    lengths = {
        str(n): reshaped(rules, n, rules.boards, False) for n in language_of(rules.language).lengths
    }
    counts = {str(n): reshaped(rules, rules.length, n, False) for n in BOARD_COUNTS}
    tries = {str(n): replace(rules, tries=n) for n in try_counts(copy)}
    levels = {name: rules_at(rules, level) for level, name in difficulty_names().items()}
    spoken = {each.code.upper(): in_language(rules, each.code) for each in languages()}
    yield choice_row(sheet, copy, "length", _("Letters"), lengths)
    yield choice_row(sheet, copy, "boards", _("Boards"), counts)
    yield choice_row(sheet, copy, "tries", _("Tries"), tries)
    yield choice_row(sheet, copy, "difficulty", _("Mode"), levels)
    yield choice_row(sheet, copy, "language", _("Language"), spoken)


def try_counts(copy: Transcript) -> list[int]:
    rules = copy.rules
    fewest = max(len(copy.lines), (usual_tries(rules.length, rules.boards, False) or 0) - 1)
    return sorted({*range(fewest, fewest + 5), rules.tries or fewest})


def in_language(rules: Rules, code: str) -> Rules:
    lengths = language_of(code).lengths
    length = rules.length if rules.length in lengths else lengths[0]
    return replace(reshaped(rules, length, rules.boards, False), language=code)


def choice_row(
    sheet: Sheet, copy: Transcript, id: str, name: str, offers: Mapping[str, Rules]
) -> Block:
    """`id` is the field of the rules that the row sets."""
    options = [
        Option(getattr(rules, id), label, Rewritten(with_rules(copy, rules)))
        for label, rules in offers.items()
    ]
    choices = sheet.choices(id, name, options, getattr(copy.rules, id))
    label = Sheet(sheet.canvas, LABELS - 4).text(name)
    return beside(label, LABELS, sheet.narrower(LABELS).buttons(*choices, height=34))
