"""The menu, and the small panels that it leads to."""

from collections.abc import Iterator

from wordle_pg.app.effects import LoadGame
from wordle_pg.app.messages import ChooseDifficulty, Escape, Opened, Start
from wordle_pg.app.panels import CalendarPanel, FieldPanel, NewGamePanel, Page
from wordle_pg.app.state import State
from wordle_pg.gui.scene import Moment
from wordle_pg.gui.widgets import Block, Sheet, button, stack
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording import _
from wordle_pg.wording.modes import mode_name
from wordle_pg.wording.phrases import clock, guess_count, long_date
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import dailies_for
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, rules_at

MOST_LISTED = 100


def menu_block(sheet: Sheet, state: State, moment: Moment) -> Block:
    """Hints and help have their buttons in the header, and a finished game has its own."""
    hard = state.next_rules.difficulty is not Difficulty.NORMAL
    give_up = sheet.row("give up", _("Give up…"), Opened(Page.GIVE_UP))
    return stack(
        *games(sheet, state, moment),
        sheet.rule(),
        sheet.row("practise", _("Practise your mistakes"), Order(Command.DRILL)),
        sheet.row("solve", _("Help with another site's puzzle…"), Order(Command.SOLVE)),
        sheet.row("statistics", _("Statistics"), Order(Command.STAT)),
        sheet.rule(),
        sheet.switch(
            "hard",
            _("Hard mode"),
            hard,
            ChooseDifficulty(Difficulty.NORMAL if hard else Difficulty.HARD),
        ),
        None if state.playing.game.over or state.visits else give_up,
        sheet.row("settings", _("Settings"), Opened(Page.SETTINGS)),
        sheet.row("quit", _("Quit"), Order(Command.QUIT)),
        gap=0,
    )


def games(sheet: Sheet, state: State, moment: Moment) -> Iterator[Block]:
    """Whatever is being played, the daily here is the usual one."""
    rules, usual = state.next_rules, usual_daily(state)
    today, month = (
        Start(Request(usual, day=state.today)),
        CalendarPanel(usual, state.today.replace(day=1)),
    )
    streak = _("Streak: {days}").format(days=state.overview.streak(usual, state.today))
    yield sheet.row("daily", _("Today's puzzle"), today, daily_detail(state, usual, moment))
    yield sheet.row("calendar", _("Past dailies…"), Opened(month), streak)
    following = _("Next word") if state.playing.saved_list else mode_name(Mode(Kind.CLASSIC, rules))
    yield sheet.row("new", _("New game"), Order(Command.NEW), following)
    yield sheet.row("choose", _("Other kinds of game…"), Opened(NewGamePanel(rules)))
    yield sheet.row("challenges", _("Play with a friend…"), Opened(FieldPanel(Command.CODE)))
    yield sheet.row("words", _("Your own words…"), Order(Command.WORDS))
    if others := state.other_games:
        unfinished = Opened(Page.UNFINISHED)
        yield sheet.row("unfinished", _("Unfinished games…"), unfinished, str(len(others)))


def usual_daily(state: State) -> Rules:
    return Rules(difficulty=Difficulty(state.settings.difficulty), language=state.settings.language)


def daily_detail(state: State, rules: Rules, moment: Moment) -> str:
    played = {d.day: d.status for d in dailies_for(rules, state.overview.dailies)}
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
        rows.append(sheet.row(game.id, name, LoadGame(game.id), detail, f"{number}. {name}"))
    return stack(*rows, gap=0) if rows else sheet.text(_("There is no other unfinished game."))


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
