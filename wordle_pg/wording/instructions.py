"""How to play."""

from collections.abc import Sequence

from wordle_pg.input_handler import Command
from wordle_pg.wording import _
from wordle_pg.wording.modes import try_count
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Mark, Row, mark
from wordle_pg.wordle_game.rules import Rules


def goal(rules: Rules) -> str:
    text = target(rules).format(
        length=rules.length, boards=rules.boards, tries=try_count(rules.tries or 0)
    )
    dodging = _("It dodges for as long as the clues allow.")
    return f"{text} {dodging}" if rules.evil else text


def target(rules: Rules) -> str:
    if rules.boards > 1 and rules.tries:
        return _("Guess all {boards} words of {length} letters in {tries}.")
    if rules.boards > 1:
        return _("Guess all {boards} words of {length} letters.")
    if rules.tries:
        return _("Guess the {length}-letter word in {tries}.")
    return _("Guess the {length}-letter word.")


def mark_meanings() -> dict[Mark, str]:
    return {
        CORRECT: _("right letter, right place"),
        PRESENT: _("in the word, but elsewhere"),
        ABSENT: _("not in the word"),
    }


def difficulty_rules() -> dict[Difficulty, str]:
    return {
        Difficulty.NORMAL: _("You may guess any word that the game knows."),
        Difficulty.HARD: _("Hard mode: placed letters stay, and found letters must be used."),
        Difficulty.STRICT: _("Strict mode: every guess must fit every clue so far."),
    }


def command_rule() -> str:
    return _("A full row is always a guess; a leading / always makes a command.")


def command_jobs() -> dict[Command, str]:
    return {
        Command.QUIT: _("Leave; an unfinished game is kept"),
        Command.HELP: _("Show the rules and commands"),
        Command.HARD: _("Start a new game in hard mode"),
        Command.EASY: _("Start a new game in normal mode"),
        Command.STAT: _("Show your statistics"),
        Command.NUMBER: _("Play the answer with that number"),
        Command.NEW: _("Start a new game"),
        Command.DAILY: _("Play today's puzzle, or /daily YYYY-MM-DD"),
        Command.HINT: _("Get a hint; ask again for a bigger one"),
        Command.REVIEW: _("Grade the finished game"),
        Command.DRILL: _("Try your costly turns again"),
        Command.SHARE: _("Share the finished game as emoji"),
        Command.GIVEUP: _("Reveal the word and take a loss"),
        Command.SOLVE: _("Get help with a puzzle played elsewhere"),
        Command.WORDS: _("Play a list of your own words"),
        Command.MISSED: _("Try that list's missed words again"),
        Command.BACK: _("Return to an unfinished game"),
        Command.CHALLENGE: _("Make a code of this game, or /challenge WORD"),
        Command.CODE: _("Play a friend's challenge: /code CODE"),
    }


def command_word_note(entry: str) -> str:
    text = _("{word} is a guess here. The command is /{name}")
    return text.format(word=entry.upper(), name=entry)


def shortcuts(control: str) -> list[tuple[str, str]]:
    return [
        (_("Esc"), _("Close a panel, clear the row, or open the menu")),
        (_("Space"), _("Leave a blank tile to think with")),
        (_("Tab, arrows"), _("Move between controls; Enter or Space presses one")),
        (_("PgUp, PgDn"), _("Scroll a panel or a long board")),
        ("F1, F2, F3", _("Help, hint, statistics")),
        ("F10, F11", _("Menu, full screen")),
        (f"{control}+N, D", _("New game, daily puzzle")),
        (f"{control}+R", _("Review the finished game")),
        (f"{control}+C, V", _("Copy the result, paste a challenge code")),
        (f"{control}+Q", _("Quit and keep the game")),
    ]


def way_to_help(rules: Rules) -> str:
    if rules.length > len("help"):
        return _("Type HELP for more.")
    return _("Type /help for more.")


def challenge_lengths(lengths: Sequence[int]) -> str:
    one, several = (
        _("Type a word of {least} letters."),
        _("Type a word of {least} to {most} letters."),
    )
    return (one if len(lengths) == 1 else several).format(least=lengths[0], most=lengths[-1])


def worked_example() -> tuple[Row, str]:
    """A guess and the answer."""
    # Translators: two common five-letter words without accents. The first, as a guess at the
    # second, must get all three colours.
    guess, answer = _("heart house").split()
    return Row(guess, mark(guess, answer)), answer
