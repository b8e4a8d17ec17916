from datetime import date

import pytest

from tests.games import game_of, refused_with
from wordle_pg.wording.ending import share_text
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.elsewhere.share_grids import has_grid, read_grid
from wordle_pg.wordle_game.marks import symbols
from wordle_pg.wordle_game.rules import Rules

ROWS = "⬜🟨⬜⬜🟩\n🟩🟩⬜🟨⬜\n🟩🟩🟩🟩🟩"
TIMES = f"Wordle 1,234 3/6\n\n{ROWS}"
QUORDLE = (
    """🙂 Daily Quordle 1346
2️⃣3️⃣
🟥1️⃣
m-w.com/games/quordle/
⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜
🟩🟩🟩🟩🟩 🟨⬜⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

⬜⬜⬜⬜🟨 🟩🟩🟩🟩🟩
"""
    + 8 * "🟩⬜⬜⬜⬜ ⬛⬛⬛⬛⬛\n"
)


def respelled(text, **names):
    squares = {"grey": "⬜", "yellow": "🟨", "green": "🟩"}
    return text.translate({ord(squares[colour]): name for colour, name in names.items()})


def boards(text):
    return [" ".join(map(symbols, board)) for board in read_grid(text, Rules()).boards]


@pytest.mark.parametrize(
    "text",
    [
        TIMES,
        ROWS,
        TIMES.replace("\n", "\r\n"),
        TIMES.replace("\n", "\n\n"),
        TIMES.replace("\n", " "),
        TIMES.replace("\n", ""),
        TIMES.replace("\n", "\n> "),
        f"[12/25/2026, 09:14] Sam: {TIMES}\n\nWordleBot\nSkill 91/99\nLuck 40/99",
        f"{ROWS}\n\nWordleBot\nSkill 91/99\nLuck 40/99",
        f"Wordle 1.234 🎉 3/6\n{ROWS} phew!\n#Wordle https://example.org/1/2",
        "Wordle 1 234 3/6\n⬜🟨⬜⬜🟩 104\n🟩🟩⬜🟨⬜ 3\n🟩🟩🟩🟩🟩",
        respelled(TIMES, grey="⬛\ufe0f", yellow="🟦", green="🟧"),
        respelled(TIMES, grey="🖤", yellow="💛", green="💚"),
        respelled(TIMES, grey="🟦", yellow="🟡", green="🟥"),
        respelled(TIMES, grey="⬜ ", yellow="🟨 ", green="🟩 "),
        respelled(
            TIMES,
            grey=":white_large_square:",
            yellow=":large_yellow_square:",
            green=":large_green_square:",
        ),
        respelled(
            TIMES, grey=":black_large_square: ", yellow=":yellow_square: ", green=":green_square: "
        ),
    ],
)
def test_one_grid_as_games_and_chat_programs_write_it(text):
    assert boards(text) == ["-~--+ ++-~- +++++"]
    assert read_grid(text, Rules()).rules == Rules()


def test_the_heading_and_the_squares_give_the_rules():
    hard = read_grid("Lexi 12 X/8*\n🟩⬜⬜⬜⬜🟨\n🟩🟨⬜⬜⬜⬜", Rules(language="es"))
    assert hard.rules == Rules(6, 8, Difficulty.HARD, language="es")


@pytest.mark.parametrize(
    "text",
    [
        QUORDLE,
        QUORDLE.replace("\n\n", "\n"),
        QUORDLE.replace("\n", " "),
        QUORDLE.partition("quordle/")[2],
        respelled(QUORDLE, grey=":white_large_square:", green=":large_green_square:"),
    ],
)
def test_boards_side_by_side_lose_their_filler(text):
    lost = " ".join(["----~", *8 * ["+----"]])
    assert boards(text) == ["-~--+ +++++", "----- ~---- +++++", lost, "+++++"]
    assert read_grid(text, Rules()).rules == Rules(tries=9, boards=4)


def test_two_boards_on_one_line():
    text = "Daily Dordle 0597 1&2/7 🟩🟩🟩🟩🟩 🟨⬜🟨⬜⬜ ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩 example.org/dordle"
    assert boards(text) == ["+++++", "~-~-- +++++"]


def test_our_own_grid_is_read_back():
    game = game_of("crane", "slate", "crane", day=date(2026, 12, 24))
    assert boards(share_text(game, dark=True, colour_blind=True)) == ["--+-+ +++++"]


@pytest.mark.parametrize(
    "text",
    [
        "Connections\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
        f"{TIMES}\n{TIMES}",
        "⬜🟨⬜⬜🟩\n🟩🟩🟩🟩",
        "Daily Octordle #83\n4️⃣🔟\n🟥🟥",
        "⬜🟨⬜⬜🟩\n" * 100,
        "⬜" * 1_000_000,
    ],
    ids=["another game", "two games", "a short row", "scores only", "too long", "far too long"],
)
def test_what_is_not_one_games_grid_is_refused(text):
    with refused_with("not the grid of one word game"):
        read_grid(text, Rules())


def test_scores_and_ornaments_are_no_grid():
    assert has_grid(TIMES)
    assert not has_grid("Daily Quordle 1346\n🟥🟥\n4️⃣🟥 💚")
