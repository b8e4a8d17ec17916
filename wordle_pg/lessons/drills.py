"""Positions to try again: the player's costly turns, and the classic traps of a word list."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from wordle_pg.lessons.debrief import Debrief
from wordle_pg.lessons.spots import fair_words
from wordle_pg.wordle_game.game import BLANK, Game, Puzzle
from wordle_pg.wordle_game.marks import Row, Rows, mark, symbols
from wordle_pg.wordle_game.review import Grade, Judgement, grade
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList, Words, fitting

# Days until a drill returns, by how often in a row it has been got right. Then it retires.
RESTS = (1, 3)
CLASSICS = 8
SMALLEST_TRAP = 5


class Drill(NamedTuple):
    """`played` is the guess to beat, and empty for a classic. A retired drill is never `due`.

    `pool` holds the words left, unless they are simply those of the built-in answers.
    """

    rules: Rules
    rows: Rows
    played: str = ""
    pool: Words = ()
    due: date | None = date.min
    run: int = 0


def drill_key(drill: Drill) -> str:
    """One position is one drill, in however many games it came up."""
    rules, rows = drill.rules, [f"{row.guess}={symbols(row.marks)}" for row in drill.rows]
    traits = (rules.language, rules.length, rules.tries, rules.difficulty.value, len(drill.pool))
    return " ".join([*map(str, traits), *rows])


def can_drill(game: Game) -> bool:
    """A drill is one board whose answer is in a dictionary, and does not dodge."""
    words = game.puzzle.words
    is_word = not words.any_letters and words.accepts(game.answers[0])
    return game.rules.boards == 1 and not game.rules.evil and is_word


def drills_from(debrief: Debrief) -> list[Drill]:
    game = debrief.game
    usual = not game.puzzle.words.name and fair_words(game.puzzle) == game.puzzle.words
    costly = [each for each in debrief.turns if each.mistake and (usual or each.number)]
    return [
        Drill(game.rules, each.spot.clues[0], each.guess, () if usual else each.spot.words)
        for each in (costly if can_drill(game) else ())
    ]


def classics(words: WordList, rules: Rules) -> list[Drill]:
    """One guess into each of the largest families of words that differ in a single letter."""
    families: dict[str, list[str]] = {}
    for word in sorted(words.answers):
        for place in range(len(word)):
            families.setdefault(word[:place] + BLANK + word[place + 1 :], []).append(word)
    largest = sorted(families.values(), key=len, reverse=True)[:CLASSICS]
    traps = [family for family in largest if len(family) >= SMALLEST_TRAP]
    return [Drill(rules, (Row(first, mark(first, second)),)) for first, second, *_others in traps]


def as_game(drill: Drill, built_in: WordList) -> Game | None:
    """The position as a game whose secret is any word left; None if the list has none."""
    words = with_answers(built_in, drill.pool) if drill.pool else built_in
    if not (left := fitting(words.answers, drill.rows)):
        return None
    guesses = tuple(row.guess for row in drill.rows)
    return Game(Puzzle(drill.rules, words, (left[:1],)), guesses, id=drill_key(drill))


def with_answers(words: WordList, answers: Words) -> WordList:
    return replace(words, answers=answers, allowed=tuple(dict.fromkeys(words.allowed + answers)))


def is_right(verdict: Judgement) -> bool:
    """Any guess that a review would let pass."""
    return grade(verdict) not in (Grade.FAIR, Grade.COSTLY)


def rescheduled(drill: Drill, right: bool, today: date) -> Drill:
    run = drill.run + 1 if right else 0
    return drill._replace(run=run, due=today + timedelta(RESTS[run]) if run < len(RESTS) else None)


def is_due(drill: Drill, today: date) -> bool:
    return drill.due is not None and drill.due <= today
