"""The menu, and the small panels that it leads to."""

from dataclasses import replace

from wordle_pg.app.messages import Opened, Picked, Pressed
from wordle_pg.app.orders import daily
from wordle_pg.app.panels import CalendarPanel, FieldPanel, NewGamePanel, Page
from wordle_pg.app.state import State
from wordle_pg.gui.scene.ui import Moment
from wordle_pg.gui.widgets.blocks import Block, Sheet, button, stack
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import mode_name
from wordle_pg.wording.phrases import clock, guess_count, long_date
from wordle_pg.wording.stats import shape_note
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import dailies_for
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.modes import Kind, Mode
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import rules_at

MOST_LISTED = 100


def menu_block(sheet: Sheet, state: State, moment: Moment) -> Block:
    settings, others = state.settings, len(state.other_games)
    hard = state.next_rules.difficulty is not Difficulty.NORMAL
    daily_rules = daily(state.next_rules, state.today).rules
    calendar = CalendarPanel(daily_rules, state.today.replace(day=1))
    return stack(
        sheet.row(
            "new",
            _("New game"),
            Order(Command.NEW),
            _("Next word")
            if state.playing.course
            else mode_name(Mode(Kind.CLASSIC, state.next_rules)),
        ),
        sheet.row(
            "choose",
            _("Choose a game…"),
            Opened(NewGamePanel(state.next_rules)),
            _("Letters, boards, evil"),
        ),
        sheet.row(
            "daily",
            _("Daily puzzle") + shape_note(daily_rules),
            Order(Command.DAILY),
            daily_detail(state, moment),
        ),
        sheet.row(
            "calendar",
            _("Past dailies…"),
            Opened(calendar),
            _("Streak: {days}").format(days=state.shelf.streak(daily_rules, state.today)),
        ),
        sheet.row(
            "challenges", _("Challenges…"), Opened(FieldPanel(Command.CODE)), _("Codes and numbers")
        ),
        sheet.row("words", _("Your own words"), Order(Command.WORDS)),
        sheet.row("unfinished", _("Unfinished games…"), Opened(Page.UNFINISHED), str(others))
        if others
        else None,
        sheet.rule(),
        *this_game_rows(sheet, state),
        sheet.switch("hard", _("Hard mode"), hard, Difficulty.NORMAL if hard else Difficulty.HARD),
        sheet.switch(
            "dark", _("Dark theme"), settings.dark, replace(settings, dark=not settings.dark)
        ),
        sheet.rule(),
        sheet.row("statistics", _("Statistics"), Order(Command.STAT)),
        sheet.row("settings", _("Settings"), Opened(Page.SETTINGS)),
        sheet.row("help", _("Help"), Order(Command.HELP)),
        sheet.row("quit", _("Quit"), Order(Command.QUIT)),
        gap=0,
    )


def this_game_rows(sheet: Sheet, state: State) -> tuple[Block, Block]:
    if state.playing.game.over:
        return sheet.row("review", _("Review"), Order(Command.REVIEW)), sheet.row(
            "share", _("Share"), Order(Command.SHARE)
        )
    return sheet.row("hint", _("Hint"), Order(Command.HINT)), sheet.row(
        "give_up", _("Give up…"), Opened(Page.GIVE_UP)
    )


def daily_detail(state: State, moment: Moment) -> str:
    played = {d.day: d.status for d in dailies_for(state.next_rules, state.shelf.dailies)}
    if state.today not in played:
        return _("Ready to play")
    if played[state.today] is Status.PLAYING:
        return _("In progress")
    return _("Next in {time}").format(time=clock(moment.to_midnight))


def unfinished_block(sheet: Sheet, state: State) -> Block:
    rows = []
    for number, game in enumerate(state.other_games[:MOST_LISTED], start=1):
        guesses = guess_count(game.result.guesses)
        detail = f"{guesses} · {long_date(game.played_on)}"
        name = mode_name(game.mode)
        rows.append(sheet.row(game.id, name, Picked(game.id), detail, f"{number}. {name}"))
    return stack(*rows, gap=0) if rows else sheet.text(_("There is no other unfinished game."))


def give_up_block(sheet: Sheet) -> Block:
    return stack(
        sheet.text(_("The answer is revealed, and the game counts as a loss.")),
        sheet.buttons(
            button("keep", _("Keep playing"), Pressed.ESCAPE),
            sheet.primary("confirm", _("Give up"), Order(Command.GIVEUP)),
        ),
        Block(0),
        gap=12,
    )


def offer_block(sheet: Sheet, game: Game, difficulty: Difficulty) -> Block:
    late, boards = (
        _("Hard mode can only begin with the first guess."),
        _("Hard mode needs one board."),
    )
    cause = boards if game.rules.boards > 1 else late
    kept = _("This game is kept, and the menu leads back to it.")
    start = sheet.primary("start", _("New hard game"), Request(rules_at(game.rules, difficulty)))
    return stack(
        sheet.text(f"{cause} {kept}" if game.begun else cause),
        sheet.buttons(button("keep", _("Keep playing"), Pressed.ESCAPE), start),
        Block(0),
        gap=12,
    )
