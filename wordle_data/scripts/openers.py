"""Derive the shipped openers: `python -m wordle_data.scripts.openers [LANGUAGE ...]`.

Entries whose lists have not changed are kept; delete an openers.json to derive it all again. The
search is bounded by its steps and not by time, so that a slow machine finds the same words.
"""

import math
import sys
from collections.abc import Iterator
from itertools import count, product

from wordle_pg.solver.anytime import best_plans, patience_for
from wordle_pg.solver.bot import SUGGESTIONS, Bot
from wordle_pg.solver.search import Search
from wordle_pg.storage.openers import (
    Openers,
    entry_of,
    key_of,
    read_entries,
    shipped_path,
    write_entries,
)
from wordle_pg.storage.word_lists import built_in, language_of, languages
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules, usual_tries

WIDTH = 16
MOST_STEPS = 300_000


def shipped_games(language: str) -> Iterator[tuple[Rules, bool]]:
    """Every game in the menu, everyday or not. No limit serves reviews, evil mode and boards."""
    lengths = language_of(language).lengths
    for length, difficulty, everyday in product(lengths, Difficulty, (False, True)):
        short_game = [5] if (length, language) == (5, "en") else []
        for tries in (usual_tries(length, boards=1, evil=False), None, *short_game):
            yield Rules(length, tries, difficulty, language=language), everyday


def derived(rules: Rules, everyday: bool) -> Openers:
    bot, steps = Bot(built_in(rules.length, rules.language), rules, everyday=everyday), count()
    patience = patience_for(math.inf, cancelled=lambda: next(steps) > MOST_STEPS)
    afresh = Search(bot.lexicon, rules.difficulty)
    plans = best_plans(afresh, bot.position(()), SUGGESTIONS, patience, WIDTH)
    best, key = plans[0], key_of(bot.words, rules, everyday)
    print(f"{key}: {best.guess}, {best.guesses} guesses, {best.losses} lost", flush=True)
    return Openers(tuple((plan.guess, plan.total) for plan in plans), think=0)


def main() -> None:
    for language in sys.argv[1:] or [each.code for each in languages()]:
        old, new = read_entries(shipped_path(language)), {}
        for rules, everyday in shipped_games(language):
            key = key_of(built_in(rules.length, language), rules, everyday)
            new[key] = old.get(key) or entry_of(derived(rules, everyday))
        write_entries(shipped_path(language), new)


if __name__ == "__main__":
    main()
