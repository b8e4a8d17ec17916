"""What the bot posts: its grid, within X's length, and never the word."""

from collections.abc import Iterator, Sequence

from wordle_pg.wording.share import headline, picture
from wordle_pg.wordle_game.daily import day_number
from wordle_pg.wordle_game.game import Game

HEAVIEST = 280
# X counts these code points as one, and all others, emoji among them, as two.
LIGHT = (range(0x1100), range(0x2000, 0x200E), range(0x2010, 0x2020), range(0x2032, 0x2038))


def post_text(game: Game, nyt: bool) -> str:
    """`game` must be a daily. Only the Times' puzzle goes by its number."""
    assert game.puzzle.day
    name = str(day_number(game.puzzle.day) if nyt else game.puzzle.day)
    title, rows = headline(game, name), picture(game).splitlines()
    title = without(game.answers[0], f"{title} (NYT)" if nyt else title)
    texts = ("\n".join([title, "", *grid]) for grid in ever_shorter(rows))
    return next(text for text in texts if weight(text) <= HEAVIEST)


def without(word: str, title: str) -> str:
    """On the day of WORD or LETTER, the usual headline would spell the answer."""
    name, bracket, notes = title.partition(" (")
    name = " ".join(part for part in name.split() if word not in part.lower())
    return name if word in notes.lower() else name + bracket + notes


def ever_shorter(rows: Sequence[str]) -> Iterator[Sequence[str]]:
    yield rows
    for kept in reversed(range(len(rows) - 1)):
        yield [*rows[:kept], "…", rows[-1]]


def weight(text: str) -> int:
    return sum(1 if any(ord(letter) in span for span in LIGHT) else 2 for letter in text)
