"""Choosing the rules of the next game. Choices that do not combine undo each other."""

from collections.abc import Mapping
from dataclasses import replace

from wordle_pg.app import wording
from wordle_pg.app.messages import Opened
from wordle_pg.app.panels import CalendarPanel, NewGamePanel
from wordle_pg.app.state import State
from wordle_pg.gui.widgets.blocks import Block, Sheet, beside, button, stack
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import (
    BOARD_COUNTS,
    LENGTHS,
    Rules,
    reshaped,
    rules_at,
    usual_tries,
)

LABELS = 72
# The explanation keeps this height, so that the buttons do not move as it changes.
EXPLANATION = 76


def new_game_block(sheet: Sheet, state: State, rules: Rules) -> Block:
    length, boards, evil = rules.length, rules.boards, rules.evil
    groups = {
        "Letters": {str(n): reshaped(rules, n, boards, evil) for n in LENGTHS},
        "Boards": {str(n): reshaped(rules, length, n, evil and n == 1) for n in BOARD_COUNTS},
        "Tries": {str(n or "Any"): replace(rules, tries=n) for n in try_counts(rules)},
        "Mode": {level.value.title(): rules_at(rules, level) for level in Difficulty},
        "Answer": {
            "Fixed": reshaped(rules, length, boards, evil=False),
            "Evil": reshaped(rules, length, 1, evil=True),
        },
    }
    explanation = sheet.note(f"{wording.goal(rules)} {wording.DIFFICULTIES[rules.difficulty]}")
    return stack(
        *(option_row(sheet, name, options, rules) for name, options in groups.items()),
        Block(EXPLANATION, explanation.at(0, (EXPLANATION - explanation.height) / 2)),
        start_buttons(sheet, state, rules),
        Block(0),
    )


def try_counts(rules: Rules) -> list[int | None]:
    usual = usual_tries(rules.length, rules.boards, rules.evil)
    counts: list[int | None] = [*range(usual - 1, usual + 3)] if usual else [6, 7, 8, None]
    return counts if rules.tries in counts else [*counts, rules.tries]


def option_row(sheet: Sheet, name: str, options: Mapping[str, Rules], rules: Rules) -> Block:
    actions = {label: Opened(NewGamePanel(option)) for label, option in options.items()}
    chosen = next((label for label, option in options.items() if option == rules), "")
    label = Sheet(sheet.canvas, LABELS - 4).text(name)
    return beside(label, LABELS, sheet.narrower(LABELS).choices(name, actions, chosen))


def start_buttons(sheet: Sheet, state: State, rules: Rules) -> Block:
    play = sheet.primary("Play", Request(rules))
    if rules.evil:
        return sheet.buttons(None, None, play)
    calendar = Opened(CalendarPanel(rules, state.today.replace(day=1)))
    today = Request(rules, day=state.today)
    return sheet.buttons(button("Past dailies", calendar), button("Today's daily", today), play)
