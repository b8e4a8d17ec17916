"""A position as the player sees it, and how a guess splits its words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import BLANK, Game, Puzzle
from wordle_pg.wordle_game.marks import Clues, Marks, Row, is_solved, is_win
from wordle_pg.wordle_game.words import WordList, Words, plausible, split


class Spot(NamedTuple):
    """The words left and the rows of each open board, and the tries left."""

    pools: tuple[Words, ...]
    clues: Clues
    tries: int | None = None
    difficulty: Difficulty = Difficulty.NORMAL
    evil: bool = False

    @property
    def words(self) -> Words:
        """Those of the board with the most."""
        return max(self.pools, key=len)


class Group(NamedTuple):
    marks: Marks
    words: Words


def spot_in(game: Game, turn: int) -> Spot:
    """Where the game stood before that guess, counted from 0."""
    boards = [n for n, rows in enumerate(game.clues) if not is_solved(rows[:turn])]
    pools = tuple(left_after(game, board, turn) for board in boards)
    tries = None if game.rules.tries is None else game.rules.tries - turn
    clues = tuple(game.clues[board][:turn] for board in boards)
    return Spot(pools, clues, tries, game.rules.difficulty, game.rules.evil)


def left_after(game: Game, board: int, turns: int) -> Words:
    return narrowings(game.puzzle, game.clues)[board][turns]


@lru_cache(maxsize=4)
def narrowings(puzzle: Puzzle, clues: Clues) -> tuple[tuple[Words, ...], ...]:
    """For each board, the words left at the start and after each guess."""
    answers = fair_words(puzzle).answers
    return tuple(tuple(accumulate(rows, narrowed, initial=answers)) for rows in clues)


def narrowed(words: Words, row: Row) -> Words:
    return words if len(words) == 1 else split(row.guess, words)[row.marks]


@lru_cache(maxsize=2)
def fair_words(puzzle: Puzzle) -> WordList:
    """The list to coach by. It holds the secret, which a friend may have taken from anywhere."""
    return plausible(puzzle.words, tuple(pool[0] for pool in puzzle.pools))


@lru_cache(maxsize=32)
def groups_of(guess: str, words: Words) -> tuple[Group, ...]:
    """Largest first, and the win last."""
    groups = [Group(*part) for part in split(guess, words).items()]
    return tuple(sorted(groups, key=lambda group: (is_win(group.marks), -len(group.words))))


def largest_group(guess: str, pools: Iterable[Words]) -> Words:
    return max((groups_of(guess, pool)[0].words for pool in pools), key=len)


def tested_letters(guess: str, pools: Iterable[Words]) -> str:
    """Those whose colour depends on which of the words is the answer."""
    columns = (zip(guess, *(group.marks for group in groups_of(guess, pool))) for pool in pools)
    telling = {letter for each in columns for letter, *marks in each if len(set(marks)) > 1}
    return "".join(letter for letter in dict.fromkeys(guess) if letter in telling)


def pattern_of(words: Sequence[str]) -> str:
    """`_atch`."""
    return "".join(place[0] if len(set(place)) == 1 else BLANK for place in zip(*words))
