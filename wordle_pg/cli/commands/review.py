"""`review`: grade the last finished game, or any game given as words."""

import json
from argparse import Namespace
from dataclasses import replace
from functools import partial

from wordle_pg import coach
from wordle_pg.cli import options
from wordle_pg.cli.arguments import PUZZLE_OPTIONS
from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.saved_games import latest_finished
from wordle_pg.storage.places import data_folder
from wordle_pg.terminal.review import boards_review_lines, review_lines
from wordle_pg.terminal.screen import show, wants_plain
from wordle_pg.terminal.streams import warn
from wordle_pg.terminal.tiles import COLOURS
from wordle_pg.wording.refusals import demanded, explain
from wordle_pg.wordle_game.game import Game, Puzzle, give_up, play
from wordle_pg.wordle_game.hints import left_after
from wordle_pg.wordle_game.review import Review, Turn, grade


def run(args: Namespace) -> int:
    database = Database(data_folder())
    game = given_game(args) if args.word or args.guesses else last_game(args, database)
    plain = wants_plain(args.plain)
    if game.rules.boards > 1:
        lines, figures = boards_review_lines(game, None if plain else COLOURS), boards_json(game)
    else:
        *_, review = coach.review(
            game, strategy=args.strategy, opener=args.opener, think=args.think
        )
        lines, figures = (
            review_lines(review, game.rules, None if plain else COLOURS),
            review_json(review),
        )
        if game.id and review.turns:
            database.write(partial(queries.save_review, game.id, review.cost, None, None))
    show([json.dumps(figures)] if args.json else lines, plain or args.json)
    for note in database.notes:
        warn(note)
    return 0


def last_game(args: Namespace, database: Database) -> Game:
    if named := options.given(args, PUZZLE_OPTIONS):
        raise BadInput(
            f"--{named[0]} needs --word ANSWER GUESS...: a stored game has its own rules."
        )
    if game := database.read(latest_finished):
        return game
    notes = "".join(f"{note}\n" for note in database.notes)
    raise WordleError(f"{notes}No game is finished yet. Play one, or give --word ANSWER GUESS...")


def given_game(args: Namespace) -> Game:
    """A game from elsewhere may have had more tries, and an answer that our list lacks."""
    if not args.word or not args.guesses:
        raise BadInput("Give the answer and the guesses: review --word ANSWER GUESS...")
    rules = options.chosen_rules(args)
    if not args.tries and rules.tries and len(args.guesses) > rules.tries:
        rules = replace(rules, tries=len(args.guesses))
    game = Game(Puzzle(rules, options.chosen_words(args, rules.length), ((args.word,),)))
    for guess in args.guesses:
        try:
            game = play(game, guess)
        except BadInput as refusal:
            raise BadInput(
                f"{guess.upper()} cannot have been played: {explain(refusal)}."
            ) from refusal
    return give_up(game)


def review_json(review: Review) -> dict[str, object]:
    bot = [row.guess for row in review.bot_rows]
    return {"par": review.par, "turns": list(map(turn_json, review.turns)), "bot_guesses": bot}


def turn_json(turn: Turn) -> dict[str, object]:
    return {
        "guess": turn.row.guess,
        "words_before": len(turn.words_before),
        "words_after": len(turn.words_after),
        "best_guess": turn.best_guess,
        "cost": turn.cost,
        "luck": turn.luck,
        "proven": turn.proven,
        "grade": grade(turn).value,
        "ignored_clue": turn.ignored and demanded(turn.ignored),
    }


def boards_json(game: Game) -> dict[str, object]:
    boards = [
        {
            "answer": board.answer,
            "words_left": [len(left_after(game, n, turn + 1)) for turn in range(len(board.rows))],
        }
        for n, board in enumerate(game.boards)
    ]
    return {"par": None, "turns": [], "boards": boards}
