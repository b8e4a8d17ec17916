"""Where games come from: the word lists, chance and the history."""

import os
from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from wordle_pg.errors import BadInput
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.saved_games import load_game
from wordle_pg.storage.own_lists import WordFiles, word_list
from wordle_pg.wording.catalogue import _
from wordle_pg.wordle_game.challenge import challenge_code
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request, deal
from wordle_pg.wordle_game.words import WordList


class Dealer:
    """With a `seed`, the games follow from it alone, whatever the history holds."""

    def __init__(self, database: Database, files: WordFiles, seed: int | None = None) -> None:
        self.database = database
        self.files = files
        self.seed = seed
        self.seeded: list[str] = []

    def deal(self, request: Request, today: date) -> Game:
        """A daily has one id, so asking for it again finds it as it was left."""
        words = word_list(self.files, request.rules.length, request.rules.language)
        game_id = os.urandom(12).hex()
        if request.day is not None and request.day <= today:
            shape = f"{request.rules.boards} {request.rules.length}"
            game_id = f"daily {request.day} {shape} {WordFiles(self.files.answers).name}".strip()
            stored = self.database.read(partial(load_game, game_id))
            if stored and (stored.begun or stored.over):
                return stored
        if self.seed is None:
            used = frozenset() if request.is_named else self.used_answers(words)
            return Game(deal(request, words, game_id, used), id=game_id, dealt_on=today)
        puzzle = deal(request, words, f"{self.seed} {len(self.seeded)}", set(self.seeded))
        self.seeded += [pool[0] for pool in puzzle.pools]
        return Game(puzzle, id=game_id, dealt_on=today)

    def used_answers(self, words: WordList) -> frozenset[str]:
        """Once every answer has had its turn, the list starts afresh."""
        used = self.database.read(partial(queries.used_answers, words))
        if not used.issuperset(words.answers):
            return used
        self.database.write(partial(queries.forget_used_answers, words))
        return frozenset()

    def stored(self, query: Callable[[Connection], Game | None]) -> Game:
        if game := self.database.read(query):
            return game
        raise BadInput(_("There is no other unfinished game"))

    def challenge(self, request: Request) -> str:
        return challenge_code(
            deal(request, word_list(self.files, request.rules.length, request.rules.language), "")
        )
