"""The conversation of `solve`: the player reports each row, and gets advice for the next."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from wordle_pg.errors import BadInput
from wordle_pg.terminal.bot.advice import OUT_OF_TRIES, every_word_lines, position_lines
from wordle_pg.terminal.lines import Lines
from wordle_pg.terminal.screen import ask, show
from wordle_pg.terminal.streams import printable
from wordle_pg.wording.helper import word_wanted
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game.advice import Advice
from wordle_pg.wordle_game.alphabet import Alphabet, capitals, fold, spells
from wordle_pg.wordle_game.elsewhere.share_grids import has_grid, is_heading, read_grid
from wordle_pg.wordle_game.elsewhere.transcript import Transcript, with_turn, with_words, worded
from wordle_pg.wordle_game.elsewhere.typed_rows import marked_boards, read_marks, read_rows
from wordle_pg.wordle_game.marks import Row
from wordle_pg.wordle_game.refusals import Refused
from wordle_pg.wordle_game.rules import LENGTHS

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


def converse(talk: Talk) -> None:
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
