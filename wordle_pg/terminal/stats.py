"""Statistics as lines of text."""

from collections.abc import Sequence

from rich.text import Text

from wordle_pg.app.records import Records
from wordle_pg.app.state import State
from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.streams import printable
from wordle_pg.terminal.tiles import bar_chart
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import mode_name
from wordle_pg.wording.stats import streak_line
from wordle_pg.wordle_game.stats import PastGame, Stats, bars, by_mode, tally


def session_stats_lines(state: State, records: Records) -> Lines:
    since_launch = stats_block(_("Since launch"), tally(state.session))
    warning = [records.warning] if records.warning else []
    rules = state.playing.game.rules
    streak = streak_line(state.shelf.streak(rules, state.today), rules)
    return [*since_launch, "", *all_time_lines(records, streak), *warning]


def all_time_lines(records: Records, streak: str) -> Lines:
    where = _("Results: {path}").format(path=printable(records.path))
    block = stats_block(_("All time"), records.all_time) if records.all_time else []
    return [*block, "", *mode_lines(records.past), streak, where]


def stats_block(name: str, stats: Stats) -> Lines:
    chart = bar_chart(bars(stats)) if stats.played else []
    return [Text(name, style="bold"), figures(stats), *chart]


def figures(stats: Stats) -> str:
    games = f"Played {stats.played} · Won {stats.wins} · Win rate {stats.win_percent}%"
    return f"{games} · Streak {stats.current_streak} · Best streak {stats.max_streak}"


def mode_lines(past: Sequence[PastGame]) -> Lines:
    modes = {mode: tally([game.result for game in games]) for mode, games in by_mode(past).items()}
    lines = [f"{mode_name(mode)}: {figures(stats)}" for mode, stats in modes.items()]
    return [Text(_("By mode"), style="bold"), *lines, ""] if lines else []
