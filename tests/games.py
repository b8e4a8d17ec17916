"""Games and running programs for tests to begin from."""

from datetime import date

from wordle_pg.app.effects import Tell
from wordle_pg.app.messages import Submitted
from wordle_pg.cli.arguments import parse
from wordle_pg.cli.first_state import launch
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.game import Game, Puzzle, play
from wordle_pg.wordle_game.marks import Mark, Row
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList

TODAY = date(2026, 12, 24)
MISSES = ("audio", "block", "fifty", "jumpy", "light", "moist")


def game_of(answers, *guesses, day=None, words=None, **rules):
    """`game_of("crane slate", "audio", tries=7)` is a two-board game after one guess."""
    pools = tuple((answer,) for answer in answers.split())
    rules = Rules(length=len(pools[0][0]), boards=len(pools), **rules)
    game = Game(Puzzle(rules, words or built_in(rules.length), pools, day), id="test")
    for guess in guesses:
        game = play(game, guess)
    return game


def word_list(answers, others=""):
    return WordList(tuple(answers.split()), tuple(f"{answers} {others}".split()))


def row(guess, symbols):
    return Row(guess, tuple(Mark("-~+".index(symbol)) for symbol in symbols))


class Program:
    """The launched game without a front end, on a calendar that the test turns."""

    def __init__(self, *arguments, today=TODAY):
        self.today = today
        args = parse(["play", *map(str, arguments)])
        self.runtime, self.state, self.outputs = launch(args, lambda: self.today)

    @property
    def game(self):
        return self.state.game

    @property
    def told(self):
        return [output.text for output in self.outputs if isinstance(output, Tell)]

    def send(self, *messages):
        self.state, self.outputs = self.runtime.send(self.state, *messages)
        return self

    def enter(self, *lines):
        return self.send(*map(Submitted, lines))

    def win(self):
        return self.enter(*self.game.answers)

    def wait_for_solver(self):
        while self.state.thinking:
            answers = self.runtime.worker.ready(wait=60)
            assert answers, "the solver never answered"
            self.send(*answers)
        return self
