"""A game measured against perfect play, as values that both front ends can show."""

from dataclasses import dataclass
from enum import Enum

from wordle_pg.wordle_game.clues import Demand
from wordle_pg.wordle_game.marks import Row, is_solved


class Grade(Enum):
    """From best to worst. The values are the ids in JSON."""

    BEST = "best"
    GREAT = "great"
    GOOD = "good"
    FAIR = "fair"
    COSTLY = "costly"


COST_LIMITS = dict(zip(Grade, (0.005, 0.1, 0.25, 0.5, float("inf"))))


@dataclass(frozen=True)
class Turn:
    """One guess, measured in expected guesses to finish with no limit on tries.

    `cost` is the guess's expectation less the best guess's, and is never negative. `luck` is
    the guess's expectation less what that became once the clue was seen. `ignored` is a clue
    that the guess did not use. After the winning guess `words_after` is that word.
    """

    row: Row
    words_before: tuple[str, ...]
    words_after: tuple[str, ...]
    best_guess: str
    cost: float
    luck: float
    proven: bool
    ignored: Demand | None = None


@dataclass(frozen=True)
class Review:
    """For a won game, par + cost - luck is the number of guesses taken.

    `final` is False while the solver is still refining the figures.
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

    @property
    def solved(self) -> bool:
        return is_solved([turn.row for turn in self.turns])


def grade(turn: Turn) -> Grade:
    return next(each for each, limit in COST_LIMITS.items() if turn.cost < limit)
