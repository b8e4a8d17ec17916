"""Figures about finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.modes import Mode


class Result(NamedTuple):
    won: bool
    guesses: int


class PastGame(NamedTuple):
    """What lists and charts need of a stored game. `cost` is known once it has been reviewed."""

    id: str
    mode: Mode
    played_on: date
    result: Result
    answers: tuple[str, ...]
    cost: float | None


@dataclass(frozen=True)
class Stats:
    """`distribution` pairs each number of guesses with the wins that took so many."""

    played: int
    wins: int
    current_streak: int
    max_streak: int
    distribution: tuple[tuple[int, int], ...]

    @property
    def losses(self) -> int:
        return self.played - self.wins

    @property
    def win_percent(self) -> int:
        """Rounded, but never up to 100 while there is a loss."""
        percent = round(100 * self.wins / self.played) if self.played else 0
        return min(percent, 99) if self.losses else percent


def result_of(game: Game) -> Result:
    return Result(game.status is Status.WON, len(game.guesses))


def tally(results: Sequence[Result]) -> Stats:
    wins = Counter(result.guesses for result in results if result.won)
    runs = streaks(results) or [0]
    return Stats(len(results), wins.total(), runs[-1], max(runs), tuple(sorted(wins.items())))


def streaks(results: Iterable[Result]) -> list[int]:
    """The length of each run of wins, with 0 for a run of losses."""
    return [len(list(run)) if won else 0 for won, run in groupby(results, key=attrgetter("won"))]


def bars(stats: Stats, usual: Iterable[int] = range(1, 7)) -> list[tuple[int, int]]:
    """The distribution, with an empty bar for each usual number of guesses that has no win."""
    return sorted((dict.fromkeys(usual, 0) | dict(stats.distribution)).items())


def trend(values: Sequence[float], points: int = 40, span: int = 10) -> list[float]:
    """A moving average over at least `span` values, thinned to at most `points` figures."""
    step = -(-len(values) // points) or 1
    ends = range(len(values), 0, -step)[::-1]
    windows = [values[max(0, end - max(span, step)) : end] for end in ends]
    return [sum(window) / len(window) for window in windows]


def by_mode(games: Iterable[PastGame]) -> dict[Mode, list[PastGame]]:
    modes: dict[Mode, list[PastGame]] = {}
    for game in games:
        modes.setdefault(game.mode, []).append(game)
    return modes
