"""Cornering an answer that dodges.

Evil mode leaves nothing to chance: the rules say which marks each guess will get. So the bot
looks for a short line of play instead of a good average, following the few lines that leave the
fewest words.
"""

from typing import NamedTuple

import numpy as np

from wordle_pg.solver.lexicon import Lexicon, Words
from wordle_pg.solver.position import Position, position
from wordle_pg.solver.sheet import new_sheet
from wordle_pg.solver.splits import Check
from wordle_pg.wordle_game.board import Board, answer_guess
from wordle_pg.wordle_game.clues import Difficulty, demands_of

BEAM = 16


class Line(NamedTuple):
    guesses: Words
    reached: Position


def short_line(lexicon: Lexicon, difficulty: Difficulty, start: Position, check: Check) -> Words:
    """Guesses that win from `start`. They are few, but not proven to be the fewest."""
    lines = [Line((), start)]
    while len(lines[0].reached.words) > 1:
        longer = [
            extended(line, guess, difficulty)
            for line in lines
            for guess in even_splitters(lexicon, difficulty, line.reached, check)
        ]
        lines = sorted(longer, key=lambda line: len(line.reached.words))[:BEAM]
    return lines[0].guesses + lines[0].reached.words


def even_splitters(
    lexicon: Lexicon, difficulty: Difficulty, start: Position, check: Check
) -> Words:
    sheet = new_sheet(lexicon, difficulty, start)
    columns, repeats, pairs = sheet.survey(thorough=False, check=check)
    best = np.argsort(pairs, kind="stable")[:BEAM]
    return tuple(sheet.guess(columns[n]) for n in best if repeats[n] < len(start.words) - 1)


def extended(line: Line, guess: str, difficulty: Difficulty) -> Line:
    board = answer_guess(Board(line.reached.words), guess)
    demands = line.reached.demands | demands_of(board.rows, difficulty)
    return Line((*line.guesses, guess), position(board.pool, None, demands))
