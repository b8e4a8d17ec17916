"""What the solver finds, as values that both front ends can show: advice, and a game's review."""

from enum import Enum
from typing import NamedTuple

from wordle_pg.values import Value
from wordle_pg.wordle_game.clues import Demand
from wordle_pg.wordle_game.marks import Marks, Row


class Suggestion(Value):
    """`expected_guesses` counts from here on, this guess included.

    `win_chance` is below 1 when the plan loses some of the candidates for want of tries.
    """

    word: str
    expected_guesses: float
    proven: bool
    win_chance: float = 1.0


class Advice(Value):
    """The words left on each board, and guesses, best first.

    `widened` says that no answer fitted, so the words left are the commonest accepted ones.
    The other accepted words that fit a board are `also_possible`, commonest first, or `held_back`
    as offensive; the suggestions do not plan for either.
    """

    candidates: tuple[tuple[str, ...], ...]
    suggestions: tuple[Suggestion, ...]
    widened: bool = False
    also_possible: tuple[tuple[str, ...], ...] = ()
    held_back: tuple[tuple[str, ...], ...] = ()


class Grade(Enum):
    """From best to worst. The values are the ids in JSON."""

    BEST = "best"
    GREAT = "great"
    GOOD = "good"
    FAIR = "fair"
    COSTLY = "costly"


REGRET_LIMITS = dict(zip(Grade, (0.005, 0.1, 0.25, 0.5, float("inf"))))
# Giving away this share of the chance of winning is as bad as a guess gets.
COSTLY_SHARE = 0.05
# An opener this near the best one is as good as any: in guesses, and in the chance of winning.
OPENER_REGRET = 0.05
OPENER_RISK = 0.005
# Fewer games say nothing of a habit.
FEWEST_GAMES = 5


class Opening(Enum):
    """What earlier games say of an opener, and the regret from which it is then worth a lesson."""

    USUAL = 0.12
    NEW = 0.25
    TAUGHT = float("inf")


class Judgement(Value, kw_only=True):
    """A guess against the best one within the tries left, where the chance of winning comes first.

    `best_guess` is the hint's word, or the guess itself when that does as well. `regret` is how
    many more guesses it takes on average, and 0 for one that is quicker but less safe. The chances
    are those of perfect play after it and after the best; several boards have none. `opener` marks
    the first guess on a long list.
    """

    best_guess: str
    proven: bool
    regret: float = 0.0
    win_chance: float | None = 1.0
    safest_win_chance: float | None = 1.0
    opener: bool = False

    @property
    def risk(self) -> float:
        """The chance of winning that the guess gave away."""
        lost = (self.safest_win_chance or 0.0) - (self.win_chance or 0.0)
        return 0.0 if self.opener and lost < OPENER_RISK else lost


class BoardTurn(NamedTuple):
    """What a guess did on one of several boards, which count from 0."""

    board: int
    marks: Marks
    words_before: tuple[str, ...]
    words_after: tuple[str, ...]


class Turn(Judgement, kw_only=True):
    """One guess of a game. `cost` and `luck` are in guesses to finish with no limit on tries.

    `cost` is the guess's expectation less the lowest of any guess, and is never negative. `luck` is
    the guess's expectation less what that became once the clue was seen. `ignored` is a clue
    that the guess did not use. After the winning guess `words_after` is that word.
    It is `hinted` if a hint named it.

    A game of several boards lists those still open in `boards`; `row` and the words are then those
    of the one with most words left.
    """

    row: Row
    words_before: tuple[str, ...]
    words_after: tuple[str, ...]
    cost: float
    luck: float
    ignored: Demand | None = None
    hinted: bool = False
    boards: tuple[BoardTurn, ...] = ()


class Review(Value):
    """For a won game, par + cost - luck is the number of guesses taken.

    `bot_rows` are those of the board that the bot finished last. `final` is False while the
    solver is still refining the figures.
    """

    par: float
    turns: tuple[Turn, ...]
    bot_rows: tuple[Row, ...]
    final: bool = True

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


def grade(turn: Judgement) -> Grade:
    """The worse of its grades for safety and for speed."""
    return max(safety_grade(turn), speed_grade(turn), key=list(Grade).index)


def is_great(given: Grade) -> bool:
    return given in (Grade.BEST, Grade.GREAT)


def is_poor(turn: Judgement) -> bool:
    return grade(turn) in (Grade.FAIR, Grade.COSTLY)


def safety_grade(turn: Judgement) -> Grade:
    if not turn.risk:
        return Grade.BEST
    costly = turn.risk >= COSTLY_SHARE * (turn.safest_win_chance or 0.0)
    return Grade.COSTLY if costly else Grade.FAIR


def speed_grade(turn: Judgement) -> Grade:
    if turn.opener and turn.regret < OPENER_REGRET:
        return Grade.BEST
    return next(each for each, limit in REGRET_LIMITS.items() if turn.regret < limit)
