"""The words left and the best guesses, as lines of text for `solve`."""

from collections.abc import Sequence
from math import floor
from textwrap import wrap

from rich.text import Text

from wordle_pg.terminal.tiles import row_lines
from wordle_pg.wordle_game.marks import Row, is_win
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.typed_rows import HOW_TO_MARK
from wordle_pg.wordle_game.verdicts import counted

Lines = list[Text | str]
MOST_SHOWN = 24
WIDTH = 78
WIDENED = "No word on the answer list fits, so these are accepted words, commonest first."
OUT_OF_TRIES = "That was the last try. If your game has more, carry on."
INSTRUCTIONS = (
    "Play the suggested word in your game, then type the marks that it got.",
    HOW_TO_MARK,
    "2 1 0 and pasted squares work too. For another word, type it first: crane -~--+",
    "Commands: undo, list (every word left), help, quit.",
)


def position_lines(rows: Sequence[Row], advice: Advice, tries: int | None, plain: bool) -> Lines:
    grid = [line for row in rows for line in row_lines(row, plain)]
    if rows and is_win(rows[-1].marks):
        return [*grid, Text(f"Solved in {counted(len(rows), 'guess', 'guesses')}.", style="bold")]
    late = [OUT_OF_TRIES] * (len(rows) == tries)
    return [*grid, *late, *words_left_lines(advice, bool(rows)), *suggestion_lines(advice)]


def words_left_lines(advice: Advice, listed: bool) -> Lines:
    words = advice.candidates[0]
    heading = Text(f"{counted(len(words), 'word')} left", style="bold")
    return [*[WIDENED] * advice.widened, heading, *(sample_lines(words) if listed else [])]


def sample_lines(words: Sequence[str]) -> list[str]:
    more = [f"  and {len(words) - MOST_SHOWN:,} more"] * (len(words) > MOST_SHOWN)
    return [*word_lines(words[:MOST_SHOWN]), *more]


def word_lines(words: Sequence[str]) -> list[str]:
    return wrap(" ".join(words).upper(), WIDTH, initial_indent="  ", subsequent_indent="  ")


def suggestion_lines(advice: Advice) -> Lines:
    lines = [suggestion_line(each, advice.candidates[0]) for each in advice.suggestions]
    return [Text("Best guesses, and the guesses they take on average", style="bold"), *lines]


def suggestion_line(suggestion: Suggestion, candidates: Sequence[str]) -> Text:
    notes = ["proven" if suggestion.proven else "best found", *chance_note(suggestion.win_chance)]
    notes += ["could be the answer"] * (suggestion.word in candidates)
    figure = f"  {suggestion.expected_guesses:.3f}  "
    return Text.assemble("  ", (suggestion.word.upper(), "bold"), figure, (", ".join(notes), "dim"))


def chance_note(chance: float) -> list[str]:
    """Rounded down, so that a plan that can lose never shows 100%."""
    return [f"wins {floor(round(chance * 1000, 6)) / 10:g}% of the time"] if chance < 1 else []


def marks_prompt(guess: str) -> str:
    return f"Marks for {guess.upper()}: "
