"""A finished game as emoji, without its letters."""

from collections.abc import Sequence
from itertools import zip_longest

from wordle_pg.wording.catalogue import ngettext
from wordle_pg.wording.modes import shape
from wordle_pg.wordle_game.board import Board
from wordle_pg.wordle_game.challenge import challenge_code
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.daily import FIRST_DAY, day_number
from wordle_pg.wordle_game.game import Game, Status

STARS = {Difficulty.NORMAL: "", Difficulty.HARD: "*", Difficulty.STRICT: "**"}


def share_text(game: Game, dark: bool = False, colour_blind: bool = False) -> str:
    squares = ("⬛" if dark else "⬜") + ("🟦🟧" if colour_blind else "🟨🟩")
    pairs = [game.boards[first : first + 2] for first in range(0, len(game.boards), 2)]
    return "\n\n".join([headline(game), *(side_by_side(pair, squares) for pair in pairs)]).strip()


def headline(game: Game) -> str:
    """`Wordle PG 2015 4/6*`, then what else a friend should know."""
    day = game.puzzle.day
    name = challenge_code(game.puzzle) if day is None or day < FIRST_DAY else day_number(day)
    notes = ", ".join([*shape(game.rules), *hints_note(game)])
    return f"Wordle PG {name} {score(game)}" + (f" ({notes})" if notes else "")


def score(game: Game) -> str:
    taken = len(game.guesses) if game.status is Status.WON else "X"
    return f"{taken}/{game.rules.tries or '∞'}{STARS[game.rules.difficulty]}"


def hints_note(game: Game) -> list[str]:
    count = len(game.hints)
    return [ngettext("{count} hint", "{count} hints", count).format(count=count)] if count else []


def side_by_side(boards: Sequence[Board], squares: str) -> str:
    """Small squares hold the place of a board that was solved before its neighbour."""
    grids = [["".join(squares[mark] for mark in row.marks) for row in b.rows] for b in boards]
    filler = "▫️" * len(boards[0].answer)
    return "\n".join(" ".join(line) for line in zip_longest(*grids, fillvalue=filler))
