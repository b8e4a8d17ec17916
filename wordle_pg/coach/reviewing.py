"""Guesses against perfect play: a whole game, or one guess in one position."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from wordle_pg.coach import playing
from wordle_pg.coach.advising import hints
from wordle_pg.coach.playing import Cancelled, Player, is_long, openers, read_up
from wordle_pg.errors import BadInput
from wordle_pg.lessons.habits import Played
from wordle_pg.lessons.hints import was_told_a_guess
from wordle_pg.lessons.lesson import Debrief, debrief_of, with_charges
from wordle_pg.solver import expectations
from wordle_pg.solver.anytime import Interrupted, Patience, never, patience_for, widening
from wordle_pg.solver.bot import Bot
from wordle_pg.solver.evil import evil_worths
from wordle_pg.solver.expectations import Comparison, Moment, Worth
from wordle_pg.solver.greedy import estimated_worth, guesses_to_go
from wordle_pg.solver.position import UNKNOWN, tries_left
from wordle_pg.wordle_game.clues import Difficulty, ignored_clue
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import Clues, Row, Rows
from wordle_pg.wordle_game.review import BoardTurn, Judgement, Opening, Review, Turn
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList, plausible

# Seconds to think when the player has not said.
REVIEW = 2.5
BRIEF = 0.2
JUDGEMENT = 0.5


def review(
    game: Game,
    *,
    strategy: str = "optimal",
    opener: str | None = None,
    think: float | None = None,
    cancelled: Cancelled = never,
    everyday: bool = False,
) -> Iterator[Review]:
    """Ever better reviews of a game. The last is `final`, unless it is cancelled."""
    words = game.puzzle.words
    playing.refuse_opener(words, opener)
    patience = patience_for(REVIEW if think is None else think, cancelled)
    bot = Bot(plausible(game.puzzle.words, game.answers), game.rules, everyday=everyday)

    def bot_rows(seconds: float | None) -> Rows:
        player = Player(words, game.rules, strategy, opener, seconds, cancelled, everyday)
        return max(player.finish(Game(game.puzzle)).clues, key=len)

    with suppress(Interrupted):
        latest = replace(next(figures(bot, game, patience)), bot_rows=bot_rows(0))
        yield latest
        latest = replace(latest, bot_rows=bot_rows(think))
        if think is None:
            patience = with_openers_found(bot, patience)
        for better in while_patient(figures(bot, game, patience)):
            if (better.par, better.turns) != (latest.par, latest.turns):
                latest = replace(better, bot_rows=latest.bot_rows)
                yield latest
        turns = tuple(with_hints_marked(latest.turns, bot, game, cancelled))
        if not cancelled():
            yield replace(latest, turns=turns, final=True)


def debriefs(game: Game, everyday: bool, cancelled: Cancelled) -> Iterator[Debrief]:
    return (debrief_of(game, each) for each in review(game, cancelled=cancelled, everyday=everyday))


def catch_up(
    games: Sequence[Played], everyday: bool, cancelled: Cancelled = never
) -> tuple[tuple[Played, ...], tuple[Debrief, ...]]:
    found = tuple(missing_debriefs(games, everyday, cancelled))
    return with_charges(games, found), found


def missing_debriefs(
    games: Sequence[Played], everyday: bool, cancelled: Cancelled = never
) -> Iterator[Debrief]:
    """Brief ones, without the bot's game. Nobody reads their lessons, so none is of an opener."""
    with suppress(Interrupted):
        for game in (each.game for each in games if not each.charges):
            bot = Bot(plausible(game.puzzle.words, game.answers), game.rules, everyday=everyday)
            reviews = figures(bot, game, patience_for(BRIEF, cancelled))
            *_rougher, found = next(reviews), *while_patient(reviews)
            turns = tuple(with_hints_marked(found.turns, bot, game, cancelled))
            yield debrief_of(game, replace(found, turns=turns, final=True), Opening.TAUGHT)


def while_patient(reviews: Iterator[Review]) -> Iterator[Review]:
    with suppress(Interrupted):
        yield from reviews


def with_openers_found(bot: Bot, patience: Patience) -> Patience:
    """The bot's game, or a new list's opener, must not use up the time for the figures."""
    rules, cancelled = replace(bot.rules, tries=None), patience.cancelled
    if is_long(words := playing.opening_list(bot.words)):
        openers(words, rules, bot.everyday, playing.MOVE, cancelled)
    return max(patience, patience_for(playing.MOVE, cancelled), key=lambda each: each.deadline)


def with_hints_marked(
    turns: Sequence[Turn], bot: Bot, game: Game, cancelled: Cancelled
) -> Iterator[Turn]:
    for number, (turn, clues) in enumerate(zip(turns, stages(game))):
        # A game notes that a hint was taken, not what it said, so the hint is asked for again.
        told = hints(bot, clues, None, cancelled)[:1] if was_told_a_guess(game, number) else ()
        hinted = any(each.word == turn.row.guess for each in told)
        yield replace(turn, hinted=hinted)


def stages(game: Game) -> list[Clues]:
    """The clues before each guess, and at the end."""
    return [tuple(rows[:turn] for rows in game.clues) for turn in range(len(game.guesses) + 1)]


def figures(bot: Bot, game: Game, patience: Patience) -> Iterator[Review]:
    seen = stages(game)
    for worths in ever_better_worths(bot, game, seen, patience):
        ahead = [*worths[1:], Worth(0.0, proven=True)]
        turns = map(turn_of, [bot] * len(game.guesses), seen, seen[1:], worths, ahead)
        yield Review(worths[0].value, tuple(turns), (), final=False)


def ever_better_worths(
    bot: Bot, game: Game, seen: Sequence[Clues], patience: Patience
) -> Iterator[list[Worth]]:
    """A worth for each stage with a board still open: estimated while there are several."""
    guesses = (*game.guesses, "")
    unsolved = [(clues, guess) for clues, guess in zip(seen, guesses) if bot.open_boards(clues)]
    if game.rules.evil:
        playing.corner_from_the_start(bot, 0, patience.cancelled)
        bot.search.check = patience.unhurried().check
        starts = [bot.position(clues[0]) for clues, _ in unsolved]
        yield evil_worths(bot.search, starts, game.guesses, game.rules.tries)
        return
    crowded = [each for each in unsolved if len(bot.open_boards(each[0])) > 1]
    estimates = [estimate(bot, clues, guess, patience) for clues, guess in crowded]
    moments = [
        moment_at(bot, bot.open_boards(clues)[0], guess, patience.cancelled)
        for clues, guess in unsolved[len(crowded) :]
    ]
    for known in expectations.studies(bot.search, moments, patience) if moments else [[]]:
        yield [*estimates, *map(expectations.worth_of, known)]


def estimate(bot: Bot, clues: Clues, guess: str, patience: Patience) -> Worth:
    boards = bot.open_boards(clues)
    pools = [bot.likely(rows) for rows in boards]
    if not guess:
        return Worth(guesses_to_go(pools))
    best = next((each.word for each in hints(bot, clues, 0, patience.cancelled)), guess)
    opener = not any(clues) and is_long(bot.words)
    tries = tries_left(boards[0], bot.rules)
    return estimated_worth(bot.lexicon, pools, tries, guess, best, opener)


def moment_at(bot: Bot, rows: Rows, guess: str, cancelled: Cancelled) -> Moment:
    unlimited = Bot(bot.words, replace(bot.rules, tries=None), everyday=bot.everyday)
    return Moment(*(comparison_at(each, rows, guess, cancelled) for each in (unlimited, bot)))


def comparison_at(bot: Bot, rows: Rows, guess: str, cancelled: Cancelled) -> Comparison:
    """Stored totals save the longest part of the work."""
    if rows or not is_long(bot.words):
        read_up(bot, rows[0].guess if rows else guess)
        return Comparison(bot.before_any_guess(rows), guess)
    usual = Bot(playing.opening_list(bot.words), bot.rules, everyday=bot.everyday)
    read_up(usual, guess)
    known = openers(usual.words, bot.rules, bot.everyday, 0, cancelled)
    start = usual.before_any_guess(())
    listed = next((plan for plan in known if plan.guess == guess), UNKNOWN)
    played = usual.search.memory.openings.get((start, guess), listed)
    best = known[0] if usual.words is bot.words else known[0]._replace(proven=False)
    return Comparison(start, guess, best, played, opening=True, stored=played is not UNKNOWN)


def turn_of(bot: Bot, before: Clues, after: Clues, now: Worth, then: Worth) -> Turn:
    boards = tuple(
        BoardTurn(board, later[-1].marks, bot.answers_left(rows), bot.answers_left(later))
        for board, (rows, later) in enumerate(zip(before, after))
        if len(later) > len(rows)
    )
    main, alone = max(boards, key=lambda each: len(each.words_before)), len(before) == 1
    assert now.judgement
    proven = alone and now.judgement.proven and then.proven
    row = after[main.board][-1]
    return Turn(
        **vars(replace(now.judgement, proven=proven)),
        row=row,
        words_before=main.words_before,
        words_after=main.words_after,
        cost=now.cost,
        luck=now.value + now.cost - 1 - then.value,
        ignored=ignored_clue(row.guess, before[0], Difficulty.STRICT) if alone else None,
        boards=() if alone else boards,
    )


def judge(
    words: WordList,
    rules: Rules,
    rows: Sequence[Row],
    guess: str,
    *,
    everyday: bool = False,
    think: float | None = None,
    cancelled: Cancelled = never,
) -> Judgement | None:
    """One guess on one board, with no answer known. There is none only if it is cancelled."""
    patience = patience_for(JUDGEMENT if think is None else think, cancelled)
    bot = Bot(words, replace(rules, boards=1, evil=False), everyday=everyday)
    if len(guess) != words.length or not bot.open_boards((tuple(rows),)):
        raise BadInput(f"{guess.upper()} cannot be judged after these rows.")
    found = None
    with suppress(Interrupted):
        known = comparison_at(bot, tuple(rows), guess, cancelled)
        for _ in widening(bot.search, patience):
            known = expectations.judged(bot.search, known, bot.search.best)
            found = expectations.judgement_of(known)
    if found is None or cancelled():
        return None
    # A plan for only the commonest of the candidates proves nothing about them all.
    complete = bot.likely(tuple(rows)) == bot.candidates(tuple(rows))
    return replace(found, proven=found.proven and complete)
