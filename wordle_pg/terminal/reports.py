"""Help and the end of a game, as lines of text."""

from rich.text import Text

from wordle_pg.app.state import State
from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.streams import printable
from wordle_pg.terminal.tiles import Styles, coloured_row
from wordle_pg.wording.ending import definition_line, outcome, verdict
from wordle_pg.wording.instructions import (
    command_jobs,
    command_rule,
    difficulty_rules,
    goal,
    mark_meanings,
)
from wordle_pg.wording.stats import countdown, streak_line
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.marks import Mark, Row, symbols
from wordle_pg.wordle_game.modes import Kind
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import Definition


def help_lines(rules: Rules, styles: Styles) -> Lines:
    marks = [legend_line(mark, styles) for mark in mark_meanings()]
    levels = [difficulty_rules()[level] for level in (Difficulty.HARD, Difficulty.STRICT)]
    commands = [f"  {command.value:<11} {job}" for command, job in command_jobs().items()]
    return [goal(rules), *marks, *levels, "", *commands, command_rule()]


def legend_line(mark: Mark, styles: Styles) -> Text:
    sample = coloured_row(Row(symbols((mark,)), (mark,)), styles)
    return Text.assemble(" ", sample, f" {mark_meanings()[mark]}")


def ending_lines(state: State, seconds_to_midnight: float) -> Lines:
    game, meanings = state.playing.game, map(meaning_line, state.playing.definitions)
    daily = [daily_line(state, seconds_to_midnight)] if game.puzzle.kind is Kind.DAILY else []
    return [Text(f"{verdict(game)} {outcome(game)}", style="bold"), *meanings, *daily]


def meaning_line(definition: Definition) -> str:
    return printable(f"{capitals(definition.word)} {definition_line(definition)}")


def daily_line(state: State, seconds_to_midnight: float) -> str:
    rules = state.playing.game.rules
    streak = streak_line(state.overview.streak(rules, state.today), rules)
    return f"{streak} · {countdown(seconds_to_midnight)}"
