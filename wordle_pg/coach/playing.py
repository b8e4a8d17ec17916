"""The bot's own games."""

from itertools import count

from wordle_pg.coach.openings import Cancelled, openers, read_up, refuse_opener
from wordle_pg.solver.anytime import never
from wordle_pg.solver.bot import Bot
from wordle_pg.wordle_game.game import Board, Game, Puzzle, answer_guess, give_up, play
from wordle_pg.wordle_game.marks import Clues, Row, Rows, mark
from wordle_pg.wordle_game.rules import Rules
from wordle_pg.wordle_game.words import WordList

# Seconds to think when the player has not said.
MOVE = 1.0
OPENER = 3.0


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
        everyday: bool = False,
    ) -> None:
        refuse_opener(words, opener)
        self.bot, self.cancelled = Bot(words, rules, strategy, everyday), cancelled
        self.think = MOVE if think is None else think
        if opener is None and strategy != "frequency":
            seconds = OPENER if think is None else think
            opener = openers(words, rules, everyday, seconds, cancelled)[0].guess
        if opener:
            read_up(self.bot, opener)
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
        if len(puzzle.pools) == 1 and len(pool := puzzle.pools[0]) == 1:
            return (Board(pool, self.rows_against(pool[0], puzzle.rules.tries)),)
        boards = [Board(pool) for pool in puzzle.pools]
        for _ in count() if puzzle.rules.tries is None else range(puzzle.rules.tries):
            if not (guess := self.guess(tuple([board.rows for board in boards]))):
                break
            boards = [answer_guess(board, guess) for board in boards]
            if all(board.solved for board in boards):
                break
        return tuple(boards)

    def rows_against(self, answer: str, tries: int | None) -> Rows:
        rows: Rows = ()
        while len(rows) != tries and (guess := self.guess((rows,))):
            rows = (*rows, Row(guess, mark(guess, answer)))
            if guess == answer:
                break
        return rows


def play_out(
    game: Game,
    strategy: str = "optimal",
    opener: str | None = None,
    think: float | None = None,
    everyday: bool = False,
) -> Game:
    player = Player(game.puzzle.words, game.rules, strategy, opener, think, everyday=everyday)
    return player.finish(game)
