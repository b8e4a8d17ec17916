"""`solve`: help with a puzzle played elsewhere. Rich is imported only to show something."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache

from wordle_pg import coach
from wordle_pg.cli.options import chosen_rules, chosen_words
from wordle_pg.errors import BadInput
from wordle_pg.wording.refusals import explain
from wordle_pg.wordle_game.advice import Advice
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.marks import Row, Rows, fits, is_solved
from wordle_pg.wordle_game.rules import LENGTHS, Rules
from wordle_pg.wordle_game.typed_rows import marked, read_marks, read_row, why_no_word

Adviser = Callable[[Rows], Advice]


def run(args: Namespace) -> int:
    rows = tuple(map(read_row, args.rows))
    rules = chosen_rules(args, length_of([row.guess for row in rows]) or length_of([args.opener]))
    words = chosen_words(args, rules.length)
    once = bool(rows or args.json)
    # A single answer may as well be a thorough one; in a conversation it should be instant.
    think = coach.LONG_ADVICE if once and args.think is None else args.think

    @cache
    def advice_on(rows: Rows) -> Advice:
        if is_solved(rows) and all(fits(rows[-1].guess, row) for row in rows):
            return Advice(((rows[-1].guess,),), ())
        advice = coach.advise(
            words, rules, [rows], think, strategy=args.strategy, opener=args.opener
        )
        if not advice.candidates[0]:
            raise why_no_word(rows)
        return advice

    if args.json:
        print(json.dumps(as_json(advice_on(rows))))
    elif once:
        present(rows, advice_on(rows), rules, args.plain)
    else:
        converse(advice_on, rules, args.plain)
    return 0


def length_of(guesses: Sequence[str | None]) -> int | None:
    lengths = {len(guess) for guess in guesses if guess}
    if len(lengths) > 1 or not lengths <= set(LENGTHS):
        raise BadInput("The guesses must all have the same length, from 4 to 8 letters.")
    return min(lengths, default=None)


def as_json(advice: Advice) -> dict[str, object]:
    return {
        "candidates": advice.candidates[0],
        "suggestions": list(map(asdict, advice.suggestions)),
        "widened": advice.widened,
    }


def present(rows: Rows, advice: Advice, rules: Rules, plain: bool) -> None:
    from wordle_pg.terminal.advice import position_lines
    from wordle_pg.terminal.screen import show, wants_plain

    show(position_lines(rows, advice, rules.tries, wants_plain(plain)), wants_plain(plain))


def converse(advice_on: Adviser, rules: Rules, plain: bool) -> None:
    from wordle_pg.terminal.advice import INSTRUCTIONS

    advice_on(())  # A bad opener is refused before anything is shown.
    print(*INSTRUCTIONS, sep="\n")
    rows: Rows | None = ()
    while rows is not None:
        print()
        present(rows, advice_on(rows), rules, plain)
        rows = None if is_solved(rows) else next_rows(rows, advice_on)


def next_rows(rows: Rows, advice_on: Adviser) -> Rows | None:
    """Ask until an entry leads to another position. None means that the player has left."""
    from wordle_pg.terminal.advice import INSTRUCTIONS, marks_prompt, word_lines
    from wordle_pg.terminal.screen import ask
    from wordle_pg.terminal.streams import printable

    guess = advice_on(rows).suggestions[0].word
    while (line := ask(marks_prompt(guess))) is not None:
        entry = fold(line).strip()
        command = entry.removeprefix("/")
        if command in ("quit", "exit", "q"):
            break
        if command in ("undo", "u") and rows:
            return rows[:-1]
        if command in ("undo", "u"):
            print("There is nothing to undo.")
        elif command == "list":
            print(*word_lines(advice_on(rows).candidates[0]), sep="\n")
        elif command in ("help", "?", ""):
            print(*INSTRUCTIONS, sep="\n")
        elif is_another_word(entry, guess):
            guess = entry
        else:
            try:
                advice_on(longer := (*rows, entered_row(entry, guess)))
                return longer
            except BadInput as problem:
                print(printable(explain(problem)))
    return None


def is_another_word(entry: str, guess: str) -> bool:
    """`crypt` is a word; `gybbz` is marks with a slip of the finger, having one stray at most."""
    letters_only = entry.isascii() and entry.isalpha() and len(entry) == len(guess)
    strays = [letter for letter in entry if not read_marks(letter)]
    return letters_only and (len(strays) > 1 or not set(strays).isdisjoint("aeiou"))


def entered_row(entry: str, guess: str) -> Row:
    """Marks alone are those of `guess`."""
    named = entry[:1].isalpha() and not read_marks(entry) and any(sign in entry for sign in "=: ")
    row = read_row(entry) if named else marked(guess, entry)
    if len(row.guess) != len(guess):
        raise BadInput(f"{row.guess.upper()} is not a word of {len(guess)} letters.")
    return row
