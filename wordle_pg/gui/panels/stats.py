"""Statistics for one mode or for all, with progress over time and the past games."""

from collections.abc import Sequence

from wordle_pg.app import wording
from wordle_pg.app.messages import Opened, Picked
from wordle_pg.app.panels import ALL_TIME, SINCE_LAUNCH, StatsPanel
from wordle_pg.app.state import Records, State
from wordle_pg.gui.panels import charts
from wordle_pg.gui.scene.sprites import LEFT, RIGHT, Rect
from wordle_pg.gui.widgets.blocks import Block, Sheet, button, stack
from wordle_pg.wordle_game.stats import PastGame, Stats, bars, by_mode, tally

PAGE = 10
COLUMNS = ("Played", "Win %", "Streak", "Best")


def stats_block(sheet: Sheet, state: State, panel: StatsPanel) -> Block:
    records = state.records or Records(None, "", None, ())
    modes = {state.game.mode: [], **by_mode(records.past)}
    overall = {SINCE_LAUNCH: tally(state.session), ALL_TIME: records.all_time or tally([])}
    recent = records.past[max(0, len(records.past) - len(state.session)) :]
    scopes: dict[str, Sequence[PastGame]] = {**modes, SINCE_LAUNCH: recent, ALL_TIME: records.past}
    games = scopes.get(panel.scope, ())
    stats = overall.get(panel.scope) or tally([game.result for game in games])
    chips = [sheet.choice("Show", s, Opened(StatsPanel(s)), s == panel.scope) for s in scopes]
    latest = games[-1].result.guesses if games and games[-1].result.won else None
    return stack(
        sheet.chips(chips),
        sheet.text(records.warning, 14, bold=True) if records.warning else None,
        charts.figures(sheet, dict(zip(("Played", "Win %", "Streak", "Best streak"), row(stats)))),
        sheet.heading("Guesses to win"),
        charts.distribution(sheet, bars(stats, usual_range(state, panel)), latest),
        sheet.rule(),
        comparison(sheet, overall),
        sheet.note(wording.streak_line(state, state.game.rules)),
        progress(sheet, games) if games else None,
        past_games(sheet, games, panel) if games else None,
        sheet.rule(),
        sheet.note(f"Results are kept in {records.path}"),
    )


def usual_range(state: State, panel: StatsPanel) -> range:
    """Several boards cannot be won in fewer guesses than there are boards."""
    fewest = state.game.rules.boards if panel.scope == state.game.mode else 1
    return range(fewest, fewest + 6)


def row(stats: Stats) -> list[str]:
    return [
        f"{n:,}" for n in (stats.played, stats.win_percent, stats.current_streak, stats.max_streak)
    ]


def comparison(sheet: Sheet, overall: dict[str, Stats]) -> Block:
    lines = [("Every mode", *COLUMNS), *((name, *row(stats)) for name, stats in overall.items())]
    width = (sheet.width - 110) / len(COLUMNS)
    cells = [
        Rect(0, 0, 110, 20),
        *(Rect(110 + n * width, 0, width, 20) for n in range(len(COLUMNS))),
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
        charts.trend_chart(sheet, "Average guesses over time", guesses, "Shown after two wins."),
        charts.trend_chart(sheet, "What your choices cost", costs, "Shown after two reviews."),
    )


def past_games(sheet: Sheet, games: Sequence[PastGame], panel: StatsPanel) -> Block:
    end = len(games) - panel.page * PAGE
    rows = [past_row(sheet, games[n], n + 1) for n in reversed(range(max(0, end - PAGE), end))]
    newer = button("Newer", Opened(StatsPanel(panel.scope, panel.page - 1))) if panel.page else None
    older = button("Older", Opened(StatsPanel(panel.scope, panel.page + 1))) if end > PAGE else None
    pager = sheet.buttons(newer, older, height=34) if newer or older else None
    return stack(sheet.heading("Past games"), stack(*rows, gap=0), pager, gap=4)


def past_row(sheet: Sheet, game: PastGame, number: int) -> Block:
    words = " ".join(game.answers).upper()
    outcome = f"Won in {game.result.guesses}" if game.result.won else "Lost"
    detail = f"{outcome} · {wording.long_date(game.played_on)}"
    return sheet.row(words, Picked(game.id), detail, f"Game {number}: {words}")
