"""The board, the keyboard and the prompt, as lines of text."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from wordle_pg.app.settings import KEYBOARDS
from wordle_pg.app.state import State
from wordle_pg.terminal.tiles import COLOUR_BLIND, COLOURS, Styles, coloured_row, plain_row
from wordle_pg.wordle_game.board import Board
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.hints import left_after
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, key_marks
from wordle_pg.wordle_game.verdicts import counted

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
KEY_GROUPS = {"Placed": CORRECT, "In the word": PRESENT, "Absent": ABSENT, "Untried": None}
GUTTER = Text("   ")


def title(game: Game) -> str:
    day = f" · {game.puzzle.day}" if game.puzzle.day else ""
    return f"Wordle PG · {game.mode}{day}"


def attempts(game: Game) -> str:
    return f"Attempts: {len(game.guesses)}" + (f"/{game.rules.tries}" if game.rules.tries else "")


def prompt(game: Game) -> str:
    if game.over:
        return "Enter for a new game, or /review, /share, QUIT: "
    if game.tries_left is None:
        return f"Guess {len(game.guesses) + 1} (no limit): "
    return f"{counted(game.tries_left, 'guess', 'guesses')} left: "


def styles_of(state: State) -> Styles:
    return COLOUR_BLIND if state.settings.colour_blind else COLOURS


def coloured_screen(state: State, width: int) -> list[Text | str]:
    heading = Text(title(state.game), style="bold")
    grids = [grid(state, number) for number in range(state.game.rules.boards)]
    return [heading, "", *tiled(grids, width), *keyboard(state), "", attempts(state.game)]


def grid(state: State, number: int) -> list[Text]:
    game, board = state.game, state.game.boards[number]
    rows = [coloured_row(row, styles_of(state)) for row in board.rows]
    noted = [row + count_note(state, number, turn) for turn, row in enumerate(rows, start=1)]
    return noted + [Text(" □ " * game.rules.length, style="dim")] * empty_rows(game, board)


def empty_rows(game: Game, board: Board) -> int:
    """Many boards, or many tries, would push the guesses off a small screen."""
    if game.rules.boards > 1:
        return 0 if board.solved or game.over else 1
    return min(8, int(not game.over) if game.tries_left is None else game.tries_left)


def count_note(state: State, board: int, turn: int) -> str:
    return f" {len(left_after(state.game, board, turn))}" if state.settings.words_left else ""


def tiled(grids: Sequence[Sequence[Text]], width: int) -> list[Text]:
    """As many grids side by side as fit, in equal bands."""
    cell = max((len(row) for grid in grids for row in grid), default=0)
    across = max(n for n in (1, 2, 4, 8) if n == 1 or n * (cell + len(GUTTER)) <= width)
    bands = [grids[first : first + across] for first in range(0, len(grids), across)]
    return [line for band in bands for line in (*side_by_side(band, cell), Text())]


def side_by_side(grids: Sequence[Sequence[Text]], cell: int) -> list[Text]:
    lines = zip_longest(*grids, fillvalue=Text())
    return [GUTTER.join(row + " " * (cell - len(row)) for row in line) for line in lines]


def keyboard(state: State) -> list[Text]:
    """With several boards, one line of the alphabet for each that is still open."""
    boards, styles = state.game.boards, styles_of(state)
    if len(boards) > 1:
        return [alphabet_line(n, b, styles) for n, b in enumerate(boards, start=1) if not b.solved]
    rows = KEYBOARDS[state.settings.keyboard]
    return [Text(" " * (3 * (10 - len(row)) // 2)) + keys(row, boards[0], styles) for row in rows]


def alphabet_line(number: int, board: Board, styles: Styles) -> Text:
    return Text(f"{number}  ") + keys(ALPHABET, board, styles, "{} ")


def keys(letters: str, board: Board, styles: Styles, form: str = " {} ") -> Text:
    colours = {letter: styles[mark] for letter, mark in key_marks(board.rows).items()}
    return Text.assemble(*[(form.format(key.upper()), colours.get(key, "")) for key in letters])


def plain_turn(state: State, turn: int) -> list[str]:
    """The guess over its marks, once for each board that was still open."""
    cells = [plain_cell(state, number, turn) for number in range(state.game.rules.boards)]
    width = max(len(line) for cell in cells for line in cell)
    return ["   ".join(line.ljust(width) for line in lines).rstrip() for lines in zip(*cells)]


def plain_cell(state: State, number: int, turn: int) -> list[str]:
    rows = state.game.boards[number].rows
    lines = plain_row(rows[turn]) if turn < len(rows) else ["", ""]
    if state.settings.words_left:
        return [*lines, f"{len(left_after(state.game, number, turn + 1))} left" * bool(lines[0])]
    return lines


def plain_keyboard(game: Game) -> list[str]:
    labels = [f"Board {n}: " * (game.rules.boards > 1) for n in range(1, game.rules.boards + 1)]
    return [label + key_groups(b) for label, b in zip(labels, game.boards) if not b.solved]


def key_groups(board: Board) -> str:
    marks = key_marks(board.rows)
    groups = {name: [a for a in ALPHABET if marks.get(a) is m] for name, m in KEY_GROUPS.items()}
    return " | ".join(f"{name}: {' '.join(keys).upper()}" for name, keys in groups.items() if keys)
