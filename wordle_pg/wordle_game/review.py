"""What the solver finds out about a game, as values that both front ends can show."""

from dataclasses import dataclass

from wordle_pg.wordle_game.marks import Row


@dataclass(frozen=True)
class Suggestion:
    """`expected_guesses` counts from here on, this guess included.

    `win_chance` is below 1 when the plan loses some of the candidates for want of tries.
    """

    word: str
    expected_guesses: float
    proven: bool
    win_chance: float = 1.0


@dataclass(frozen=True)
class Advice:
    """The words left on each board, and guesses, best first.

    `widened` says that no answer fitted, so the words left are the commonest accepted ones.
    """

    candidates: tuple[tuple[str, ...], ...]
    suggestions: tuple[Suggestion, ...]
    widened: bool = False


@dataclass(frozen=True)
class Turn:
    """One guess, measured in expected guesses to finish with no limit on tries.

    `cost` is the guess's expectation less the best guess's, and is never negative. `luck` is
    the guess's expectation less what that became once the clue was seen. `ignored` names a clue
    that the guess did not use. After the winning guess `words_after` is that word.
    """

    row: Row
    words_before: tuple[str, ...]
    words_after: tuple[str, ...]
    best_guess: str
    cost: float
    luck: float
    proven: bool
    ignored: str | None = None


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
