"""What the terminal game shows after each entry."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_pg.app import wording
from wordle_pg.app.effects import Copy, Output, Tell
from wordle_pg.app.panels import Page, ReviewPanel, StatsPanel
from wordle_pg.app.state import State
from wordle_pg.terminal import board, reports, review
from wordle_pg.terminal.reports import Lines
from wordle_pg.terminal.streams import printable
from wordle_pg.wordle_game.hints import hint_step, hint_text


class Turn(NamedTuple):
    """`before` is None when the program has just started."""

    before: State | None
    state: State
    outputs: Sequence[Output]


class Console(NamedTuple):
    plain: bool
    width: int
    seconds_to_midnight: float


def turn_lines(turn: Turn, console: Console) -> Lines:
    """In colour the whole screen is drawn anew; plain output only adds what has changed."""
    game = plain_news(turn) if console.plain else board.coloured_screen(turn.state, console.width)
    notes = [printable(output.text) for output in turn.outputs if isinstance(output, Tell | Copy)]
    status = [*status_lines(turn, console), *daily_offer(turn), *notes]
    panel = panel_lines(turn.state, console.plain)
    return [*game, *status, "", *panel] if panel else [*game, *status]


def is_new_game(turn: Turn) -> bool:
    return turn.before is None or turn.before.game.id != turn.state.game.id


def plain_news(turn: Turn) -> Lines:
    game = turn.state.game
    rows = [line for number in unseen_turns(turn) for line in board.plain_turn(turn.state, number)]
    keys = [*board.plain_keyboard(game), board.attempts(game)] if rows and not game.over else []
    return [*[board.title(game)] * is_new_game(turn), *rows, *keys]


def unseen_turns(turn: Turn) -> range:
    seen = 0 if turn.before is None or is_new_game(turn) else len(turn.before.game.guesses)
    return range(seen, len(turn.state.game.guesses))


def status_lines(turn: Turn, console: Console) -> Lines:
    if not turn.state.game.over:
        return [*welcome(turn), *hint_lines(turn, console.plain)]
    already_shown = console.plain and turn.before and turn.before.game == turn.state.game
    return [] if already_shown else reports.ending_lines(turn.state, console.seconds_to_midnight)


def welcome(turn: Turn) -> Lines:
    rules = turn.state.game.rules
    help_command = "HELP" if rules.length > 4 else "/help (in this game HELP is a guess)"
    return [f"{wording.goal(rules)} Type {help_command} for more."] if is_new_game(turn) else []


def hint_lines(turn: Turn, plain: bool) -> Lines:
    """Plain output repeats the hint unless something else was asked for."""
    state = turn.state
    shown = hint_step(state.game) and not (plain and (turn.outputs or state.panel))
    return [f"Hint: {hint_text(state.game, state.advice)}"] if shown else []


def daily_offer(turn: Turn) -> Lines:
    is_news = turn.state.new_daily and turn.before and turn.before.today != turn.state.today
    return ["A new daily puzzle is ready: /daily"] if is_news else []


def panel_lines(state: State, plain: bool) -> Lines:
    if state.panel is Page.HELP:
        return reports.help_lines(state.game.rules, board.styles_of(state))
    if isinstance(state.panel, StatsPanel) and state.records:
        return reports.session_stats_lines(state, state.records)
    return review_panel(state, plain) if isinstance(state.panel, ReviewPanel) else []


def review_panel(state: State, plain: bool) -> Lines:
    styles = None if plain else board.styles_of(state)
    if state.review:
        return review.review_lines(state.review, state.game.rules, styles)
    return review.boards_review_lines(state.game, styles)
