"""Standard streams that survive any console, and text that cannot command one."""

import codecs
import io
import sys

STAND_INS = {"□": "_", "█": "#", "∞": "-", "·": "-", "…": "...", "▫": ".", "\ufe0f": ""}
STAND_INS |= {"🟩": "+", "🟧": "+", "🟨": "~", "🟦": "~", "⬜": "-", "⬛": "-"}


def make_forgiving() -> None:
    codecs.register_error("stand-in", stand_in)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(errors="replace" if stream is sys.stdin else "stand-in")


def stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    return "".join(STAND_INS.get(character, "?") for character in text), error.end


def printable(text: str) -> str:
    """Escape codes in a file name or an entry are shown, not obeyed."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def warn(text: str) -> None:
    # A program started without a console has no stderr.
    if sys.stderr:
        print(printable(text), file=sys.stderr)
