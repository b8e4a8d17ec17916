"""The words left and the best guesses, as lines of text for `solve`."""

from collections.abc import Iterator, Sequence
from math import floor
from textwrap import wrap

from rich.text import Text

from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.tiles import row_lines
from wordle_pg.wording.helper import held_back_note
from wordle_pg.wording.phrases import board_name, guess_count, words_left_count
from wordle_pg.wordle_game.advice import Advice, Suggestion
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.marks import Clues, is_solved

MOST_SHOWN = 24
WIDTH = 78
EVERYDAY = "Best everyday word, if the later guesses are everyday words too"
WIDENED = "No word on the answer list fits, so these are accepted words, commonest first."
OUT_OF_TRIES = "The tries are used up."
HOW_TO_SHOW = "To see: --show-held-back, or type reveal."


def position_lines(clues: Clues, advice: Advice, plain: bool, revealing: bool) -> Lines:
    """With `revealing`, the words that are held back are named."""
    boards = [board_lines(clues, board, advice, plain, revealing) for board in range(len(clues))]
    solved = [Text(f"Solved in {guess_count(max(map(len, clues)))}.", style="bold")]
    ending = solved if all(map(is_solved, clues)) else suggestion_lines(advice, clues)
    return [*(line for lines in boards for line in lines), *ending]


def board_lines(clues: Clues, board: int, advice: Advice, plain: bool, revealing: bool) -> Lines:
    rows, title = clues[board], board_title(clues, board)
    grid = [line for row in rows for line in row_lines(row, plain)]
    if is_solved(rows) or not rows:
        return [*title, *grid] if rows else [*title, count_line(advice, board)]
    return [*title, *grid, *words_lines(advice, board, MOST_SHOWN, revealing)]


def board_title(clues: Clues, board: int) -> Lines:
    return [Text(board_name(board + 1), style="bold underline")] if len(clues) > 1 else []


def count_line(advice: Advice, board: int) -> Text:
    """It says which list it counts, unless no other accepted word fits."""
    count = words_left_count(len(advice.candidates[board]))
    if advice.also_possible[board]:
        return Text(f"{count} on the answer list", style="bold")
    return Text(f"{count} that can be shown" if advice.held_back[board] else count, style="bold")


def words_lines(advice: Advice, board: int, most: int | None, revealing: bool) -> Lines:
    words, others = advice.candidates[board], advice.also_possible[board]
    widened = [WIDENED] if advice.widened and len(advice.candidates) == 1 else []
    first: Lines = [*widened, count_line(advice, board), *sample_lines(words, most)]
    rest = ["Also possible, commonest first", *sample_lines(others, most)] if others else []
    return [*(first if words else ()), *rest, *held_back_lines(advice.held_back[board], revealing)]


def held_back_lines(words: Sequence[str], revealing: bool) -> list[str]:
    if not words:
        return []
    if revealing:
        return ["These fit too, and may offend", *word_lines(words)]
    return [held_back_note(len(words)), f"  {HOW_TO_SHOW}"]


def sample_lines(words: Sequence[str], most: int | None) -> list[str]:
    more = [f"  and {len(words) - most:,} more"] if most and len(words) > most else []
    return [*word_lines(words[:most]), *more]


def word_lines(words: Sequence[str]) -> list[str]:
    return wrap(capitals(" ".join(words)), WIDTH, initial_indent="  ", subsequent_indent="  ")


def every_word_lines(clues: Clues, advice: Advice, revealing: bool) -> Iterator[Text | str]:
    for board, rows in enumerate(clues):
        if not is_solved(rows):
            yield from board_title(clues, board)
            yield from words_lines(advice, board, None, revealing)


def suggestion_lines(advice: Advice, clues: Clues) -> Lines:
    boards = [board for board, rows in enumerate(clues) if not is_solved(rows)]
    lines = [suggestion_line(each, advice, boards) for each in advice.suggestions]
    heading = Text(suggestion_heading(advice, boards), style="bold")
    return [heading, *lines, *everyday_lines(advice, boards)] if lines else []


def suggestion_heading(advice: Advice, boards: Sequence[int]) -> str:
    if advice.widened:
        return "Best guesses for the commonest of those, and the guesses they take on average"
    which = " for the answer list" if has_strangers(advice, boards) else ""
    return f"Best guesses{which}, and the guesses they take on average"


def has_strangers(advice: Advice, boards: Sequence[int]) -> bool:
    return any(advice.also_possible[board] or advice.held_back[board] for board in boards)


def everyday_lines(advice: Advice, boards: Sequence[int]) -> Lines:
    best = advice.everyday_best
    return [EVERYDAY, suggestion_line(best, advice, boards)] if best else []


def suggestion_line(suggestion: Suggestion, advice: Advice, boards: Sequence[int]) -> Text:
    word, notes = suggestion.word, [proof(suggestion, advice, boards), *chance_note(suggestion)]
    if any(word in advice.candidates[n] or word in advice.also_possible[n] for n in boards):
        notes = [*notes, "could be the answer"]
    figure = f"  {suggestion.expected_guesses:.3f}  "
    return Text.assemble("  ", (capitals(word), "bold"), figure, (", ".join(notes), "dim"))


def proof(suggestion: Suggestion, advice: Advice, boards: Sequence[int]) -> str:
    if not suggestion.proven:
        return "best found"
    if advice.widened:
        return "proven for those"
    return "proven for the answer list" if has_strangers(advice, boards) else "proven"


def chance_note(suggestion: Suggestion) -> list[str]:
    """Rounded down, so that a plan that can lose never shows 100%."""
    chance = suggestion.win_chance
    return [f"wins {floor(round(chance * 1000, 6)) / 10:g}% of the time"] if chance < 1 else []
