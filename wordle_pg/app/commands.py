"""What each command does, whether it was typed or clicked."""

from dataclasses import replace
from datetime import date

from wordle_pg.app import effects
from wordle_pg.app.effects import Deal, Load, Save, Solve, Step
from wordle_pg.app.panels import FieldPanel, OfferPanel, Page, Panel, ReviewPanel, StatsPanel
from wordle_pg.app.settings import Settings, changes
from wordle_pg.app.state import State
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import Command, Order
from wordle_pg.wordle_game.challenge import challenge_code, read_code
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import read_day
from wordle_pg.wordle_game.game import Game, give_up, may_switch, with_difficulty
from wordle_pg.wordle_game.hints import hint_step, take_hint
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import LENGTHS, Rules, reshaped, rules_at
from wordle_pg.wordle_game.share import share_text
from wordle_pg.wordle_game.stats import result_of


def obey(state: State, order: Order) -> Step:
    game, rules = state.game, state.next_rules
    match order.command:
        case Command.QUIT:
            # Every move has been saved as it was made.
            saved = game.begun or game.over
            return state, [effects.Leave.QUIT] if saved else [Save(game), effects.Leave.QUIT]
        case Command.HELP:
            return open_panel(state, Page.HELP)
        case Command.HARD:
            return start_with(state, Difficulty.HARD)
        case Command.EASY:
            return start_with(state, Difficulty.NORMAL)
        case Command.STAT:
            return open_panel(state, StatsPanel(game.mode))
        case Command.NUMBER:
            return state, [Deal(numbered(rules, order.argument))]
        case Command.NEW:
            return state, [Deal(Request(rules))]
        case Command.DAILY:
            day = read_day(order.argument) if order.argument else state.today
            return state, [Deal(daily(rules, day))]
        case Command.HINT:
            return hint(state)
        case Command.REVIEW:
            return open_panel(state, ReviewPanel())
        case Command.SHARE:
            text = share_text(finished(game), state.settings.dark, state.settings.colour_blind)
            return state, [effects.Copy(text, "Result copied")]
        case Command.GIVEUP:
            return moved(replace(state, entry="", panel=None), give_up(unfinished(game)))
        case Command.BACK:
            return state, [effects.Resume()]
        case Command.CHALLENGE:
            return challenge(state, order.argument)
        case Command.CODE:
            return state, [Deal(read_code(order.argument))]


def moved(state: State, game: Game) -> Step:
    """After a guess or giving up. The game is recorded now, not when its flip ends."""
    after = replace(state, game=game, newcomer=False, advice=None, thinking=False)
    if not game.over:
        return after, [Save(game)]
    after = replace(after, session=(*state.session, result_of(game)))
    return after, [Save(game), *ending_loads(game)]


def ending_loads(game: Game) -> list[Load]:
    """What the end of a game shows: a daily's streak or the way back, and the definition."""
    return [Load.SHELF if game.puzzle.day else Load.UNFINISHED, Load.DEFINITIONS]


def open_panel(state: State, panel: Panel) -> Step:
    """Opening a panel loads what it shows; moving about within it does not."""
    after = replace(state, panel=panel)
    if isinstance(panel, ReviewPanel):
        return review(after)
    if type(panel) is type(state.panel) and not isinstance(panel, Page):
        return after, []
    return after, [Load.SHELF, Load.RECORDS] if isinstance(panel, StatsPanel) else [Load.SHELF]


def review(state: State) -> Step:
    if not finished(state.game).guesses:
        raise BadInput("There is no guess to review")
    if state.game.rules.boards > 1 or state.review or state.thinking:
        return state, []
    return replace(state, thinking=True), [Solve.REVIEW]


def hint(state: State) -> Step:
    """A request while the solver is still at work would cost a hint that was never seen."""
    if state.thinking and not state.game.over:
        return state, []
    game = take_hint(unfinished(state.game))
    needs_solver = hint_step(game) > 1 and state.advice is None
    after = replace(state, game=game, panel=None, thinking=needs_solver)
    return after, [Save(game), Solve.ADVICE] if needs_solver else [Save(game)]


def challenge(state: State, word: str) -> Step:
    if not word and not state.game.over:
        raise BadInput("Give a word, or finish this game first")
    if not word:
        return challenge_made(state, challenge_code(state.game.puzzle))
    if len(word) not in LENGTHS:
        raise BadInput("A challenge is a word of 4 to 8 letters")
    rules = reshaped(state.game.rules, len(word), boards=1, evil=False)
    return state, [effects.MakeChallenge(Request(rules, word=word))]


def challenge_made(state: State, code: str) -> Step:
    if isinstance(state.panel, FieldPanel):
        state = replace(state, panel=state.panel._replace(code=code))
    return state, [effects.Copy(code, f"Challenge code copied: {code}")]


def choose_difficulty(state: State, difficulty: Difficulty) -> Step:
    """The menu's switch: it changes this game where that is fair, or else the next."""
    game = state.game
    if game.over:
        return remember(replace(state, next_difficulty=difficulty), difficulty)
    if game.rules.boards > 1 or not may_switch(game, difficulty):
        return replace(state, panel=OfferPanel(difficulty)), []
    game = with_difficulty(game, difficulty)
    switched = replace(state, game=game, advice=None, thinking=False)
    after, saves = remember(switched, difficulty)
    return after, [*saves, Save(game)]


def start_with(state: State, difficulty: Difficulty) -> Step:
    return start(state, Request(rules_at(state.game.rules, difficulty)))


def start(state: State, request: Request) -> Step:
    """A game whose rules the player has just chosen. Several boards say nothing of difficulty."""
    one_board = request.rules.boards == 1
    after, saves = remember(state, request.rules.difficulty) if one_board else (state, [])
    return after, [*saves, Deal(request)]


def remember(state: State, difficulty: Difficulty) -> Step:
    return change_settings(state, replace(state.settings, difficulty=difficulty.value))


def change_settings(state: State, settings: Settings) -> Step:
    changed = changes(state.settings, settings)
    return replace(state, settings=settings), [effects.SaveSettings(changed)] if changed else []


def numbered(rules: Rules, digits: str) -> Request:
    if not digits.isdecimal():
        raise BadInput("Type the game's number, such as 0042")
    return Request(reshaped(rules, rules.length, boards=1, evil=False), number=int(digits))


def daily(rules: Rules, day: date) -> Request:
    return Request(reshaped(rules, rules.length, rules.boards, evil=False), day=day)


def finished(game: Game) -> Game:
    if not game.over:
        raise BadInput("Finish the game first")
    return game


def unfinished(game: Game) -> Game:
    if game.over:
        raise BadInput("The game is over")
    return game
