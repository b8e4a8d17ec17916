"""A game is a puzzle and the guesses made at it. Everything else is derived."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from functools import cached_property, reduce

from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.board import Board, answer_guess
from wordle_pg.wordle_game.clues import Difficulty, ignored_clue
from wordle_pg.wordle_game.marks import Row
from wordle_pg.wordle_game.rules import Rules, mode_name
from wordle_pg.wordle_game.words import WordList

BLANK = "_"


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Puzzle:
    """One pool of secrets for each board. `day` is set when it is that day's daily."""

    rules: Rules
    words: WordList
    pools: tuple[tuple[str, ...], ...]
    day: date | None = None


@dataclass(frozen=True)
class Game:
    """`hints` holds, for each hint taken, the number of guesses made before it."""

    puzzle: Puzzle
    guesses: tuple[str, ...] = ()
    gave_up: bool = False
    hints: tuple[int, ...] = ()
    id: str = ""
    dealt_on: date | None = None

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @property
    def mode(self) -> str:
        return mode_name(self.rules, daily=self.puzzle.day is not None)

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        return tuple(reduce(answer_guess, self.guesses, Board(pool)) for pool in self.puzzle.pools)

    @property
    def clues(self) -> tuple[tuple[Row, ...], ...]:
        """Each board's rows, without its secrets: what the solver is shown."""
        return tuple(board.rows for board in self.boards)

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(board.answer for board in self.boards)

    @property
    def tries_left(self) -> int | None:
        return None if self.rules.tries is None else self.rules.tries - len(self.guesses)

    @cached_property
    def status(self) -> Status:
        if all(board.solved for board in self.boards):
            return Status.WON
        return Status.LOST if self.gave_up or self.tries_left == 0 else Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def begun(self) -> bool:
        return bool(self.guesses or self.hints)


def play(game: Game, guess: str) -> Game:
    """The game after `guess`, in any letter case. A refused guess raises and costs no try."""
    if reason := refusal(game, fold(guess)):
        raise BadInput(reason)
    return replace(game, guesses=(*game.guesses, fold(guess)))


def refusal(game: Game, guess: str) -> str | None:
    """Why `guess` does not count as a try, or None when it does."""
    if game.over:
        return "The game is over"
    reason = next(misfits(guess, game.rules.length), None) or next(non_words(game, guess), None)
    return reason or ignored_clue(guess, game.boards[0].rows, game.rules.difficulty)


def misfits(guess: str, length: int) -> Iterator[str]:
    if len(guess) > length:
        yield "Too many letters"
    if len(guess) < length or BLANK in guess:
        yield "Not enough letters"


def non_words(game: Game, guess: str) -> Iterator[str]:
    # A friend's challenge may hide a word that our list lacks.
    if guess not in game.puzzle.words.accepted and all(guess not in p for p in game.puzzle.pools):
        yield "Not in word list"
    if guess in game.guesses:
        yield "Already guessed"


def give_up(game: Game) -> Game:
    return game if game.over else replace(game, gave_up=True)


def with_difficulty(game: Game, difficulty: Difficulty) -> Game:
    rules = replace(game.rules, difficulty=difficulty)
    return replace(game, puzzle=replace(game.puzzle, rules=rules))


def may_switch(game: Game, difficulty: Difficulty) -> bool:
    """Once a guess is made the rules may only get easier, or the game would claim too much."""
    levels = list(Difficulty)
    easier = levels.index(difficulty) <= levels.index(game.rules.difficulty)
    return not game.over and (easier or not game.guesses)
