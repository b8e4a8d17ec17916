"""What `solve` prints and asks: the player reports each row, and gets advice for the next."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor
from textwrap import wrap

from rich.text import Text

from wordle_pg.errors import BadInput
from wordle_pg.terminal import printable
from wordle_pg.terminal.screen import ask, show, wants_plain
from wordle_pg.terminal.tiles import Lines, row_lines
from wordle_pg.wording.helper import held_back_note, word_wanted
from wordle_pg.wording.phrases import board_name, guess_count, words_left_count
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game.alphabet import Alphabet, capitals, fold, spells
from wordle_pg.wordle_game.elsewhere.share_grids import has_grid, is_heading, read_grid
from wordle_pg.wordle_game.elsewhere.transcript import Transcript, with_turn, with_words, worded
from wordle_pg.wordle_game.elsewhere.typed_rows import marked_boards, read_marks, read_rows
from wordle_pg.wordle_game.marks import Clues, Row, is_solved
from wordle_pg.wordle_game.refusals import Refused
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.rules import LENGTHS

MOST_SHOWN = 24
WIDTH = 78
EVERYDAY = "Best everyday word, if the later guesses are everyday words too"
WIDENED = "No word on the answer list fits, so these are accepted words, commonest first."
OUT_OF_TRIES = "The tries are used up."
HOW_TO_SHOW = "To see: --show-held-back, or type reveal."
INSTRUCTIONS = (
    "Play the suggested word in your game, then type the marks that it got.",
    "Use + or g for green, ~ or y for yellow, and - or b for grey.",
    "2 1 0 and pasted squares work too. For another word, type it first: crane -~--+",
    "Or paste a shared grid with its heading, and then type its words.",
    "Commands: undo, list (every word left), reveal (those held back), help, quit.",
)
SEVERAL_BOARDS = "Give marks for each board that is not solved, with commas between: -~--+,-----"
GRID_NOTE = "A shared grid. When it is all here, type its words in order."
LEAVING = ("quit", "exit", "q")
COMMANDS = (*LEAVING, "undo", "u", "list", "reveal", "help", "?")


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


@dataclass(frozen=True)
class Talk:
    """`advice_on` refuses rows that no word fits. `guess` is a word named ahead of its marks.

    `paste` is the lines of a shared grid so far, which arrive one by one.
    """

    advice_on: Callable[[Transcript], Advice]
    alphabet: Alphabet
    plain: bool
    revealing: bool
    copy: Transcript
    earlier: tuple[Transcript, ...] = ()
    guess: str = ""
    paste: str = ""


Spoken = tuple[Talk, Lines]


def answer(talk: Talk) -> None:
    plain = wants_plain(talk.plain)
    show(report(talk.copy, talk.advice_on(talk.copy), plain, talk.revealing), plain)


def converse(talk: Talk) -> None:
    talk = replace(talk, plain=wants_plain(talk.plain))
    lines: Lines = [*instructions(talk), *position(talk)]
    while (line := next_line(talk, lines)) is not None and command_in(line) not in LEAVING:
        talk, lines = reply(talk, line)


def next_line(talk: Talk, lines: Lines) -> str | None:
    show(lines, talk.plain)
    return ask(prompt(talk)) if talk.copy.open_boards else None


def instructions(talk: Talk) -> Lines:
    return [*INSTRUCTIONS, *([SEVERAL_BOARDS] if talk.copy.rules.boards > 1 else [])]


def position(talk: Talk) -> Lines:
    if talk.copy.waiting:
        return []
    return ["", *report(talk.copy, talk.advice_on(talk.copy), talk.plain, talk.revealing)]


def report(copy: Transcript, advice: Advice, plain: bool, revealing: bool) -> Lines:
    is_over = copy.out_of_tries and copy.open_boards and not advice.suggestions
    return [
        *position_lines(copy.clues, advice, plain, revealing),
        *([OUT_OF_TRIES] if is_over else []),
    ]


def prompt(talk: Talk) -> str:
    """None comes between the lines of a paste."""
    if talk.paste or talk.copy.waiting:
        return "" if talk.paste else f"{word_wanted(len(talk.copy.guesses))} "
    guess = next_guess(talk)
    return f"Marks for {capitals(guess)}: " if guess else "If you play on, the word and its marks: "


def next_guess(talk: Talk) -> str:
    return talk.guess or next((each.word for each in talk.advice_on(talk.copy).suggestions), "")


def command_in(line: str) -> str:
    return fold(line).strip().removeprefix("/")


def reply(talk: Talk, line: str) -> Spoken:
    """Whatever is refused leaves all as it was."""
    try:
        return heard(talk, line)
    except BadInput as problem:
        return talk, [printable(explain(problem))]


def heard(talk: Talk, line: str) -> Spoken:
    if command_in(line) in COMMANDS and not fills_waiting_row(talk, line):
        return obeyed(replace(talk, paste=""), command_in(line))
    if talk.paste or is_heading(line):
        return pasting(talk, line)
    return took(talk, fold(line, talk.alphabet).strip())


def fills_waiting_row(talk: Talk, line: str) -> bool:
    return (
        talk.copy.waiting and line.strip().isalpha() and len(line.strip()) == talk.copy.rules.length
    )


def obeyed(talk: Talk, command: str) -> Spoken:
    if command in ("undo", "u"):
        return undone(talk)
    if command in ("list", "reveal"):
        return listed(replace(talk, revealing=talk.revealing or command == "reveal"))
    return talk, instructions(talk)


def undone(talk: Talk) -> Spoken:
    if not talk.earlier:
        return talk, ["There is nothing to undo."]
    after = replace(talk, copy=talk.earlier[-1], earlier=talk.earlier[:-1], guess="")
    return after, position(after)


def listed(talk: Talk) -> Spoken:
    return talk, list(every_word_lines(talk.copy.clues, talk.advice_on(talk.copy), talk.revealing))


def pasting(talk: Talk, line: str) -> Spoken:
    """Scores, links and blank lines belong to the grid. Its first word ends it."""
    if is_heading(line) and (not talk.paste or has_grid(talk.paste)):
        return replace(talk, paste=f"{line}\n"), [GRID_NOTE]
    if (words := words_in(talk, line)) and all(len(word) in LENGTHS for word in words):
        return paste_ended(replace(talk, paste=""), talk.paste, line)
    return replace(talk, paste=f"{talk.paste}{line}\n"), []


def paste_ended(talk: Talk, paste: str, line: str) -> Spoken:
    try:
        copy = worded(read_grid(paste, talk.copy.rules))
    except BadInput as problem:
        return talk, [explain(problem)]
    return reply(replace(talk, copy=copy, earlier=(*talk.earlier, talk.copy), guess=""), line)


def words_in(talk: Talk, line: str) -> list[str]:
    words = re.findall(r"[^\s,]+", fold(line, talk.alphabet))
    return words if all(spells(word, talk.alphabet) for word in words) else []


def took(talk: Talk, entry: str) -> Spoken:
    if talk.copy.waiting:
        return moved(talk, with_words(talk.copy, words_in(talk, entry)))
    if not entry or is_another_word(talk, entry):
        return (replace(talk, guess=entry), []) if entry else (talk, instructions(talk))
    return moved(talk, with_turn(talk.copy, entered_rows(talk, entry)))


def moved(talk: Talk, copy: Transcript) -> Spoken:
    if copy.clash:
        raise Refused(copy.clash)
    after = replace(talk, copy=copy, earlier=(*talk.earlier, talk.copy), guess="")
    return after, position(after)


def is_another_word(talk: Talk, entry: str) -> bool:
    """`crypt` is a word; `gybbz` is marks with a slip of the finger, having one stray at most."""
    letters_only = spells(entry, talk.alphabet) and len(entry) == talk.copy.rules.length
    strays = [letter for letter in entry if not read_marks(letter)]
    return letters_only and (len(strays) > 1 or not set(strays).isdisjoint("aeiou"))


def entered_rows(talk: Talk, entry: str) -> tuple[Row, ...]:
    """Marks alone are those of the word in the prompt."""
    first = re.match(r"[^\W\d_]*", entry)
    named = first and first[0] not in ("", entry) and not read_marks(first[0])
    guess = next_guess(talk)
    return read_rows(entry, talk.alphabet) if named or not guess else marked_boards(guess, entry)
