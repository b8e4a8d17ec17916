"""Choosing the rules of the next game. Choices that do not combine undo each other."""

from collections.abc import Mapping
from dataclasses import replace

from wordle_pg.app.messages import Opened, Start
from wordle_pg.app.panels import CalendarPanel, NewGamePanel
from wordle_pg.app.state import State
from wordle_pg.gui.scene.sprites import Rect
from wordle_pg.gui.widgets.blocks import Block, Option, Sheet, beside, button, stack
from wordle_pg.storage.word_lists import language_of
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.instructions import difficulty_rules, goal
from wordle_pg.wording.modes import difficulty_names
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import (
    BOARD_COUNTS,
    Rules,
    reshaped,
    rules_at,
    usual_tries,
)

LABELS = 88
# The explanation keeps this height, so that the buttons do not move as it changes.
EXPLANATION = 76


def new_game_block(sheet: Sheet, state: State, rules: Rules) -> Block:
    length, boards, evil = rules.length, rules.boards, rules.evil
    lengths = {
        str(n): reshaped(rules, n, boards, evil) for n in language_of(rules.language).lengths
    }
    counts = {str(n): reshaped(rules, length, n, evil and n == 1) for n in BOARD_COUNTS}
    tries = {str(n or _("Any")): replace(rules, tries=n) for n in try_counts(rules)}
    levels = {name: rules_at(rules, level) for level, name in difficulty_names().items()}
    answers = {
        _("Fixed"): reshaped(rules, length, boards, evil=False),
        _("Evil"): reshaped(rules, length, 1, evil=True),
    }
    explanation = sheet.note(f"{goal(rules)} {difficulty_rules()[rules.difficulty]}")
    return stack(
        option_row(sheet, "length", _("Letters"), lengths, rules) if len(lengths) > 1 else None,
        option_row(sheet, "boards", _("Boards"), counts, rules),
        option_row(sheet, "tries", _("Tries"), tries, rules),
        option_row(sheet, "difficulty", _("Mode"), levels, rules),
        option_row(sheet, "evil", _("Answer"), answers, rules),
        Block(EXPLANATION, explanation.at(0, (EXPLANATION - explanation.height) / 2)),
        start_buttons(sheet, state, rules),
        Block(0),
    )


def try_counts(rules: Rules) -> list[int | None]:
    usual = usual_tries(rules.length, rules.boards, rules.evil)
    counts: list[int | None] = [*range(usual - 1, usual + 3)] if usual else [6, 7, 8, None]
    return counts if rules.tries in counts else [*counts, rules.tries]


def option_row(
    sheet: Sheet, id: str, name: str, offers: Mapping[str, Rules], rules: Rules
) -> Block:
    """`id` is the field of the rules that the row sets."""
    options = [
        Option(getattr(each, id), label, Opened(NewGamePanel(each)))
        for label, each in offers.items()
    ]
    choices = sheet.choices(id, name, options, getattr(rules, id))
    label = Block(34, (sheet.canvas.label(Rect(0, 0, LABELS - 4, 34), name, 15),))
    return beside(label, LABELS, sheet.narrower(LABELS).buttons(*choices, height=34))


def start_buttons(sheet: Sheet, state: State, rules: Rules) -> Block:
    play = sheet.primary("play", _("Play"), Start(Request(rules)))
    if rules.evil:
        return sheet.buttons(None, None, play)
    calendar = Opened(CalendarPanel(rules, state.today.replace(day=1)))
    today = Start(Request(rules, day=state.today))
    return sheet.buttons(
        button("calendar", _("Past dailies"), calendar),
        button("daily", _("Today's daily"), today),
        play,
    )
