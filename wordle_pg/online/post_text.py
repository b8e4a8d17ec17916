"""What the bot posts: its grid, within X's length, and never the word."""

from collections.abc import Iterator, Sequence

from wordle_pg.wording.share import share_text
from wordle_pg.wordle_game.game import Game

HEAVIEST = 280
# X counts these code points as one, and all others, emoji among them, as two.
LIGHT = (range(0x1100), range(0x2000, 0x200E), range(0x2010, 0x2020), range(0x2032, 0x2038))


def post_text(game: Game, nyt: bool) -> str:
    """`game` must be a daily: any other is headed by its challenge code, which holds the word."""
    headline, _, *rows = share_text(game).splitlines()
    headline = without(game.answers[0], headline + " (NYT)" * nyt)
    texts = ("\n".join([headline, "", *grid]) for grid in ever_shorter(rows))
    return next(text for text in texts if weight(text) <= HEAVIEST)


def without(word: str, headline: str) -> str:
    """On the day of WORD or LETTER, the usual headline would spell the answer."""
    name, bracket, notes = headline.partition(" (")
    name = " ".join(part for part in name.split() if word not in part.lower())
    return name if word in notes.lower() else name + bracket + notes


def ever_shorter(rows: Sequence[str]) -> Iterator[Sequence[str]]:
    yield rows
    for kept in reversed(range(len(rows) - 1)):
        yield [*rows[:kept], "…", rows[-1]]


def weight(text: str) -> int:
    return sum(1 if any(ord(letter) in span for span in LIGHT) else 2 for letter in text)
