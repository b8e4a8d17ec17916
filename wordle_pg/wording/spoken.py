"""Tiles and keys in words, for a screen reader."""

from collections.abc import Iterable, Iterator

from wordle_pg.wording.catalogue import _
from wordle_pg.wording.phrases import board_name
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import BLANK
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Clues, Mark


def row_name(row: int, board: int = 0, boards: int = 1) -> str:
    text = _("Board {board}, row {row}") if boards > 1 else _("Row {row}")
    return text.format(board=board + 1, row=row + 1)


def mark_name(mark: Mark) -> str:
    return (_("absent"), _("wrong place"), _("correct"))[mark]


def spoken_letters(letters: Iterable[tuple[str, Mark | None]]) -> str:
    """`C correct, R wrong place, A absent`."""
    return ", ".join(spoken_letter(letter, mark) for letter, mark in letters)


def spoken_letter(letter: str, mark: Mark | None) -> str:
    name = _("blank") if letter == BLANK else capitals(letter)
    return name if mark is None else f"{name} {mark_name(mark)}"


def typing_news(before: str, after: str) -> list[str]:
    if len(after) > len(before):
        return [spoken_letters((letter, None) for letter in after[len(before) :])]
    if before and after == before[:-1]:
        return [_("Deleted {letter}").format(letter=capitals(before[-1]))]
    return []


def row_news(before: Clues, after: Clues) -> Iterator[str]:
    for board, (was, rows) in enumerate(zip(before, after), start=1):
        if len(rows) > len(was):
            letters = spoken_letters(zip(*rows[-1]))
            yield f"{board_name(board)}: {letters}" if len(after) > 1 else letters


def key_group_names() -> dict[Mark | None, str]:
    return {
        CORRECT: _("Placed"),
        PRESENT: _("In the word"),
        ABSENT: _("Absent"),
        None: _("Untried"),
    }
