"""A review as lines of text."""

from collections.abc import Sequence

from rich.text import Text

from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.tiles import Styles, coloured_row
from wordle_pg.wording import review as grades
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.hints import left_after
from wordle_pg.wordle_game.marks import Row, symbols
from wordle_pg.wordle_game.review import Review, Turn
from wordle_pg.wordle_game.rules import Rules

WORDS_LISTED = 6
BLOCKS_A_GUESS = 6


def review_lines(review: Review, rules: Rules, styles: Styles | None) -> Lines:
    """The verdict comes last, where a short screen keeps it. No styles means `+~-` for marks."""
    headline = Text(f"{grades.summary(review)} {grades.conclusion(review)}", style="bold")
    turns = [line for turn in review.turns for line in (*guess_lines(turn, styles), "")]
    verdict: Lines = [headline, *picture(review), grades.explanation(rules), grades.footnote()]
    return [*turns, *bot_lines(review, styles), "", *verdict]


def bot_lines(review: Review, styles: Styles | None) -> Lines:
    return ["The bot would have played:", *(row_text(row, styles) for row in review.bot_rows)]


def picture(review: Review) -> Lines:
    """Each bar begins where the one above it ends, so the sum can be seen."""
    return [f"  {bar.name:<10}{bar.label:>5}  {blocks(bar)}" for bar in grades.steps(review)]


def blocks(bar: grades.Bar) -> str:
    start, end = sorted(round(figure * BLOCKS_A_GUESS) for figure in (bar.start, bar.end))
    return (" " * start + "█" * (end - start))[:60].rstrip()


def guess_lines(turn: Turn, styles: Styles | None) -> Lines:
    heading = row_text(turn.row, styles) + f"  {grades.grade_name(turn)}: {grades.narrowing(turn)}"
    left = listed(turn.words_after) if turn.words_after != (turn.row.guess,) else None
    notes = (*grades.turn_notes(turn), grades.ignored_note(turn), left)
    return [heading, *[f"    {note}" for note in notes if note]]


def row_text(row: Row, styles: Styles | None) -> Text:
    return (
        coloured_row(row, styles) if styles else Text(f"{row.guess.upper()} {symbols(row.marks)}")
    )


def listed(words: Sequence[str]) -> str:
    more = f" and {len(words) - WORDS_LISTED:,} more" if len(words) > WORDS_LISTED else ""
    return f"Left: {' '.join(words[:WORDS_LISTED]).upper()}{more}"


def boards_review_lines(game: Game, styles: Styles | None) -> Lines:
    return [line for board in range(game.rules.boards) for line in board_lines(game, board, styles)]


def board_lines(game: Game, board: int, styles: Styles | None) -> Lines:
    rows = enumerate(game.boards[board].rows, start=1)
    lines = [row_text(r, styles) + f"  {len(left_after(game, board, n)):,} left" for n, r in rows]
    return [Text(f"Board {board + 1}: {game.answers[board].upper()}", style="bold"), *lines, ""]
