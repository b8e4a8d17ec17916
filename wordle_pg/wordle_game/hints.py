"""Hints, in three steps a turn: the words left, a useful letter, the best guess."""

from dataclasses import replace

from wordle_pg.wordle_game.game import Game, open_boards
from wordle_pg.wordle_game.marks import CORRECT
from wordle_pg.wordle_game.words import words_left

STEPS = 3


def hint_step(game: Game) -> int:
    """How many hints have been taken since the last guess."""
    return game.hints.count(len(game.guesses))


def take_hint(game: Game) -> Game:
    """Asking again after the last step repeats it, and does not count."""
    if hint_step(game) == STEPS:
        return game
    return replace(game, hints=(*game.hints, len(game.guesses)))


def useful_letter(game: Game, best: str) -> str | None:
    """The commonest untried letter of the best guess."""
    words = [word for board in open_candidates(game) for word in board]
    untried = [letter for letter in best if letter not in "".join(game.guesses)]
    return max(untried, key=lambda letter: sum(letter in word for word in words), default=None)


def open_place(game: Game) -> int:
    rows = [row for board in game.boards if not board.solved for row in board.rows]
    return min(range(game.rules.length), key=lambda n: sum(row.marks[n] is CORRECT for row in rows))


def open_candidates(game: Game) -> list[tuple[str, ...]]:
    return [left_after(game, number, len(game.guesses)) for number in open_boards(game)]


def left_after(game: Game, board: int, turns: int) -> tuple[str, ...]:
    """The words left on a board after some turns. A secret that no list has still counts."""
    rows = game.boards[board].rows[:turns]
    return words_left(game.puzzle.words, rows) or game.boards[board].pool
