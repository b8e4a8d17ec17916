"""The Python interface, which `wordle_pg` exports. Nothing here records a game."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game import game as referee
from wordle_pg.wordle_game import marks
from wordle_pg.wordle_game.advice import Suggestion
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.marks import Mark
from wordle_pg.wordle_game.puzzles import Request, deal
from wordle_pg.wordle_game.refusals import Refused
from wordle_pg.wordle_game.rules import LENGTHS, Rules, usual_tries

__all__ = ["BadInput", "Difficulty", "Game", "Mark", "Status", "Suggestion", "WordleError"]
__all__ += ["mark", "new_game", "play", "suggest"]


def mark(guess: str, answer: str) -> tuple[Mark, ...]:
    """The mark of each letter of `guess`. Any two words of one length will do, in any case."""
    if len(fold(guess)) != len(fold(answer)):
        raise BadInput(f"{fold(guess)!r} and {fold(answer)!r} differ in length.")
    return marks.mark(fold(guess), fold(answer))


def play(game: Game, guess: str) -> Game:
    """The game after `guess`, in any letter case. A refused guess raises and costs no try."""
    with refusals_in_words():
        return referee.play(game, guess)


def new_game(
    answer: str | None = None,
    *,
    length: int | None = None,
    tries: int | None = None,
    difficulty: Difficulty = Difficulty.NORMAL,
    boards: int = 1,
    evil: bool = False,
    seed: int | None = None,
) -> Game:
    """A game on the built-in lists. The arguments mean what the command line's options do."""
    word = None if answer is None else fold(answer)
    length = (5 if word is None else len(word)) if length is None else length
    if length not in LENGTHS:
        raise BadInput(f"A word has 4 to 8 letters, not {length}.")
    if word is not None and (boards > 1 or evil):
        raise BadInput("An answer can be given only for one board that is not evil.")
    tries = usual_tries(length, boards, evil) if tries is None else tries
    request = Request(Rules(length, tries, Difficulty(difficulty), boards, evil), word)
    dice = os.urandom(8).hex() if seed is None else f"{seed} 0"
    with refusals_in_words():
        return Game(deal(request, built_in(length), dice))


def suggest(game: Game, think: float | None = None) -> tuple[Suggestion, ...]:
    """The solver's best few guesses, best first, from the clues alone. This loads NumPy."""
    from wordle_pg.coach import advise

    if game.over:
        raise BadInput("The game is over")
    return advise(game.puzzle.words, game.rules, game.clues, think).suggestions


@contextmanager
def refusals_in_words() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise BadInput(explain(error)) from None
