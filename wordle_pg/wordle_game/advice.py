"""What the solver suggests, as values that both front ends can show."""

from dataclasses import dataclass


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
    The other accepted words that fit a board are `also_possible`, commonest first, or `held_back`
    as offensive; the suggestions do not plan for either. `everyday_best` is there when the first
    suggestion is a rare word.
    """

    candidates: tuple[tuple[str, ...], ...]
    suggestions: tuple[Suggestion, ...]
    widened: bool = False
    also_possible: tuple[tuple[str, ...], ...] = ()
    held_back: tuple[tuple[str, ...], ...] = ()
    everyday_best: Suggestion | None = None
