"""The few functions that print and read."""

import os
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text


def wants_plain(asked: bool) -> bool:
    no_colour = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    return asked or no_colour or not sys.stdout.isatty()


def show(lines: Iterable[Text | str], plain: bool) -> None:
    """Strings are printed as they are: nothing in them is read as markup."""
    texts = [line if isinstance(line, Text) else Text(line) for line in lines]
    if texts and plain:
        print("\n".join(text.plain for text in texts))
    elif texts:
        Console().print(*texts, sep="\n")


def clear() -> None:
    Console().clear()


def ask(prompt: str) -> str | None:
    """The next line, or None at the end of input."""
    try:
        line = input(prompt) if sys.stdin else None
    except EOFError:
        line = None
    return finish_prompt(line)


def finish_prompt(line: str | None) -> str | None:
    """Only a terminal echoes the Enter that ends the prompt's line."""
    if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()
    return line
