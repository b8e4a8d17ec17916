"""The review's mathematics, in expected guesses to finish with no limit on tries.

With V the expectation of a position under the best play, and Q that of the guess played:

    cost = Q - V(before)        luck = Q - (1 + V(after))        par = V(start)

So each turn's cost - luck is 1 + V(after) - V(before), and a won game adds up to its guesses.
That holds for whatever values of V and Q have been found so far, proven or not.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_pg.solver.anytime import Patience, merit, widening
from wordle_pg.solver.lexicon import Words
from wordle_pg.solver.position import Position, position
from wordle_pg.solver.search import NO_LIMIT, Plan, Search
from wordle_pg.wordle_game.clues import Difficulty, demands_of, ignored_clue
from wordle_pg.wordle_game.marks import Row, is_solved
from wordle_pg.wordle_game.review import Review, Turn
from wordle_pg.wordle_game.words import fitting

UNKNOWN = Plan(NO_LIMIT, proven=False)
# From the whole list no search can try every opener, and a wider one than this adds nothing.
OPENING_WIDTH = 16
PROVABLE_LIST = 300


class Moment(NamedTuple):
    """A position of the game, the best plan found for it, and the best with the guess played."""

    start: Position
    best: Plan = UNKNOWN
    played: Plan = UNKNOWN

    @property
    def better(self) -> Plan:
        """The guess played wins a tie, and also when it beats all that the search has found."""
        return self.played if self.played.total <= self.best.total else self.best

    def expected(self, plan: Plan) -> float:
        return plan.total / len(self.start.words)


def moments_of(pool: Words, rows: Sequence[Row], difficulty: Difficulty) -> list[Moment]:
    """One before each guess and, unless the game was won, one for where it ended."""
    count = len(rows) + (not is_solved(rows))
    return [
        Moment(position(fitting(pool, rows[:turn]), None, demands_of(rows[:turn], difficulty)))
        for turn in range(count)
    ]


def with_openers(moment: Moment, openers: Sequence[Plan], rows: Sequence[Row]) -> Moment:
    """Stored totals save the longest part of the work, where no proof could be had anyway."""
    if len(moment.start.words) <= PROVABLE_LIST:
        return moment
    settled = [plan._replace(proven=True) for plan in openers]
    played = [plan for plan in settled if rows and plan.guess == rows[0].guess]
    return Moment(moment.start, settled[0], played[0] if played else UNKNOWN)


def studies(
    search: Search, moments: Sequence[Moment], rows: Sequence[Row], opener: str, patience: Patience
) -> Iterator[list[Moment]]:
    """Ever better figures, until all are proven or `Interrupted` is raised.

    Late turns go first: they are the quickest to prove, and earlier turns reuse their results.
    """
    known = list(moments)
    guesses = [row.guess for row in rows] + [""]
    for width in widening(search, patience):
        for turn in reversed(range(len(known))):
            vast = turn == 0 and len(known[0].start.words) > PROVABLE_LIST
            if vast and width > OPENING_WIDTH:
                continue
            moment = studied(search, known[turn], guesses[turn], opener if vast else "")
            known = [*known[:turn], moment, *known[turn + 1 :]]
            if width > 1 or turn == 0:
                yield known


def studied(search: Search, moment: Moment, guess: str, opener: str) -> Moment:
    """With an `opener`, that stands for the best guess and is not searched for."""
    start, best, played = moment
    if not best.proven:
        found = search.opening_with(start, opener) if opener else search.best(start)
        best = min(best, found, key=merit)
    if guess and not played.proven:
        played = min(played, search.opening_with(start, guess), key=merit)
    return Moment(start, best, played)


def graded(moments: Sequence[Moment], rows: Sequence[Row]) -> Review:
    turns = tuple(graded_turn(moments, rows, turn) for turn in range(len(rows)))
    return Review(moments[0].expected(moments[0].better), turns, (), final=False)


def graded_turn(moments: Sequence[Moment], rows: Sequence[Row], turn: int) -> Turn:
    now, row = moments[turn], rows[turn]
    then = moments[turn + 1] if turn + 1 < len(moments) else None
    remaining = then.expected(then.better) if then else 0.0
    searched = turn > 0 or len(now.start.words) <= PROVABLE_LIST
    return Turn(
        row=row,
        words_before=now.start.words,
        words_after=then.start.words if then else (row.guess,),
        best_guess=now.better.guess,
        cost=now.expected(now.played) - now.expected(now.better),
        luck=now.expected(now.played) - 1 - remaining,
        proven=searched
        and now.best.proven
        and now.played.proven
        and (not then or then.best.proven),
        ignored=ignored_clue(row.guess, rows[:turn], Difficulty.STRICT),
    )
