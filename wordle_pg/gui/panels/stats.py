"""Statistics for one mode or for all, with progress over time and the past games."""

from collections.abc import Sequence
from typing import Any

from wordle_pg.app.messages import Opened, Picked
from wordle_pg.app.panels import Scope, StatsPanel
from wordle_pg.app.records import Records
from wordle_pg.app.state import State
from wordle_pg.gui.scene.sprites import LEFT, RIGHT, Rect
from wordle_pg.gui.widgets import charts
from wordle_pg.gui.widgets.blocks import Block, Option, Sheet, button, stack
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import mode_name
from wordle_pg.wording.phrases import long_date
from wordle_pg.wording.stats import streak_line
from wordle_pg.wordle_game.modes import Mode
from wordle_pg.wordle_game.stats import PastGame, Stats, bars, by_mode, tally

PAGE = 10


def stats_block(sheet: Sheet, state: State, panel: StatsPanel) -> Block:
    records = state.records or Records(None, "", None, ())
    modes: dict[Any, list[PastGame]] = {state.playing.game.mode: [], **by_mode(records.past)}
    overall: dict[Mode | Scope, Stats] = {
        Scope.SINCE_LAUNCH: tally(state.session),
        Scope.ALL_TIME: records.all_time or tally([]),
    }
    recent = records.past[max(0, len(records.past) - len(state.session)) :]
    scopes: dict[Mode | Scope, Sequence[PastGame]] = {
        **modes,
        Scope.SINCE_LAUNCH: recent,
        Scope.ALL_TIME: records.past,
    }
    games = scopes.get(panel.scope, ())
    stats = overall.get(panel.scope) or tally([game.result for game in games])
    options = [Option(s, scope_name(s), Opened(StatsPanel(s))) for s in scopes]
    rules = state.playing.game.rules
    latest = games[-1].result.guesses if games and games[-1].result.won else None
    return stack(
        sheet.chips(sheet.choices("scope", _("Show"), options, panel.scope)),
        sheet.text(records.warning, 14, bold=True) if records.warning else None,
        charts.figures(
            sheet, dict(zip((_("Played"), _("Win %"), _("Streak"), _("Best streak")), row(stats)))
        ),
        sheet.heading(_("Guesses to win")),
        charts.distribution(sheet, bars(stats, usual_range(state, panel)), latest),
        sheet.rule(),
        comparison(sheet, overall),
        sheet.note(streak_line(state.shelf.streak(rules, state.today), rules)),
        progress(sheet, games) if games else None,
        past_games(sheet, games, panel) if games else None,
        sheet.rule(),
        sheet.note(_("Results are kept in {path}").format(path=records.path)),
    )


def scope_name(scope: Mode | Scope) -> str:
    if isinstance(scope, Mode):
        return mode_name(scope)
    return _("All time") if scope is Scope.ALL_TIME else _("Since launch")


def usual_range(state: State, panel: StatsPanel) -> range:
    """Several boards cannot be won in fewer guesses than there are boards."""
    fewest = state.playing.game.rules.boards if panel.scope == state.playing.game.mode else 1
    return range(fewest, fewest + 6)


def row(stats: Stats) -> list[str]:
    return [
        f"{n:,}" for n in (stats.played, stats.win_percent, stats.current_streak, stats.max_streak)
    ]


def comparison(sheet: Sheet, overall: dict[Mode | Scope, Stats]) -> Block:
    columns = (_("Played"), _("Win %"), _("Streak"), _("Best"))
    lines = [
        (_("Every mode"), *columns),
        *((scope_name(name), *row(stats)) for name, stats in overall.items()),
    ]
    width = (sheet.width - 110) / len(columns)
    cells = [
        Rect(0, 0, 110, 20),
        *(Rect(110 + n * width, 0, width, 20) for n in range(len(columns))),
    ]
    colours = (sheet.theme.muted, sheet.theme.ink, sheet.theme.ink)
    blocks = [
        Block(
            20,
            tuple(
                sheet.canvas.label(cell, text, 14, colour, align=RIGHT if cell.x else LEFT)
                for cell, text in zip(cells, line)
            ),
        )
        for line, colour in zip(lines, colours)
    ]
    return stack(*blocks, gap=0)


def progress(sheet: Sheet, games: Sequence[PastGame]) -> Block:
    guesses = [game.result.guesses for game in games if game.result.won]
    costs = [game.cost for game in games if game.cost is not None]
    return stack(
        charts.trend_chart(
            sheet, _("Average guesses over time"), guesses, _("Shown after two wins.")
        ),
        charts.trend_chart(
            sheet, _("What your choices cost"), costs, _("Shown after two reviews.")
        ),
    )


def past_games(sheet: Sheet, games: Sequence[PastGame], panel: StatsPanel) -> Block:
    end = len(games) - panel.page * PAGE
    rows = [past_row(sheet, games[n], n + 1) for n in reversed(range(max(0, end - PAGE), end))]
    newer = (
        button("newer", _("Newer"), Opened(StatsPanel(panel.scope, panel.page - 1)))
        if panel.page
        else None
    )
    older = (
        button("older", _("Older"), Opened(StatsPanel(panel.scope, panel.page + 1)))
        if end > PAGE
        else None
    )
    pager = sheet.buttons(newer, older, height=34) if newer or older else None
    return stack(sheet.heading(_("Past games")), stack(*rows, gap=0), pager, gap=4)


def past_row(sheet: Sheet, game: PastGame, number: int) -> Block:
    words = " ".join(game.answers).upper()
    outcome = (
        _("Won in {count}").format(count=game.result.guesses) if game.result.won else _("Lost")
    )
    detail = f"{outcome} · {long_date(game.played_on)}"
    return sheet.row(
        game.id,
        words,
        Picked(game.id),
        detail,
        _("Game {number}: {words}").format(number=number, words=words),
    )
