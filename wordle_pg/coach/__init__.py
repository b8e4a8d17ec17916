"""The one door to the solver: advice, reviews and the bot's play, with openers from storage."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from wordle_pg.errors import BadInput
from wordle_pg.solver import expectations
from wordle_pg.solver.anytime import (
    QUICK_TO_RANK,
    Interrupted,
    Patience,
    best_plans,
    never,
    patience_for,
)
from wordle_pg.solver.bot import SUGGESTIONS, Bot, suggestion
from wordle_pg.solver.lexicon import lexicon_of
from wordle_pg.solver.search import Plan, Search
from wordle_pg.storage.openers import Openers, known_openers, remember_openers
from wordle_pg.wordle_game.advice import Advice, Suggestion
from wordle_pg.wordle_game.board import Board, answer_guess
from wordle_pg.wordle_game.game import Game, Puzzle, give_up, play
from wordle_pg.wordle_game.marks import Clues, Row
from wordle_pg.wordle_game.review import Review
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList

Cancelled = Callable[[], bool]
# Seconds to think when the player has not said.
BRIEF_ADVICE = 0.08
LONG_ADVICE = 0.5
MOVE = 1.0
OPENER = 3.0
REVIEW = 2.5
# No common opener leaves more words than this, and with more a brief look finds too little.
MANY_WORDS = 500


def advise(
    words: WordList,
    rules: Rules,
    clues: Sequence[Sequence[Row]],
    think: float | None = None,
    cancelled: Cancelled = never,
    *,
    strategy: str = "optimal",
    opener: str | None = None,
) -> Advice:
    """There are no suggestions once all is solved, when no word fits, or when cancelled."""
    began = patience_for(0, cancelled)
    refuse_opener(words, opener)
    bot, boards = Bot(words, rules, strategy), tuple(map(tuple, clues))
    candidates = tuple(map(bot.candidates, boards))
    widened = any(pool and not bot.answers_left(rows) for pool, rows in zip(candidates, boards))
    if think is None:
        think = BRIEF_ADVICE if max(map(len, candidates)) <= MANY_WORDS else LONG_ADVICE
    patience = Patience(began.deadline + think, cancelled)
    found: list[Suggestion] = []
    with suppress(Interrupted):
        if any(boards):
            found = bot.suggestions(boards, patience)
        else:
            found = first_suggestions(bot, opener, think, patience)
    return Advice(candidates, tuple(found), widened)


def first_suggestions(
    bot: Bot, opener: str | None, think: float, patience: Patience
) -> list[Suggestion]:
    """Suggestions for an empty board. With several, the figures are those of any one of them."""
    size = len(bot.words.answers)
    if not opener and (bot.strategy == "frequency" or size <= QUICK_TO_RANK):
        return bot.for_board((), patience)
    if opener:
        plans = [bot.plan_with((), opener, patience)]
    else:
        plans = openers(bot.words, bot.rules, think, patience.cancelled)
        if bot.strategy != "optimal":
            plans = [bot.plan_with((), plans[0].guess, patience)]
    return [suggestion(plan, size) for plan in plans]


def openers(words: WordList, rules: Rules, think: float, cancelled: Cancelled) -> list[Plan]:
    """The best first guesses known, searched for unless as long a search has been made before."""
    rules = Rules(rules.length, rules.tries if rules.boards == 1 else None, rules.difficulty)
    known = known_openers(words, rules)
    if known is None or known.think < think:
        bot, patience = Bot(words, rules), patience_for(think, cancelled)
        plans = best_plans(bot.search, bot.position(()), SUGGESTIONS, patience)
        if cancelled():
            raise Interrupted
        totals = tuple((plan.guess, plan.total) for plan in plans)
        better = totals if known is None or totals[0][1] <= known.totals[0][1] else known.totals
        known = Openers(better, think)
        remember_openers(words, rules, known)
    return [Plan(total, word, proven=False) for word, total in known.totals]


def refuse_opener(words: WordList, opener: str | None) -> None:
    if opener and len(opener) != words.length:
        raise BadInput(f"The opener {opener.upper()} needs {words.length} letters. Choose another.")
    if opener and opener not in words.accepted:
        raise BadInput(f"The opener {opener.upper()} is not in the word list. Choose another.")


class Player:
    """The bot with its opener, for any number of games with the same words and rules.

    `proven` says that every guess so far, the opener apart, was proven the best.
    """

    def __init__(
        self,
        words: WordList,
        rules: Rules,
        strategy: str = "optimal",
        opener: str | None = None,
        think: float | None = None,
        cancelled: Cancelled = never,
    ) -> None:
        refuse_opener(words, opener)
        self.bot, self.cancelled = Bot(words, rules, strategy), cancelled
        self.think = MOVE if think is None else think
        if opener is None and strategy != "frequency":
            opener = openers(words, rules, OPENER if think is None else think, cancelled)[0].guess
        self.opener, self.proven = opener, True

    def guess(self, clues: Clues) -> str:
        """Empty when no word that the bot may play fits the clues."""
        if self.opener and not clues[0]:
            return self.opener
        plan = self.bot.move(clues, self.think, self.cancelled)
        self.proven &= plan.proven
        return plan.guess

    def finish(self, game: Game) -> Game:
        while not game.over:
            guess = self.guess(game.clues)
            game = play(game, guess) if guess else give_up(game)
        return game

    def race_through(self, puzzle: Puzzle) -> tuple[Board, ...]:
        """The boards at the end of a game. `finish` without the referee, for thousands of games."""
        boards = [Board(pool) for pool in puzzle.pools]
        for _ in count() if puzzle.rules.tries is None else range(puzzle.rules.tries):
            if not (guess := self.guess(tuple([board.rows for board in boards]))):
                break
            boards = [answer_guess(board, guess) for board in boards]
            if all(board.solved for board in boards):
                break
        return tuple(boards)


def play_out(
    game: Game, strategy: str = "optimal", opener: str | None = None, think: float | None = None
) -> Game:
    return Player(game.puzzle.words, game.rules, strategy, opener, think).finish(game)


def review(
    game: Game,
    *,
    strategy: str = "optimal",
    opener: str | None = None,
    think: float | None = None,
    cancelled: Cancelled = never,
) -> Iterator[Review]:
    """Ever better reviews of a one-board game. The last is `final`, unless it is cancelled."""
    if game.rules.boards > 1:
        raise BadInput("Only a game with one board can be reviewed.")
    refuse_opener(game.puzzle.words, opener)
    patience = patience_for(REVIEW if think is None else think, cancelled)
    words, search = game.puzzle.words, search_for(game)

    def bot_rows(seconds: float | None) -> tuple[Row, ...]:
        player = Player(words, game.rules, strategy, opener, seconds, cancelled)
        return player.finish(Game(game.puzzle)).clues[0]

    with suppress(Interrupted):
        latest = replace(next(gradings(game, search, patience)), bot_rows=bot_rows(0))
        yield latest
        latest = replace(latest, bot_rows=bot_rows(think))
        if think is None:
            # The bot's game, or a new list's opener, must not use up the time for the figures.
            openers(words, replace(game.rules, tries=None), MOVE, cancelled)
            patience = max(patience, patience_for(MOVE, cancelled), key=lambda each: each.deadline)
        with suppress(Interrupted):
            for figures in gradings(game, search, patience):
                if (better := replace(figures, bot_rows=latest.bot_rows)) != latest:
                    yield (latest := better)
        if not cancelled():
            yield replace(latest, final=True)


def search_for(game: Game) -> Search:
    """The answer is among the guesses even when no list accepts it."""
    lexicon = lexicon_of(game.puzzle.words)
    if game.answers[0] not in lexicon.numbers:
        lexicon = lexicon_of(game.puzzle.words, game.answers)
    return Search(lexicon, game.rules.difficulty)


def gradings(game: Game, search: Search, patience: Patience) -> Iterator[Review]:
    """An answer from outside the list is graded as if the list had held it all along."""
    words, rows = game.puzzle.words, game.clues[0]
    strangers = () if game.answers[0] in words.answers else game.answers
    known = openers(words, replace(game.rules, tries=None), 0, patience.cancelled)
    start, *later = expectations.moments_of(words.answers + strangers, rows, search.difficulty)
    if not strangers:
        start = expectations.with_openers(start, known, rows)
    for moments in expectations.studies(search, [start, *later], rows, known[0].guess, patience):
        yield expectations.graded(moments, rows)
