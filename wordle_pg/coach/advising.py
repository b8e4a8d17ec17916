"""Advice from the clues alone."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from wordle_pg.coach.openings import (
    Cancelled,
    corner_from_the_start,
    is_long,
    openers,
    opening_list,
    read_up,
    refuse_opener,
)
from wordle_pg.solver.anytime import Interrupted, Patience, never, patience_for
from wordle_pg.solver.bot import Bot, suggestion
from wordle_pg.solver.position import tries_left
from wordle_pg.wordle_game.marks import Clues, Row
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList

# Seconds to think when the player has not said.
RUNNERS_UP = 0.03
BRIEF_ADVICE = 0.08
LONG_ADVICE = 0.5
PONDERING = (0.25, 0.5, 1.0, 2.0, 4.0)
# No common opener leaves more words than this, and with more a brief look finds too little.
MANY_WORDS = 500
# With more words than this even the narrowest search takes longer than brief advice may.
SLOW_TO_START = 300
PLENTY_OF_TRIES = 4


def advise(
    words: WordList,
    rules: Rules,
    clues: Sequence[Sequence[Row]],
    think: float | None = None,
    cancelled: Cancelled = never,
    *,
    strategy: str = "optimal",
    opener: str | None = None,
    everyday: bool = False,
) -> Advice:
    """It has no suggestions when all is solved, no try is left, no word fits, or if cancelled."""
    began = time.perf_counter()
    refuse_opener(words, opener)
    bot, boards = Bot(words, rules, strategy, everyday), tuple(map(tuple, clues))
    advice = words_that_fit(bot, boards)
    with suppress(Interrupted):
        found = replace(advice, suggestions=hints(bot, boards, think, cancelled, opener, began))
        return advice if cancelled() else found
    return advice


def ponder(
    words: WordList,
    rules: Rules,
    clues: Sequence[Sequence[Row]],
    cancelled: Cancelled = never,
    *,
    everyday: bool = False,
) -> Iterator[Advice]:
    """Advice at once, then better advice, until it is proven or some seconds have passed."""
    began = time.perf_counter()
    bot, boards = Bot(words, rules, everyday=everyday), tuple(map(tuple, clues))
    fitting, latest = words_that_fit(bot, boards), None
    with suppress(Interrupted):
        for found in ever_better(bot, boards, cancelled, began):
            if found != latest:
                yield replace(fitting, suggestions=(latest := found))


def ever_better(
    bot: Bot, clues: Clues, cancelled: Cancelled, began: float
) -> Iterator[tuple[Suggestion, ...]]:
    """Each round starts afresh, but the search remembers. A proof gets one more, for runners-up."""
    if is_searched(bot, clues) and can_glance(bot, clues):
        found = tuple(bot.at_a_glance(bot.open_boards(clues)[0], patience_for(0, cancelled)))
    else:
        found = hints(bot, clues, None, cancelled, None, began)
    yield found
    for think in PONDERING if found and is_searched(bot, clues) else ():
        was_proven, deadline = found[0].proven, time.perf_counter() + think
        yield (found := hints(bot, clues, think, cancelled))
        if was_proven or time.perf_counter() < deadline or cancelled():
            return


def can_glance(bot: Bot, clues: Clues) -> bool:
    """A glance does not count tries, so it is only for a slow search with plenty of them."""
    left = tries_left(max(clues, key=len), bot.rules)
    return words_to_search(bot, clues) > SLOW_TO_START and (left is None or left >= PLENTY_OF_TRIES)


def hints(
    bot: Bot,
    clues: Clues,
    think: float | None,
    cancelled: Cancelled,
    opener: str | None = None,
    began: float | None = None,
) -> tuple[Suggestion, ...]:
    """The time to think counts from when the work `began`."""
    began = time.perf_counter() if began is None else began
    if is_out_of_tries(bot.rules, clues):
        return ()
    seconds = usual_time(bot, clues) if think is None else think
    patience = Patience(began + seconds, cancelled)
    if not any(clues):
        return tuple(first_suggestions(bot, opener, seconds, patience))
    read_up(bot, max(clues, key=len)[0].guess)
    return tuple(bot.suggestions(clues, patience))


def is_out_of_tries(rules: Rules, clues: Clues) -> bool:
    return rules.tries is not None and max(map(len, clues)) >= rules.tries


def is_searched(bot: Bot, clues: Clues) -> bool:
    """Is this a position for the exact search, where more time can find more?"""
    opening = not any(clues) and is_long(bot.words)
    over = is_out_of_tries(bot.rules, clues)
    return len(bot.open_boards(clues)) == 1 and not (opening or over or bot.rules.evil)


def words_to_search(bot: Bot, clues: Clues) -> int:
    """The words left, or none when the best guess for them is already proven."""
    if not is_searched(bot, clues):
        return max(len(bot.likely(rows)) for rows in clues)
    (rows,) = bot.open_boards(clues)
    if rows:
        read_up(bot, rows[0].guess)
    start = bot.position(rows)
    return 0 if start in bot.search.memory.choices else len(start.words)


def usual_time(bot: Bot, clues: Clues) -> float:
    count = words_to_search(bot, clues)
    return LONG_ADVICE if count > MANY_WORDS else BRIEF_ADVICE if count else RUNNERS_UP


def first_suggestions(
    bot: Bot, opener: str | None, think: float, patience: Patience
) -> list[Suggestion]:
    """Suggestions for an empty board. With several, the figures are those of any one of them."""
    if (words := opening_list(bot.words)) is not bot.words:
        usual = Bot(words, bot.rules, bot.strategy, bot.everyday)
        found = first_suggestions(usual, opener, think, patience)
        return [replace(each, proven=False) for each in found]
    if not opener and bot.rules.evil and bot.strategy == "optimal":
        corner_from_the_start(bot, think, patience.cancelled)
        return bot.for_board((), patience)
    if not opener and (bot.strategy == "frequency" or not is_long(words)):
        return bot.for_board((), patience)
    if opener:
        read_up(bot, opener)
        plans = [bot.plan_with((), opener, patience)]
    else:
        plans = openers(words, bot.rules, bot.everyday, think, patience.cancelled)
        if bot.strategy != "optimal":
            plans = [bot.plan_with((), plans[0].guess, patience)]
    return [suggestion(plan, len(words.answers), bot.rules.boards == 1) for plan in plans]


def words_that_fit(bot: Bot, clues: Clues) -> Advice:
    candidates = tuple(map(bot.candidates, clues))
    widened = any(pool and not bot.answers_left(rows) for pool, rows in zip(candidates, clues))
    others, held_back = tuple(map(bot.also_possible, clues)), tuple(map(bot.held_back, clues))
    return Advice(candidates, (), widened, others, held_back)
