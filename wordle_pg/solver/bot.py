"""A player that sees only the clues: from rows to the words left, and from those to a guess."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from wordle_pg.solver.anytime import (
    Interrupted,
    Patience,
    best_plan,
    best_plans,
    patience_for,
    plan_opening_with,
)
from wordle_pg.solver.evil import short_line
from wordle_pg.solver.greedy import (
    Strategy,
    by_entropy,
    by_frequency,
    followed,
    for_many_boards,
    shortlist,
)
from wordle_pg.solver.lexicon import Words, lexicon_of
from wordle_pg.solver.position import Position, position, position_after
from wordle_pg.solver.search import Plan, Search
from wordle_pg.wordle_game.advice import Suggestion
from wordle_pg.wordle_game.marks import Clues, Marks, Rows, is_solved, partition
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList, words_left

SUGGESTIONS = 5
# Past the answer list, words this much further down than the commonest that fits can wait.
RARER = 1000
MOST_PLANNED = 200


class Bot:
    """One bot can play many games with the same words and rules, and gets quicker as it does."""

    def __init__(self, words: WordList, rules: Rules, strategy: str = "optimal") -> None:
        self.words, self.rules, self.strategy = words, rules, strategy
        self.lexicon = lexicon_of(words)
        self.search = Search(self.lexicon, rules.difficulty)
        self.splits: dict[tuple[Rows, str], dict[Marks, Words]] = {}
        self.moves: dict[Rows, Plan] = {}

    def answers_left(self, rows: Rows) -> Words:
        if not rows:
            return self.words.answers
        earlier, (guess, marks) = rows[:-1], rows[-1]
        if (earlier, guess) not in self.splits:
            if len(self.splits) > 50_000:  # Endless play on many boards meets ever new rows.
                self.splits.clear()
            self.splits[earlier, guess] = partition(guess, self.answers_left(earlier))
        return self.splits[earlier, guess].get(marks, ())

    def candidates(self, rows: Rows) -> Words:
        return self.answers_left(rows) or words_left(self.words, rows)

    def likely(self, rows: Rows) -> Words:
        """The candidates to plan for: the answers that fit, else the commonest words that do."""
        if answers := self.answers_left(rows):
            return answers
        words, rank = self.candidates(rows)[:MOST_PLANNED], self.lexicon.numbers
        return tuple(word for word in words if rank[word] <= rank[words[0]] + RARER)

    def position(self, rows: Rows) -> Position:
        return position_after(rows, self.likely(rows), self.rules)

    def move(self, clues: Clues, think: float, cancelled: Callable[[], bool]) -> Plan:
        """The next guess, or a plan without one when no word that the bot knows fits."""
        if len(clues) > 1:
            options = self.suggestions(clues, patience_for(think, cancelled))
            return Plan(0, options[0].word if options else "", proven=False)
        if clues[0] not in self.moves:
            self.moves[clues[0]] = self.choose(clues[0], patience_for(think, cancelled))
        return self.moves[clues[0]]

    def choose(self, rows: Rows, patience: Patience) -> Plan:
        if len(answers := self.answers_left(rows)) == 1:
            return Plan(1, answers[0])  # Most moves are this one, and it needs no thought.
        start = self.position(rows)
        if not start.words:
            return Plan(0, proven=False)
        if self.strategy != "optimal":
            return Plan(0, self.greedy(patience.unhurried())(start)[0], proven=False)
        if self.rules.evil:
            return self.cornering(start, patience)
        plan = best_plan(self.search, start, patience)
        return plan if answers else plan._replace(proven=False)

    def cornering(self, start: Position, patience: Patience) -> Plan:
        line = short_line(self.lexicon, self.rules.difficulty, start, patience.unhurried().check)
        return Plan(len(line) * len(start.words), line[0], proven=len(start.words) <= 2)

    def greedy(self, patience: Patience) -> Strategy:
        if self.strategy == "frequency":
            return by_frequency
        return partial(by_entropy, self.lexicon, self.rules.difficulty, patience.check)

    def suggestions(self, clues: Clues, patience: Patience) -> list[Suggestion]:
        """The best few guesses for the boards that are unsolved and that some word fits."""
        open_boards = [rows for rows in clues if not is_solved(rows) and self.likely(rows)]
        if len(open_boards) > 1:
            pools = [self.likely(rows) for rows in open_boards]
            return self.for_boards(pools, patience)[:SUGGESTIONS]
        return self.for_board(open_boards[0], patience) if open_boards else []

    def for_boards(self, pools: Sequence[Words], patience: Patience) -> list[Suggestion]:
        if self.strategy == "frequency":
            guesses = self.lexicon.numbered(by_frequency(position(min(pools, key=len), None))[:1])
        else:
            guesses = shortlist(self.lexicon, pools)
        return for_many_boards(self.lexicon, pools, guesses, patience.unhurried().check)

    def for_board(self, rows: Rows, patience: Patience) -> list[Suggestion]:
        start = self.position(rows)
        if self.strategy != "optimal":
            plans = self.greedy_plans(start, patience)
        elif self.rules.evil:
            plans = [self.cornering(start, patience)]
        else:
            plans = best_plans(self.search, start, SUGGESTIONS, patience)
        # A plan for only the commonest of the candidates proves nothing about them all.
        complete = len(start.words) == len(self.candidates(rows))
        return [suggestion(plan, len(start.words), complete) for plan in plans]

    def greedy_plans(self, start: Position, patience: Patience) -> list[Plan]:
        strategy = self.greedy(patience.unhurried())
        first, *others = strategy(start)[:SUGGESTIONS]
        plans = [followed(strategy, self.rules.difficulty, start, first)]
        with suppress(Interrupted):
            for guess in others:
                patience.check()
                plans.append(followed(self.greedy(patience), self.rules.difficulty, start, guess))
        return plans

    def plan_with(self, rows: Rows, guess: str, patience: Patience) -> Plan:
        """What the bot's strategy makes of a guess that was chosen for it."""
        start = self.position(rows)
        if self.strategy == "optimal":
            return plan_opening_with(self.search, start, guess, patience)
        return followed(self.greedy(patience.unhurried()), self.rules.difficulty, start, guess)


def suggestion(plan: Plan, words: int, complete: bool = True) -> Suggestion:
    chance = 1 - plan.losses / words
    return Suggestion(plan.guess, plan.guesses / words, plan.proven and complete, chance)
