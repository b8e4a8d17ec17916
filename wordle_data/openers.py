"""Derive openers.json for the built-in lists: `python -m wordle_data.openers`, from the root.

It takes about two minutes. The search is bounded by its steps and not by time, so that a slow
machine finds the same words.
"""

import math
import time
from collections.abc import Iterator
from itertools import count

from wordle_pg.solver.anytime import best_plans, patience_for
from wordle_pg.solver.bot import SUGGESTIONS, Bot
from wordle_pg.storage.openers import Openers, entry_of, key_of, shipped_path, write_entries
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import LENGTHS, Rules, usual_tries

WIDTH = 16
MOST_STEPS = 300_000


def shipped_rules() -> Iterator[Rules]:
    """Every game in the menu. No limit on tries serves reviews, evil mode and many boards."""
    for length in LENGTHS:
        for difficulty in Difficulty:
            short_game = [5] if length == 5 else []
            for tries in (usual_tries(length, boards=1, evil=False), None, *short_game):
                yield Rules(length, tries, difficulty)


def derived(rules: Rules) -> Openers:
    began, bot = time.perf_counter(), Bot(built_in(rules.length), rules)
    steps = count()
    patience = patience_for(math.inf, cancelled=lambda: next(steps) > MOST_STEPS)
    plans = best_plans(bot.search, bot.position(()), SUGGESTIONS, patience, WIDTH)
    best = plans[0]
    print(
        f"{key_of(bot.words, rules)}: {best.guess}, {best.guesses} guesses, "
        f"{best.losses} lost, found in {time.perf_counter() - began:.0f} s"
    )
    return Openers(tuple((plan.guess, plan.total) for plan in plans), think=0)


def main() -> None:
    found = {key_of(built_in(rules.length), rules): derived(rules) for rules in shipped_rules()}
    write_entries(shipped_path(), {key: entry_of(openers) for key, openers in found.items()})


if __name__ == "__main__":
    main()
