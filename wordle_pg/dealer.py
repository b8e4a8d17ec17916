"""Where games come from: the word lists, chance and the history."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from sqlite3 import Connection

from wordle_pg.errors import BadInput
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.saved_games import load_game
from wordle_pg.storage.own_lists import WordFiles, word_list
from wordle_pg.wording.catalogue import _
from wordle_pg.wordle_game.daily import kind_on
from wordle_pg.wordle_game.game import Game, Puzzle
from wordle_pg.wordle_game.modes import Kind, daily_rules, has_extra_tries
from wordle_pg.wordle_game.puzzles import Request, deal
from wordle_pg.wordle_game.rules import LENGTHS, Rules, reshaped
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
        game_id, rules = os.urandom(12).hex(), request.rules
        is_ordinary = rules.boards == 1 and not (rules.evil or request.secrets)
        if request.own_list or (self.files.whole and is_ordinary):
            if listed := self.from_list(request, game_id):
                return Game(listed, id=game_id, dealt_on=today)
            request = Request(reshaped(rules, 5, boards=1, evil=False))
        # Only the player's own words come in other lengths, and their file may not be at hand.
        if rules.length not in LENGTHS and not self.files.name:
            request = replace(request, rules=reshaped(rules, 5, rules.boards, rules.evil))
        words = self.words(request.rules)
        if request.day is not None and request.day <= today:
            game_id = daily_id(request.day, request.rules, self.files)
            # Other rules are no way to peek at a daily that has been begun.
            real = daily_id(request.day, daily_rules(request.rules), WordFiles(self.files.answers))
            for each in dict.fromkeys((game_id, real)):
                stored = self.database.read(partial(load_game, each))
                if stored and (stored.begun or stored.over):
                    return as_of(today, stored)
        puzzle = replace(self.puzzle(request, words, game_id), kind=kind_of(request, words, today))
        return Game(puzzle, id=game_id, dealt_on=today)

    def from_list(self, request: Request, game_id: str) -> Puzzle | None:
        from wordle_pg.list_dealer import list_puzzle

        if self.seed is None:
            return list_puzzle(self.database, self.files, request, game_id, None)
        seed = f"{self.seed} {len(self.seeded)}"
        puzzle = list_puzzle(self.database, self.files, request, seed, self.seeded)
        self.seeded += puzzle.pools[0] if puzzle else ()
        return puzzle

    def puzzle(self, request: Request, words: WordList, game_id: str) -> Puzzle:
        if self.seed is None:
            used = frozenset() if request.is_named else self.used_answers(words)
            return deal(request, words, game_id, used)
        puzzle = deal(request, words, f"{self.seed} {len(self.seeded)}", set(self.seeded))
        self.seeded += [pool[0] for pool in puzzle.pools]
        return puzzle

    def used_answers(self, words: WordList) -> frozenset[str]:
        """Once every answer has had its turn, the list starts afresh, with another word."""
        used = self.database.read(partial(queries.used_answers, words))
        if not used.issuperset(words.answers):
            return used
        self.database.write(partial(queries.forget_used_answers, words))
        return self.database.read(queries.latest_answers)

    def stored(self, query: Callable[[Connection], Game | None]) -> Game:
        if game := self.database.read(query):
            return game
        raise BadInput(_("There is no other unfinished game"))

    def words(self, rules: Rules) -> WordList:
        return word_list(self.files, rules.length, rules.language)


def daily_id(day: date, rules: Rules, files: WordFiles = WordFiles()) -> str:
    """Whatever is not the real daily has an id of its own, and leaves that one to be played."""
    language = "" if rules.language == "en" else rules.language
    tries = f"tries {rules.tries or 'any'}" if has_extra_tries(rules) else ""
    own = WordFiles(files.answers).name or files.name
    return " ".join(
        filter(None, (f"daily {day} {rules.boards} {rules.length}", language, own, tries))
    )


def kind_of(request: Request, words: WordList, today: date) -> Kind:
    if request.secrets:
        return Kind.CHALLENGE
    if words.name:
        return Kind.OWN_LIST
    if request.day is not None and request.day <= today and not has_extra_tries(request.rules):
        return Kind.DAILY if request.day == today else Kind.PAST_DAILY
    return Kind.PRACTICE if request.is_named else Kind.CLASSIC


def as_of(today: date, game: Game) -> Game:
    """A daily that was left for days goes on as a past one."""
    kind = game.puzzle.kind if game.over else kind_on(today, game.puzzle)
    return replace(game, puzzle=replace(game.puzzle, kind=kind))
