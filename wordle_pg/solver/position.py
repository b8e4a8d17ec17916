"""A position is the candidates left, the tries left and what the difficulty demands."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_pg.solver.lexicon import Words
from wordle_pg.wordle_game.clues import NO_DEMANDS, Demands, Difficulty, demands_of, row_demands
from wordle_pg.wordle_game.marks import Row, is_win
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import split


class Position(NamedTuple):
    """Build one with `position`, so that equal positions compare equal."""

    words: Words
    tries: int
    demands: Demands


def position(words: Words, tries: int | None, demands: Demands = NO_DEMANDS) -> Position:
    """Any sensible guess rules a word out, so more tries than words are as good as no limit."""
    return Position(words, len(words) if tries is None else min(tries, len(words)), demands)


def after(start: Position, guess: str, difficulty: Difficulty) -> list[Position]:
    """Where a guess may lead, a win apart. It need not be a word that the bot knows."""
    tries = start.tries - 1 if start.tries < len(start.words) else None
    return [
        position(words, tries, start.demands | row_demands(guess, marks, difficulty))
        for marks, words in split(guess, start.words).items()
        if not is_win(marks)
    ]


def position_after(rows: Sequence[Row], words: Words, rules: Rules) -> Position:
    """Someone who is past the last try is still playing, so there was no limit after all."""
    limited = rules.tries is not None and len(rows) < rules.tries
    tries = (rules.tries or 0) - len(rows) if limited else None
    return position(words, tries, demands_of(rows, rules.difficulty))
