"""Help, statistics and the end of a game, as lines of text."""

from collections.abc import Sequence

from rich.text import Text

from wordle_pg.app import wording
from wordle_pg.app.panels import ALL_TIME, SINCE_LAUNCH
from wordle_pg.app.state import Records, State
from wordle_pg.input_handler import Command
from wordle_pg.terminal.streams import printable
from wordle_pg.terminal.tiles import Styles, bar_chart, coloured_row
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.marks import Mark, Row, symbols
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.stats import PastGame, Stats, bars, by_mode, tally
from wordle_pg.wordle_game.verdicts import outcome, verdict

Lines = list[Text | str]


def help_lines(rules: Rules, styles: Styles) -> Lines:
    marks = [legend_line(mark, styles) for mark in wording.MEANINGS]
    levels = [wording.DIFFICULTIES[level] for level in (Difficulty.HARD, Difficulty.STRICT)]
    commands = [f"  {typed:<11} {job}" for typed, job in (command.value for command in Command)]
    return [wording.goal(rules), *marks, *levels, "", *commands, wording.COMMAND_RULE]


def legend_line(mark: Mark, styles: Styles) -> Text:
    sample = coloured_row(Row(symbols((mark,)), (mark,)), styles)
    return Text.assemble(" ", sample, f" {wording.MEANINGS[mark]}")


def ending_lines(state: State, seconds_to_midnight: float) -> Lines:
    game = state.game
    meanings = [f"{d.word.upper()} {wording.definition_line(d)}" for d in state.definitions]
    daily = f"{wording.streak_line(state, game.rules)} · {wording.countdown(seconds_to_midnight)}"
    headline = Text(f"{verdict(game)} {outcome(game)}", style="bold")
    return [headline, *meanings, *[daily] * (game.puzzle.day is not None)]


def session_stats_lines(state: State, records: Records) -> Lines:
    since_launch = stats_block(SINCE_LAUNCH, tally(state.session))
    warning = [records.warning] if records.warning else []
    streak = wording.streak_line(state, state.game.rules)
    return [*since_launch, "", *all_time_lines(records, streak), *warning]


def all_time_lines(records: Records, streak: str) -> Lines:
    where = f"Results: {printable(records.path)}"
    block = stats_block(ALL_TIME, records.all_time) if records.all_time else []
    return [*block, "", *mode_lines(records.past), streak, where]


def stats_block(name: str, stats: Stats) -> Lines:
    chart = bar_chart(bars(stats)) if stats.played else []
    return [Text(name, style="bold"), figures(stats), *chart]


def figures(stats: Stats) -> str:
    games = f"Played {stats.played} · Won {stats.wins} · Win rate {stats.win_percent}%"
    return f"{games} · Streak {stats.current_streak} · Best streak {stats.max_streak}"


def mode_lines(past: Sequence[PastGame]) -> Lines:
    modes = {mode: tally([game.result for game in games]) for mode, games in by_mode(past).items()}
    lines = [f"{printable(mode)}: {figures(stats)}" for mode, stats in modes.items()]
    return [Text("By mode", style="bold"), *lines, ""] if lines else []
