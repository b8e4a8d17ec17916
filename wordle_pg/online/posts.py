"""What the bot posts, never with the word, and the receipts that keep it from posting twice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from zlib import crc32

from wordle_pg.errors import WordleError
from wordle_pg.online.web import NoReply
from wordle_pg.online.x import Account, NotPosted, parcel_of, post
from wordle_pg.wording.ending import headline, picture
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


def receipt_name(day: date, word: str) -> str:
    """A day has a puzzle for each list. The name is shown, so it must not spell the word."""
    return f"{day}-{crc32(f'{day} {word}'.encode()):08x}.txt"


def post_once(receipt: Path, account: Account, text: str) -> str:
    """The receipt is made first, so it outlasts a timeout, Ctrl+C or a crash."""
    parcel = parcel_of(text)
    claim(receipt)
    try:
        address = post(account, parcel)
    except BaseException as error:
        may_exist = not (parcel.hold_back() or isinstance(error, NotPosted))
        if not may_exist:
            receipt.unlink(missing_ok=True)
        if isinstance(error, NoReply):
            outcome = doubt(receipt) if may_exist else "Nothing was posted."
            raise WordleError(f"{error}\n{outcome}") from None
        raise
    # The post is made, and an empty receipt guards it just as well.
    with suppress(OSError):
        receipt.write_text(address, encoding="utf-8")
    return address


def claim(receipt: Path) -> None:
    """Only one of several runs at once can create the file."""
    try:
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.touch(exist_ok=False)
    except OSError as error:
        if receipt.name == Path(error.filename or "").name and isinstance(error, FileExistsError):
            raise WordleError(earlier_post(receipt)) from None
        raise WordleError(
            f"Nothing was posted, since no record can be kept in {receipt.parent}: "
            f"{error.strerror}. Set WORDLE_PG_HOME to a folder where you can write."
        ) from None


def earlier_post(receipt: Path) -> str:
    with suppress(OSError, UnicodeError):
        if address := receipt.read_text(encoding="utf-8"):
            return f"This puzzle is already posted: {address}\nTo post it again, delete {receipt}"
    return f"Nothing was sent: an earlier try at this puzzle got no clear answer.\n{doubt(receipt)}"


def doubt(receipt: Path) -> str:
    return f"The post may exist. If it is not on your timeline, try again after deleting {receipt}"
