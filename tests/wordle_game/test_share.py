from dataclasses import replace
from datetime import date

from tests.games import MISSES, game_of
from wordle_pg.wording.share import share_text
from wordle_pg.wordle_game.challenge import challenge_code
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import give_up

DAY = date(2026, 12, 25)


def test_a_daily_in_each_palette():
    game = game_of("roots", "robot", "roots", day=DAY, difficulty=Difficulty.HARD)
    assert share_text(game) == "Wordle PG 2015 2/6*\n\n🟩🟩⬜🟨🟨\n🟩🟩🟩🟩🟩"
    assert share_text(game, dark=True).splitlines()[2] == "🟩🟩⬛🟨🟨"
    assert share_text(game, colour_blind=True).splitlines()[2] == "🟧🟧⬜🟦🟦"


def test_a_loss_with_hints_shows_its_code():
    game = replace(game_of("crane", *MISSES), hints=(1, 1))
    assert (
        share_text(game).splitlines()[0] == f"Wordle PG {challenge_code(game.puzzle)} X/6 (2 hints)"
    )


def test_the_headline_names_unusual_rules():
    game = game_of("pool", tries=None, evil=True, difficulty=Difficulty.STRICT)
    assert share_text(give_up(replace(game, hints=(0,)))).endswith(
        " X/∞** (evil, 4 letters, 1 hint)"
    )


def test_boards_stand_in_pairs():
    game = game_of("pool loop moon soon", "pool", "loop", day=DAY, tries=8)
    assert share_text(give_up(game)).split("\n\n") == [
        "Wordle PG 2015 X/8 (4 letters, 4 boards)",
        "🟩🟩🟩🟩 🟨🟩🟩🟨\n▫️▫️▫️▫️ 🟩🟩🟩🟩",
        "⬜🟩🟩⬜ ⬜🟩🟩⬜\n⬜🟩🟩⬜ ⬜🟩🟩⬜",
    ]
