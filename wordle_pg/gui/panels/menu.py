"""The menu, and the small panels that it leads to."""

from wordle_pg.app.messages import ChooseDifficulty, Escape, Opened, Start
from wordle_pg.app.panels import CalendarPanel, FieldPanel, NewGamePanel, Page
from wordle_pg.app.state import State
from wordle_pg.gui.scene import Moment
from wordle_pg.gui.scene.sprites import Button
from wordle_pg.gui.widgets import Block, Sheet, beside, button, stack
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording import _
from wordle_pg.wording.ending import practice_offer
from wordle_pg.wording.modes import mode_name
from wordle_pg.wording.phrases import clock
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import dailies_for
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, rules_at

SIDE_BUTTON = 84


def menu_block(sheet: Sheet, state: State, moment: Moment) -> Block:
    """Hints, help and statistics have their buttons in the header."""
    rules, usual = state.next_rules, usual_daily(state)
    hard = (usual if rules.boards > 1 else rules).difficulty is not Difficulty.NORMAL
    other_level = ChooseDifficulty(Difficulty.NORMAL if hard else Difficulty.HARD)
    today, ready = Start(Request(usual, day=state.today)), daily_detail(state, usual, moment)
    month = Opened(CalendarPanel(usual, state.today.replace(day=1)))
    following = _("Next word") if state.playing.saved_list else mode_name(Mode(Kind.CLASSIC, rules))
    elsewhere = _("Review or solve the Times' Wordle"), Order(Command.SOLVE), _("or any other")
    give_up = sheet.row("give up", _("Give up…"), Opened(Page.GIVE_UP))
    narrow = sheet.narrower(SIDE_BUTTON + 16)
    return stack(
        with_button(
            narrow.row("daily", _("Today's puzzle"), today, ready),
            button("calendar", _("Calendar"), month),
            sheet,
        ),
        with_button(
            narrow.row("new", _("New game"), Order(Command.NEW), following),
            button("choose", _("More…"), Opened(NewGamePanel(rules))),
            sheet,
        ),
        sheet.row("practise", practice_offer(state.overview.drills_left), Order(Command.DRILL)),
        sheet.row("solve", *elsewhere),
        sheet.row("challenges", _("Play with a friend…"), Opened(FieldPanel(Command.CODE))),
        sheet.row("words", _("Your own words…"), Order(Command.WORDS)),
        sheet.rule(),
        sheet.switch("hard", _("Hard mode"), hard, other_level),
        None if state.playing.game.over or state.visits else give_up,
        sheet.row("settings", _("Settings"), Opened(Page.SETTINGS)),
        gap=2,
    )


def with_button(row: Block, side: Button, sheet: Sheet) -> Block:
    right = Sheet(sheet.canvas, SIDE_BUTTON).buttons(side._replace(size=13), height=29)
    return beside(row, sheet.width - SIDE_BUTTON, right)


def usual_daily(state: State) -> Rules:
    return Rules(difficulty=Difficulty(state.settings.difficulty), language=state.settings.language)


def daily_detail(state: State, rules: Rules, moment: Moment) -> str:
    played = {d.day: d.status for d in dailies_for(rules, state.overview.dailies)}
    if state.today not in played:
        return _("Ready to play")
    if played[state.today] is Status.PLAYING:
        return _("In progress")
    return _("Next in {time}").format(time=clock(moment.to_midnight))


def give_up_block(sheet: Sheet) -> Block:
    return stack(
        sheet.text(_("The answer is revealed, and the game counts as a loss.")),
        sheet.buttons(
            button("keep", _("Keep playing"), Escape()),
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
    start = sheet.primary(
        "start", _("New hard game"), Start(Request(rules_at(game.rules, difficulty)))
    )
    return stack(
        sheet.text(f"{cause} {kept}" if game.begun else cause),
        sheet.buttons(button("keep", _("Keep playing"), Escape()), start),
        Block(0),
        gap=12,
    )
