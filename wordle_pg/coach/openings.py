"""What is stored about the start of a game: the best openers, and the book of replies."""

from collections.abc import Callable
from dataclasses import replace

from wordle_pg.errors import BadInput
from wordle_pg.solver.anytime import QUICK_TO_RANK, Interrupted, best_plans, patience_for
from wordle_pg.solver.bot import SUGGESTIONS, Bot
from wordle_pg.solver.evil import line_opening_with
from wordle_pg.solver.position import Plan
from wordle_pg.storage.openers import Openers, book_page, known_openers, remember_openers
from wordle_pg.wordle_game.marks import Row, symbols
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList, usual_list

Cancelled = Callable[[], bool]


def opening_list(words: WordList) -> WordList:
    """Before the first clue nothing says that the secret is unusual, so the usual list decides."""
    return usual_list(words) if is_long(words) else words


def is_long(words: WordList) -> bool:
    """On a long list no search can try every opener while someone waits."""
    return len(words.answers) > QUICK_TO_RANK


def openers(
    words: WordList, rules: Rules, everyday: bool, think: float, cancelled: Cancelled
) -> list[Plan]:
    """The best first guesses known, searched for unless as long a search has been made before."""
    rules = replace(rules, tries=rules.tries if rules.boards == 1 else None, boards=1, evil=False)
    known = known_openers(words, rules, everyday)
    if known is None or known.think < think:
        bot, patience = Bot(words, rules, everyday=everyday), patience_for(think, cancelled)
        plans = best_plans(bot.search, bot.position(()), SUGGESTIONS, patience)
        if cancelled():
            raise Interrupted
        totals = tuple((plan.guess, plan.total) for plan in plans)
        better = totals if known is None or totals[0][1] <= known.totals[0][1] else known.totals
        known = Openers(better, think)
        remember_openers(words, rules, known, everyday)
    return [
        Plan(total, word, proven=known.proven and not place)
        for place, (word, total) in enumerate(known.totals)
    ]


def read_up(bot: Bot, opener: str) -> None:
    """Put the book's page on `opener`, if it has one, into the memory of the bot's search."""
    if not bot.everyday or bot.words is not usual_list(bot.words):
        return
    memory, start = bot.search.memory, bot.before_any_guess(())
    if (start, opener) in memory.openings or not (page := book_page(bot.words, bot.rules, opener)):
        return
    for marks in bot.lexicon.split(opener, start.words):
        if reply := page.replies.get(symbols(marks)):
            reached = bot.position((Row(opener, marks),))
            memory.facts[reached] = memory.choices[reached] = Plan(reply.total, reply.guess)
    memory.openings[start, opener] = Plan(page.total, opener)


def corner_from_the_start(bot: Bot, think: float, cancelled: Cancelled) -> None:
    """On a long list the win in evil mode begins with the best opener known."""
    if is_long(bot.words):
        opener = openers(bot.words, bot.rules, bot.everyday, think, cancelled)[0].guess
        bot.search.check = patience_for(0, cancelled).unhurried().check
        line_opening_with(bot.search, bot.position(()), opener)


def refuse_opener(words: WordList, opener: str | None) -> None:
    if opener and len(opener) != words.length:
        raise BadInput(f"The opener {opener.upper()} needs {words.length} letters. Choose another.")
    if opener and not words.accepts(opener):
        raise BadInput(f"The opener {opener.upper()} is not in the word list. Choose another.")
