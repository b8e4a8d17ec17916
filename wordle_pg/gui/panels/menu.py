"""The menu, and the small panels that it leads to."""

from dataclasses import replace

from wordle_pg.app import wording
from wordle_pg.app.commands import daily
from wordle_pg.app.messages import Opened, Picked, Pressed
from wordle_pg.app.panels import CalendarPanel, FieldPanel, NewGamePanel, Page
from wordle_pg.app.state import State
from wordle_pg.gui.scene.ui import Moment
from wordle_pg.gui.widgets.blocks import Block, Sheet, button, stack
from wordle_pg.input_handler import Command, Order
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import dailies_for
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import mode_name, rules_at
from wordle_pg.wordle_game.verdicts import counted

MOST_LISTED = 100


def menu_block(sheet: Sheet, state: State, moment: Moment) -> Block:
    settings, others = state.settings, len(state.other_games)
    hard = state.next_rules.difficulty is not Difficulty.NORMAL
    daily_rules = daily(state.next_rules, state.today).rules
    calendar = CalendarPanel(daily_rules, state.today.replace(day=1))
    return stack(
        sheet.row("New game", Order(Command.NEW), mode_name(state.next_rules)),
        sheet.row(
            "Choose a game…", Opened(NewGamePanel(state.next_rules)), "Letters, boards, evil"
        ),
        sheet.row(
            f"Daily{wording.shape_note(daily_rules) or ' puzzle'}",
            Order(Command.DAILY),
            daily_detail(state, moment),
        ),
        sheet.row(
            "Past dailies…", Opened(calendar), f"Streak: {wording.streak(state, daily_rules)}"
        ),
        sheet.row("Challenges…", Opened(FieldPanel(Command.CODE)), "Codes and numbers"),
        sheet.row("Unfinished games…", Opened(Page.UNFINISHED), str(others)) if others else None,
        sheet.rule(),
        *this_game_rows(sheet, state),
        sheet.switch("Hard mode", hard, Difficulty.NORMAL if hard else Difficulty.HARD),
        sheet.switch("Dark theme", settings.dark, replace(settings, dark=not settings.dark)),
        sheet.rule(),
        sheet.row("Statistics", Order(Command.STAT)),
        sheet.row("Settings", Opened(Page.SETTINGS)),
        sheet.row("Help", Order(Command.HELP)),
        sheet.row("Quit", Order(Command.QUIT)),
        gap=0,
    )


def this_game_rows(sheet: Sheet, state: State) -> tuple[Block, Block]:
    if state.game.over:
        return sheet.row("Review", Order(Command.REVIEW)), sheet.row("Share", Order(Command.SHARE))
    return sheet.row("Hint", Order(Command.HINT)), sheet.row("Give up…", Opened(Page.GIVE_UP))


def daily_detail(state: State, moment: Moment) -> str:
    played = {d.day: d.status for d in dailies_for(state.next_rules, state.shelf.dailies)}
    if state.today not in played:
        return "Ready to play"
    if played[state.today] is Status.PLAYING:
        return "In progress"
    return f"Next in {wording.clock(moment.to_midnight)}"


def unfinished_block(sheet: Sheet, state: State) -> Block:
    rows = []
    for number, game in enumerate(state.other_games[:MOST_LISTED], start=1):
        guesses = counted(game.result.guesses, "guess", "guesses")
        detail = f"{guesses} · {wording.long_date(game.played_on)}"
        rows.append(sheet.row(game.mode, Picked(game.id), detail, f"{number}. {game.mode}"))
    return stack(*rows, gap=0) if rows else sheet.text("There is no other unfinished game.")


def give_up_block(sheet: Sheet) -> Block:
    return stack(
        sheet.text("The answer is revealed, and the game counts as a loss."),
        sheet.buttons(
            button("Keep playing", Pressed.ESCAPE), sheet.primary("Give up", Order(Command.GIVEUP))
        ),
        Block(0),
        gap=12,
    )


def offer_block(sheet: Sheet, state: State, difficulty: Difficulty) -> Block:
    game, name = state.game, difficulty.value
    cause = "needs one board" if game.rules.boards > 1 else "can only begin with the first guess"
    kept = " This game is kept, and the menu leads back to it." if game.begun else ""
    start = sheet.primary(f"New {name} game", Request(rules_at(game.rules, difficulty)))
    return stack(
        sheet.text(f"{name.title()} mode {cause}.{kept}"),
        sheet.buttons(button("Keep playing", Pressed.ESCAPE), start),
        Block(0),
        gap=12,
    )
