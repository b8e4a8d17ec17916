import pytest

from tests.games import refused_with
from wordle_pg.input_handler import (
    Command,
    Order,
    is_command_word_as_guess,
    read_entry,
    with_character,
)
from wordle_pg.wording.instructions import command_word_note


@pytest.mark.parametrize(
    ("text", "length", "expected"),
    [
        ("quit", 5, Order(Command.QUIT)),
        ("  HeLp ", 5, Order(Command.HELP)),
        ("HARD", 8, Order(Command.HARD)),
        ("easy", 6, Order(Command.EASY)),
        ("stat", 5, Order(Command.STAT)),
        ("QUITE", 5, "quite"),
        ("stats", 5, "stats"),
        ("new", 5, "new"),
        ("hint", 5, "hint"),
        ("help", 4, "help"),
        ("/help", 4, Order(Command.HELP)),
        ("/stats", 5, Order(Command.STAT)),
        ("0042", 4, Order(Command.NUMBER, "0042")),
        ("7", 5, Order(Command.NUMBER, "7")),
        ("/7", 5, Order(Command.NUMBER, "7")),
        ("5K2M-9QXD", 5, Order(Command.CODE, "5k2m-9qxd")),
        ("/code 5k2m 9qxd", 5, Order(Command.CODE, "5k2m 9qxd")),
        ("/DAILY  2024-03-15", 5, Order(Command.DAILY, "2024-03-15")),
        ("Crêpe", 5, "crepe"),
        ("", 5, ""),
    ],
)
def test_entries_during_a_game(text, length, expected):
    assert read_entry(text, length, over=False) == expected


@pytest.mark.parametrize("name", ["new", "daily", "hint", "review", "share", "giveup", "back"])
def test_slash_commands(name):
    assert read_entry(f"/{name}", 5, over=False) == Order(Command[name.upper()])


def test_after_the_end_commands_work_at_once_and_enter_deals():
    assert read_entry("help", 4, over=True) == Order(Command.HELP)
    assert read_entry("", 5, over=True) == Order(Command.NEW)
    with refused_with(r"^The game is over\. Press Enter for the next one$"):
        read_entry("crane", 5, over=True)


def test_an_unknown_command_is_named():
    with refused_with(r"^There is no command /x{20}\. Try /help$"):
        read_entry("/" + "x" * 10_000, 5, over=False)
    with refused_with("no command /"):
        read_entry("/", 5, over=False)


@pytest.mark.parametrize(
    ("entry", "character", "over", "expected"),
    [
        ("cran", "e", False, "crane"),
        ("", "a", False, "a"),
        ("", "z", False, "z"),
        ("crane", "s", False, "crane"),
        ("", " ", False, "_"),
        ("cr", "4", False, "cr"),
        ("cr", "{", False, "cr"),
        ("", "/", False, "/"),
        ("/giveu", "p", False, "/giveup"),
        ("/code", " ", False, "/code "),
        ("00421", "7", False, "004217"),
        ("crane", "s", True, "cranes"),
        ("", " ", True, ""),
        ("1" * 110, "1", False, "1" * 110),
    ],
)
def test_typing_one_character(entry, character, over, expected):
    assert with_character(entry, character, 5, over) == expected


def test_a_command_word_that_fills_the_row_is_explained():
    assert is_command_word_as_guess("help", 4)
    assert not is_command_word_as_guess("help", 5)
    assert command_word_note("help") == "HELP is a guess here. The command is /help"
