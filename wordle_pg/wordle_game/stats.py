"""Figures about finished games."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from wordle_pg.values import Value
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.rules import Kind, Mode, scope_of

PAGE = 10
CHARTED = 100
OPENERS_SHOWN = 5


class Scope(Enum):
    """Games of every mode."""

    SINCE_LAUNCH = auto()
    ALL_TIME = auto()


class Result(NamedTuple):
    won: bool
    guesses: int


class PastGame(NamedTuple):
    """What lists and charts need of a stored game. A review gives `cost`, `skill` and `luck`."""

    id: str
    mode: Mode
    played_on: date
    result: Result
    answers: tuple[str, ...]
    cost: float | None = None
    skill: int | None = None
    luck: int | None = None
    day: date | None = None
    guesses: tuple[str, ...] = ()

    @property
    def dated(self) -> date:
        """A daily goes by its puzzle's date."""
        return self.day or self.played_on


class Opener(NamedTuple):
    """A first guess, and the totals of the games that began with it."""

    word: str
    games: int
    wins: int
    guesses: int


class Stats(Value):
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


NO_GAMES = Stats(0, 0, 0, 0, ())


class Report(NamedTuple):
    """Of some games: the `recent` ones to chart, and one page of them, both oldest first."""

    stats: Stats = NO_GAMES
    recent: tuple[PastGame, ...] = ()
    listed: tuple[PastGame, ...] = ()
    openers: tuple[Opener, ...] = ()


def result_of(game: Game) -> Result:
    return Result(game.status is Status.WON, len(game.guesses))


def tally(results: Iterable[Result]) -> Stats:
    return reduce(counted, results, NO_GAMES)


def counted(stats: Stats, result: Result) -> Stats:
    if not result.won:
        return Stats(stats.played + 1, stats.wins, 0, stats.max_streak, stats.distribution)
    streak, wins = stats.current_streak + 1, with_win(stats.distribution, result.guesses)
    return Stats(stats.played + 1, stats.wins + 1, streak, max(streak, stats.max_streak), wins)


def with_win(wins: tuple[tuple[int, int], ...], guesses: int) -> tuple[tuple[int, int], ...]:
    before = dict(wins)
    return tuple(sorted((before | {guesses: before.get(guesses, 0) + 1}).items()))


def bars(stats: Stats, usual: Iterable[int] = range(1, 7)) -> list[tuple[int, int]]:
    """The distribution, with an empty bar for each usual number of guesses that has no win."""
    return sorted((dict.fromkeys(usual, 0) | dict(stats.distribution)).items())


def trend(values: Sequence[float], points: int = 40, span: int = 10) -> list[float]:
    """A moving average over at least `span` values, thinned to at most `points` figures."""
    step = -(-len(values) // points) or 1
    ends = range(len(values), 0, -step)[::-1]
    windows = [values[max(0, end - max(span, step)) : end] for end in ends]
    return [sum(window) / len(window) for window in windows]


def scopes_of(mode: Mode) -> tuple[Mode | None, ...]:
    """Where a game counts. None is all games, which are those played here."""
    return (mode,) if mode.kind is Kind.ELSEWHERE else (scope_of(mode), None)


def report_on(games: Sequence[PastGame], page: int) -> Report:
    end = max(0, len(games) - page * PAGE)
    recent, listed = tuple(games[-CHARTED:]), tuple(games[max(0, end - PAGE) : end])
    return Report(tally(game.result for game in games), recent, listed)
