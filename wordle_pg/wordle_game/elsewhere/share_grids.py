"""The coloured squares that word games share, as they arrive from a game or a chat program."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Mark, Marks, is_win
from wordle_pg.wordle_game.refusals import Objection, Refused
from wordle_pg.wordle_game.rules import BOARD_COUNTS, LENGTHS, MOST_TRIES, Rules, usual_tries

LONGEST_SHARE = 20_000
COLOURS = {
    "white": "⬜",
    "black": "⬛",
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
}
COLOURS |= {"red": "🟥", "purple": "🟪", "brown": "🟫"}
# Slack writes `:large_green_square:`, Discord `:green_square:`, and both `:white_large_square:`.
SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(COLOURS)})(?:_large|_medium|_small)*_(?:square|circle|heart):", re.I
)
# Circles, hearts and smaller squares; and the invisible characters that come with emoji.
LOOKALIKES = str.maketrans(
    "⚪🤍◻◽▫⚫🖤◼◾▪🟢💚🟡💛🟠🧡🔵💙🔴",
    "⬜⬜⬜⬜⬜⬛⬛⬛⬛⬛🟩🟩🟨🟨🟧🟧🟦🟦🟥",
    "\ufe0e\ufe0f\u200b\u200d\u2060",
)
SQUARES = {"⬜": ABSENT, "⬛": ABSENT, "🟨": PRESENT, "🟦": PRESENT, "🟩": CORRECT, "🟧": CORRECT}
# The French games that follow the television show Motus.
MOTUS_SQUARES = {"🟦": ABSENT, "🟨": PRESENT, "🟥": CORRECT}
RUN = re.compile(f"[{''.join(COLOURS.values())}]+")
# `4/6*`, `X/6` or `4&6/7`, but not the date 12/25/2026, nor a skill of 91/99.
SCORE = re.compile(r"(?<![\d/.])(?:1?\d|X)/([1-9]|1\d)(?![\d/])(\*{0,2})", re.I)
BOARDS_OF_GAME = {"dordle": 2, "quordle": 4, "octordle": 8}
STARS = {"": Difficulty.NORMAL, "*": Difficulty.HARD, "**": Difficulty.STRICT}
# Quordle's, which its share text does not state.
TRIES_SIDE_BY_SIDE = 9

Band = list[list[Marks]]


class SharedGrid(NamedTuple):
    """Each board's marks, down to its win, and the rules that the text shows."""

    rules: Rules
    boards: tuple[tuple[Marks, ...], ...]


def plain_squares(text: str) -> str:
    return SHORTCODE.sub(lambda code: COLOURS[code[1].lower()], text).translate(LOOKALIKES)


def has_grid(text: str) -> bool:
    return any(map(rows_in, plain_squares(text[:LONGEST_SHARE]).splitlines()))


def is_heading(line: str) -> bool:
    """Such as `Wordle 1,234 4/6*` or `Daily Quordle 1346`."""
    return bool(SCORE.search(line) or named_boards(line) or re.search(r"wordle\W+\d", line, re.I))


def read_grid(text: str, rules: Rules) -> SharedGrid:
    """Whatever the text does not settle stays as in `rules`."""
    if len(text) > LONGEST_SHARE:
        raise Refused(Objection.NOT_A_GRID)
    boards = boards_in(plain_squares(text), rules.length)
    return SharedGrid(grid_rules(text, boards, rules), boards)


def boards_in(text: str, length: int) -> tuple[tuple[Marks, ...], ...]:
    lines = marked_lines(text, length)
    if not is_regular(lines, length):
        raise Refused(Objection.NOT_A_GRID)
    tries = stated_tries(text) or (TRIES_SIDE_BY_SIDE if len(lines[0]) > 1 else MOST_TRIES)
    return one_game([column for band in bands(lines, tries) for column in zip(*band)], text, lines)


def marked_lines(text: str, length: int) -> Band:
    """A line has a row of each board that stands side by side, unless its line breaks were lost."""
    lines = [rows for line in text.splitlines() if (rows := rows_in(line, length))]
    if len(lines) == 1:
        lines = unflattened(lines[0], min(2, named_boards(text) or 1))
    return [[marks_of(row, palette(lines)) for row in line] for line in lines]


def unflattened(rows: list[str], across: int) -> list[list[str]]:
    return [rows[start : start + across] for start in range(0, len(rows), across)]


def rows_in(line: str, length: int = 5) -> list[str]:
    """Shorter runs of squares are scores or ornaments."""
    runs = RUN.findall(line)
    runs = ["".join(runs)] if all(len(run) == 1 for run in runs) else runs
    return [row for run in runs if len(run) >= min(length, *LENGTHS) for row in cut(run, length)]


def cut(run: str, length: int) -> list[str]:
    """Rows may have lost what stood between them."""
    size = length if len(run) > max(length, *LENGTHS) else len(run)
    return [run[start : start + size] for start in range(0, len(run), size)]


def palette(lines: Sequence[Sequence[str]]) -> Mapping[str, Mark]:
    used = {square for line in lines for row in line for square in row}
    return MOTUS_SQUARES if "🟥" in used and used <= set(MOTUS_SQUARES) else SQUARES


def marks_of(row: str, squares: Mapping[str, Mark]) -> Marks:
    if not set(row) <= set(squares):
        raise Refused(Objection.NOT_A_GRID)
    return tuple(squares[square] for square in row)


def is_regular(lines: Band, length: int) -> bool:
    shapes = {(len(line), len(marks)) for line in lines for marks in line}
    return len(shapes) == 1 and len(lines[0][0]) in (length, *LENGTHS)


def bands(lines: Band, tries: int) -> Iterator[Band]:
    """Blank lines do not survive every chat, so a band ends with its wins or its tries."""
    while lines:
        height = min(tries, max(len(down_to_win(column)) for column in zip(*lines)))
        yield lines[:height]
        lines = lines[height:]


def down_to_win(column: Sequence[Marks]) -> tuple[Marks, ...]:
    """Filler squares hold the place of a board that was solved before its neighbour."""
    wins = (turn + 1 for turn, marks in enumerate(column) if is_win(marks))
    return tuple(column[: next(wins, len(column))])


def one_game(
    columns: Sequence[Sequence[Marks]], text: str, lines: Band
) -> tuple[tuple[Marks, ...], ...]:
    """Grids that stand one under another are several people's, unless the game's name says not."""
    stacked = len(lines[0]) == 1 and len(columns) not in (1, named_boards(text))
    if stacked or len(columns) not in BOARD_COUNTS:
        raise Refused(Objection.NOT_A_GRID)
    return tuple(map(down_to_win, columns))


def grid_rules(text: str, boards: Sequence[Sequence[Marks]], rules: Rules) -> Rules:
    length, count = len(boards[0][0]), len(boards)
    tries = max(stated_tries(text) or usual_tries(length, count, False) or 0, *map(len, boards))
    difficulty = stated_difficulty(text, rules.difficulty) if count == 1 else Difficulty.NORMAL
    return replace(rules, length=length, tries=tries, difficulty=difficulty, boards=count)


def stated_tries(text: str) -> int | None:
    return int(score[1]) if (score := SCORE.search(text)) else None


def stated_difficulty(text: str, otherwise: Difficulty) -> Difficulty:
    return STARS[score[2]] if (score := SCORE.search(text)) else otherwise


def named_boards(text: str) -> int | None:
    return next((count for name, count in BOARDS_OF_GAME.items() if name in text.lower()), None)
