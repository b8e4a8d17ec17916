"""Slow work for the solver. A screen holds the job that it waits for, and drops other answers."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from wordle_pg.app.distinct import distinct
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import Clues, Rows
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList

if TYPE_CHECKING:
    # The first frame needs none of the solver's values.
    from wordle_pg.wordle_game.advice import Advice
    from wordle_pg.wordle_game.review import Judgement, Review


@distinct
class AdviceJob(NamedTuple):
    words: WordList
    rules: Rules
    clues: Clues
    everyday: bool


@distinct
class ReviewJob(NamedTuple):
    game: Game
    everyday: bool


@distinct
class JudgeJob(NamedTuple):
    words: WordList
    rules: Rules
    rows: Rows
    guess: str
    everyday: bool


Job = AdviceJob | ReviewJob | JudgeJob
Finding: TypeAlias = "Advice | Review | Judgement"
