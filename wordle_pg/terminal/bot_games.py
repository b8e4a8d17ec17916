"""The bot's games and their figures as lines of text, and the bar that shows its progress."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import TypeVar

from rich.text import Text

from wordle_pg.terminal.tiles import bar_chart, row_lines
from wordle_pg.wordle_game.board import Board
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.stats import Stats, bars
from wordle_pg.wordle_game.verdicts import counted

Lines = list[Text | str]
Item = TypeVar("Item")
WIDTH = 78
MOST_FAILED = 100
PROVEN = "Every guess after the opener is proven optimal."


def game_lines(game: Game, plain: bool) -> Lines:
    grids = [board_lines(board, plain) for board in game.boards]
    spaced = [line for grid in grids for line in (*grid, *[""] * (len(grids) > 1))]
    return [*spaced, Text(bot_outcome(game), style="bold")]


def board_lines(board: Board, plain: bool) -> Lines:
    return [line for row in board.rows for line in row_lines(row, plain)]


def bot_outcome(game: Game) -> str:
    words = ", ".join(game.answers).upper()
    if game.status is Status.WON:
        return f"The bot found {words} in {counted(len(game.guesses), 'guess', 'guesses')}."
    missed = ", ".join(board.answer for board in game.boards if not board.solved).upper()
    return f"The bot missed {missed}" + (": it knows no word that fits." if game.gave_up else ".")


def score_lines(stats: Stats, guesses: int, failed: Sequence[str], boards: int) -> Lines:
    games = f"Games: {stats.played:,} · Wins: {stats.wins:,} · Losses: {stats.losses:,}"
    average = f"Guesses: {guesses:,} · {guesses / stats.played:.4f} a game"
    chart = bar_chart(bars(stats, range(boards, boards + 6)))
    return [Text(games, style="bold"), average, *chart, *failed_lines(failed)]


def failed_lines(failed: Sequence[str]) -> list[str]:
    more = f" and {len(failed) - MOST_FAILED:,} more" * (len(failed) > MOST_FAILED)
    return wrap(f"Failed: {' '.join(failed[:MOST_FAILED]).upper()}{more}", WIDTH) if failed else []


def closing_lines(proven: bool, seconds: float) -> Lines:
    return [*[PROVEN] * proven, f"Time taken: {seconds:.2f} s"]


def with_progress(games: Iterable[Item], total: int | None) -> Iterator[Item]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "Ctrl+C stops")
    with Progress("Playing", *columns, transient=True) as progress:
        yield from progress.track(games, total)
