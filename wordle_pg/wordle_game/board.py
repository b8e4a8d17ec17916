"""A board is a pool of possible secrets: one word as a rule, the whole list in evil mode."""

from dataclasses import dataclass

from wordle_pg.wordle_game.marks import Marks, Row, is_solved
from wordle_pg.wordle_game.words import split


@dataclass(frozen=True)
class Board:
    """The secrets that are still possible, and the rows that have narrowed them."""

    pool: tuple[str, ...]
    rows: tuple[Row, ...] = ()

    @property
    def solved(self) -> bool:
        return is_solved(self.rows)

    @property
    def answer(self) -> str:
        """The secret; while several are possible, one that fits every row."""
        return self.pool[0]


def answer_guess(board: Board, guess: str) -> Board:
    """Give the marks that keep the largest part of the pool. A solved board stays as it is."""
    if board.solved:
        return board
    marks, pool = max(split(guess, board.pool).items(), key=room_to_dodge)
    return Board(pool, (*board.rows, Row(guess, marks)))


def room_to_dodge(part: tuple[Marks, tuple[str, ...]]) -> tuple[int, int, Marks]:
    """Among equal parts the stingiest marks win, so a board gives in only when it must."""
    marks, pool = part
    return len(pool), -sum(marks), marks
