"""The words left and the best guesses, as lines of text for `solve`."""

from collections.abc import Sequence
from math import floor
from textwrap import wrap

from rich.text import Text

from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.tiles import row_lines
from wordle_pg.wording.phrases import guess_count, words_left_count
from wordle_pg.wordle_game.advice import Advice, Suggestion
from wordle_pg.wordle_game.marks import Row, is_solved

MOST_SHOWN = 24
WIDTH = 78
WIDENED = "No word on the answer list fits, so these are accepted words, commonest first."
OUT_OF_TRIES = "That was the last try. If your game has more, carry on."
INSTRUCTIONS = (
    "Play the suggested word in your game, then type the marks that it got.",
    "Use + or g for green, ~ or y for yellow, and - or b for grey.",
    "2 1 0 and pasted squares work too. For another word, type it first: crane -~--+",
    "Commands: undo, list (every word left), help, quit.",
)


def position_lines(rows: Sequence[Row], advice: Advice, tries: int | None, plain: bool) -> Lines:
    grid = [line for row in rows for line in row_lines(row, plain)]
    if is_solved(rows):
        return [*grid, Text(f"Solved in {guess_count(len(rows))}.", style="bold")]
    late = [OUT_OF_TRIES] if len(rows) == tries else []
    return [*grid, *late, *words_left_lines(advice, bool(rows)), *suggestion_lines(advice)]


def words_left_lines(advice: Advice, listed: bool) -> Lines:
    words = advice.candidates[0]
    heading = Text(words_left_count(len(words)), style="bold")
    widened = [WIDENED] if advice.widened else []
    return [*widened, heading, *(sample_lines(words) if listed else [])]


def sample_lines(words: Sequence[str]) -> list[str]:
    more = [f"  and {len(words) - MOST_SHOWN:,} more"] if len(words) > MOST_SHOWN else []
    return [*word_lines(words[:MOST_SHOWN]), *more]


def word_lines(words: Sequence[str]) -> list[str]:
    return wrap(" ".join(words).upper(), WIDTH, initial_indent="  ", subsequent_indent="  ")


def suggestion_lines(advice: Advice) -> Lines:
    lines = [suggestion_line(each, advice.candidates[0]) for each in advice.suggestions]
    return [Text("Best guesses, and the guesses they take on average", style="bold"), *lines]


def suggestion_line(suggestion: Suggestion, candidates: Sequence[str]) -> Text:
    notes = ["proven" if suggestion.proven else "best found", *chance_note(suggestion.win_chance)]
    notes += ["could be the answer"] if suggestion.word in candidates else []
    figure = f"  {suggestion.expected_guesses:.3f}  "
    return Text.assemble("  ", (suggestion.word.upper(), "bold"), figure, (", ".join(notes), "dim"))


def chance_note(chance: float) -> list[str]:
    """Rounded down, so that a plan that can lose never shows 100%."""
    return [f"wins {floor(round(chance * 1000, 6)) / 10:g}% of the time"] if chance < 1 else []


def marks_prompt(guess: str) -> str:
    return f"Marks for {guess.upper()}: "
