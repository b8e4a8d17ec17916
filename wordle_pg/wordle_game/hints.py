"""Hints, in three steps a turn: the words left, a useful letter, the best guess."""

from dataclasses import replace

from wordle_pg.wordle_game.clues import ordinal
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import CORRECT
from wordle_pg.wordle_game.review import Advice
from wordle_pg.wordle_game.verdicts import counted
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


def hint_text(game: Game, advice: Advice | None) -> str:
    """The latest hint of this turn. Only the first step can do without the solver's advice."""
    if hint_step(game) < 2 or advice is None or not advice.suggestions:
        return count_hint(game)
    best = advice.suggestions[0].word
    return letter_hint(game, best) if hint_step(game) == 2 else f"Best guess: {best.upper()}"


def count_hint(game: Game) -> str:
    counts = [len(words) for words in open_candidates(game)]
    if len(counts) == 1:
        return f"{counted(counts[0], 'word')} left"
    return f"Words left: {' · '.join(f'{count:,}' for count in counts)}"


def letter_hint(game: Game, best: str) -> str:
    """The commonest untried letter of the best guess; failing that, where one of them goes."""
    words = [word for board in open_candidates(game) for word in board]
    untried = [letter for letter in best if letter not in "".join(game.guesses)]
    if not untried:
        return place_hint(game, best)
    return f"Try a word with {max(untried, key=lambda a: sum(a in w for w in words)).upper()}"


def place_hint(game: Game, best: str) -> str:
    rows = [row for board in game.boards if not board.solved for row in board.rows]
    place = min(range(len(best)), key=lambda n: sum(row.marks[n] is CORRECT for row in rows))
    return f"Try {best[place].upper()} as the {ordinal(place + 1)} letter"


def open_candidates(game: Game) -> list[tuple[str, ...]]:
    open_boards = [number for number, board in enumerate(game.boards) if not board.solved]
    return [left_after(game, number, len(game.guesses)) for number in open_boards]


def left_after(game: Game, board: int, turns: int) -> tuple[str, ...]:
    """The words left on a board after some turns. A secret that no list has still counts."""
    rows = game.boards[board].rows[:turns]
    return words_left(game.puzzle.words, rows) or game.boards[board].pool
