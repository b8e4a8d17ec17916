"""Statistics, with the past games, and backing them up."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from wordle_pg.app.effects import Copy, ListBackups, LoadGame, MakeBackup, Restore
from wordle_pg.app.messages import Opened, Records
from wordle_pg.app.panels import BackupPanel, StatsPanel
from wordle_pg.app.state import State
from wordle_pg.gui.widgets import Block, Option, Sheet, button, charts, stack
from wordle_pg.wording import _
from wordle_pg.wording.drills import habit_lines
from wordle_pg.wording.ending import share_text
from wordle_pg.wording.phrases import long_date
from wordle_pg.wording.stats import figures, outcome_of, scope_name
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, daily_rules, scope_of
from wordle_pg.wordle_game.stats import NO_GAMES, PAGE, PastGame, Scope, Stats

MOST_LISTED = 8


def stats_block(sheet: Sheet, state: State, panel: StatsPanel) -> Block:
    """All but the chips is of the records that have arrived, which may be a moment behind."""
    if (records := state.records) is None:
        return Block(0)
    report, stats, scope = records.report, stats_of(records, state), records.scope
    options = [Option(s, scope_name(s), Opened(StatsPanel(s))) for s in scopes(state, records)]
    latest = report.recent[-1].result if report.recent else None
    return stack(
        sheet.chips(sheet.choices("scope", _("Show"), options, panel.scope)),
        sheet.text(records.warning, 14, bold=True) if records.warning else None,
        charts.figures(sheet, figures(stats, of_days=is_daily(scope))),
        sheet.heading(_("Guesses to win")),
        charts.distribution(sheet, stats, usual_range(scope), latest),
        share_button(sheet, state, records.todays) if records.todays else None,
        *progress(sheet, report.recent),
        sheet.section(habit_lines(records.games)),
        past_games(sheet, records) if report.listed else None,
        sheet.rule(),
        sheet.row("backups", _("Back up and restore") + "…", ListBackups()),
        sheet.note(_("Results are kept in {path}").format(path=records.path)),
    )


def scopes(state: State, records: Records) -> list[Mode | Scope]:
    mode = state.playing.game.mode
    daily = Mode(Kind.DAILY, daily_rules(Rules(language=mode.rules.language)))
    return [*dict.fromkeys((daily, scope_of(mode), *records.modes)), *Scope]


def is_daily(scope: Mode | Scope) -> bool:
    return isinstance(scope, Mode) and scope.kind is Kind.DAILY


def stats_of(records: Records, state: State) -> Stats:
    scope, stats = records.scope, records.report.stats
    if isinstance(scope, Mode) and is_daily(scope):
        return replace(stats, current_streak=state.overview.streak(scope.rules, state.today))
    return (records.all_time or NO_GAMES) if scope is Scope.ALL_TIME else stats


def usual_range(scope: Mode | Scope) -> range:
    """Several boards cannot be won in fewer guesses than there are boards."""
    rules = scope.rules if isinstance(scope, Mode) else Rules()
    return range(rules.boards, min(rules.boards + 5, rules.tries or rules.boards + 5) + 1)


def share_button(sheet: Sheet, state: State, game: Game) -> Block:
    text = share_text(game, state.settings.dark, state.settings.colour_blind)
    copy = Copy(text, _("Result copied"))
    return sheet.buttons(sheet.primary("share today", _("Share today's result"), copy))


def progress(sheet: Sheet, games: Sequence[PastGame]) -> list[Block | None]:
    """Games that were reviewed before there was a figure for skill have only a cost."""
    guesses = [game.result.guesses for game in games if game.result.won]
    skills = [game.skill for game in games if game.skill is not None]
    costs = [game.cost for game in games if game.cost is not None]
    return [
        charts.trend_chart(sheet, _("Average guesses over time"), guesses),
        charts.trend_chart(sheet, _("Skill"), skills)
        or charts.trend_chart(sheet, _("What your choices cost"), costs),
        charts.trend_chart(sheet, _("Luck"), [g.luck for g in games if g.luck is not None]),
    ]


def past_games(sheet: Sheet, records: Records) -> Block:
    scope, page = records.scope, records.page
    last = records.report.stats.played - page * PAGE
    rows = [past_row(sheet, game, last - n) for n, game in enumerate(records.report.listed[::-1])]
    newer = button("newer", _("Newer"), Opened(StatsPanel(scope, page - 1))) if page else None
    older = (
        button("older", _("Older"), Opened(StatsPanel(scope, page + 1))) if last > PAGE else None
    )
    pager = sheet.buttons(newer, older, height=34) if newer or older else None
    return stack(sheet.heading(_("Past games")), stack(*rows, gap=0), pager, gap=4)


def past_row(sheet: Sheet, game: PastGame, number: int) -> Block:
    words = capitals(" ".join(game.answers))
    detail = f"{outcome_of(game.result)} · {long_date(game.dated)}"
    name = _("Game {number}: {words}").format(number=number, words=words)
    return sheet.row(game.id, words, LoadGame(game.id), detail, name)


def backup_block(sheet: Sheet, panel: BackupPanel) -> Block:
    rows = [
        sheet.row(f"restore {path}", PurePath(path).name, Restore(path), _("Restore"))
        for path in panel.found[:MOST_LISTED]
    ]
    return stack(
        sheet.text(_("A backup is one file with your games, streaks and settings.")),
        sheet.buttons(sheet.primary("back up", _("Back up now"), MakeBackup())),
        sheet.text(panel.note, 14, bold=True) if panel.note else None,
        sheet.rule(),
        sheet.text(_("To restore a backup, drop it on this window. Your games here are kept.")),
        stack(*rows, gap=0),
        gap=12,
    )
