"""A position is the candidates left, the tries left and what the difficulty demands."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_pg.solver.lexicon import Lexicon
from wordle_pg.wordle_game.clues import NO_DEMANDS, Demands, Difficulty, demands_of, row_demands
from wordle_pg.wordle_game.marks import Row, is_win
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import Words


class Position(NamedTuple):
    """Build one with `position`, so that equal positions compare equal."""

    words: Words
    tries: int
    demands: Demands


def position(words: Words, tries: int | None, demands: Demands = NO_DEMANDS) -> Position:
    """Any sensible guess rules a word out, so more tries than words are as good as no limit."""
    return Position(words, len(words) if tries is None else min(tries, len(words)), demands)


def before_any_guess(words: Words, tries: int | None, demands: Demands) -> Position:
    """For weighing a guess that may rule nothing out, where one more try can matter."""
    enough = len(words) + 1
    return Position(words, enough if tries is None else min(tries, enough), demands)


def after(lexicon: Lexicon, start: Position, guess: str, difficulty: Difficulty) -> list[Position]:
    """Where a guess may lead, a win apart. It need not be a word that the bot knows."""
    return [
        position(words, start.tries - 1, start.demands | row_demands(guess, marks, difficulty))
        for marks, words in lexicon.split(guess, start.words).items()
        if not is_win(marks)
    ]


def tries_left(rows: Sequence[Row], rules: Rules) -> int | None:
    """Someone who is past the last try is still playing, so there was no limit after all."""
    return None if rules.tries is None or len(rows) >= rules.tries else rules.tries - len(rows)


def position_after(rows: Sequence[Row], words: Words, rules: Rules) -> Position:
    return position(words, tries_left(rows, rules), demands_of(rows, rules.difficulty))
