"""The helper in the window: by mouse alone, by keyboard alone, and as a screen reader meets it."""

import re
from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import TODAY
from tests.gui.test_layout import check_layout, sizes
from tests.wordle_game.test_share_grids import QUORDLE, TIMES
from wordle_pg.app.messages import Backspace, Enter, Listed, OpenedAside, Pasted, Solved, Typed
from wordle_pg.app.screens.game import GameScreen
from wordle_pg.app.screens.helper import Asking, ChoosingRules, HelperScreen, helper_for
from wordle_pg.app.state import State
from wordle_pg.app.update import update
from wordle_pg.gui.platform.screen_reader import items
from wordle_pg.gui.view import news
from wordle_pg.input_handler import Command, Order
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.game import Game, Puzzle
from wordle_pg.wordle_game.marks import ABSENT, CORRECT
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.rules import BOARD_COUNTS, LENGTHS, Rules

ASIDES = [None, ChoosingRules(), Asking(), Asking(words=True, revealing=True)]


@pytest.fixture
def window(headless):
    return headless("--word", "nylon").type("/solve\n")


def readable(window):
    return " | ".join(item.label for item in items(window.session.scene()))


def test_by_mouse_alone_from_the_first_row_to_the_review(window):
    window.click(*"slate", "tile 0 0 2", "tile 0 0 2", *"crony")
    window.click("tile 1 0 2", "tile 1 0 3", "tile 1 0 3")
    assert "5 words fit. 1 of them is likely." in window.texts()
    window.click("Advice").wait_for_solver().click("Show me the words")
    assert any(text.startswith("GUANO") for text in window.texts())
    window.click("guess piano", *5 * ["backspace"], *"guano", "Review")
    assert window.screen.game.guesses == ("slate", "crony", "guano")


def marks(window, row):
    return [tile.mark for tile in window.row(row)]


def test_a_row_without_colours_has_only_those_that_are_certain(window):
    assert marks(window.type("slate"), 1) == [None] * 5
    assert window.key("s").marks == (None,)
    assert marks(window.type("33"), 1) == [ABSENT, ABSENT, CORRECT, ABSENT, ABSENT]
    assert marks(window.type("brain"), 2) == [None, None, CORRECT, None, None]


def test_advice_waits_for_the_colours_which_may_all_be_grey(window):
    assert "Row 1 has no colours yet." in window.type("slate").click("Advice").texts()
    assert marks(window.click("Its blank tiles were all grey"), 1) == [ABSENT] * 5
    assert window.wait_for_solver().control("Show me the words")


def test_the_hint_leads_to_the_guess_and_a_test_word_is_not_called_unlikely(window):
    window.type("slate--~~-match-++++").click("Advice").wait_for_solver()
    hint = next(text for text in window.texts() if text.endswith(".") and "test" in text)
    best = window.click("Show me the words").screen.advice.suggestions[0].word
    assert set() < set(re.findall(r"\b[A-Z]\b", hint)) <= set(best.upper())
    assert "It cannot be the answer" in readable(window)
    assert "unlikely" not in readable(window)


def test_a_word_that_we_lack_is_queried(window):
    assert "ZZZZQ is not in our word list. Is it spelled right?" in window.type("zzzzq").texts()


def test_the_language_offered_is_a_click_away_and_its_words_have_their_accents(window):
    window.type("caido++++-")
    assert "These words fit another language better: Español." in window.texts()
    window.click("Español", "Advice").wait_for_solver().click("Show me the words")
    assert "CAÍDA" in readable(window)
    assert "CAIDA" not in readable(window)


def test_by_keyboard_alone_an_earlier_row_is_recoloured(window):
    window.type("slate\ncrony344")
    while window.session.ui.focus != "tile 1 0 2":
        window.press(pygame.K_TAB)
    window.press(pygame.K_UP, pygame.K_RETURN).type(" ")
    assert "Row 1, 3rd letter: A correct" in readable(window)
    assert "5 words fit. 1 of them is likely." in window.texts()


def test_the_enter_after_a_winning_word_opens_the_review_at_once(window):
    assert window.type("slate--+--guano+++++\n").screen.game.answers == ("guano",)


def test_no_word_shows_until_it_is_asked_for(window):
    window.type("slate33crony344")
    for _step in ("the board", "the hint"):
        assert "PIANO" not in readable(window) and "GUANO" not in readable(window)
        window.press(pygame.K_F2).wait_for_solver()
    assert readable(window).index("PIANO") < readable(window).index("GUANO")


def test_a_word_that_is_held_back_needs_one_more_click(window):
    window.type("queen++++-").click("Advice").wait_for_solver().click("Show me the words")
    assert "1 word that fits is held back" in readable(window)
    assert "QUEER" not in readable(window)
    assert "QUEER" in readable(window.click("revealing"))


def test_a_screen_reader_hears_each_colour_and_what_follows_from_it(window):
    def heard(keys):
        before = window.type(keys[:-1]).state
        return news(before, window.type(keys[-1]).state, [])

    assert heard("sl") == ["L"]
    assert heard("ate")[0] == "S, L, A, T, E"
    assert heard("33crony344") == [
        "Row 2, 4th letter: N correct",
        "5 words fit. 1 of them is likely.",
    ]
    assert heard("cloud1")[-1] == "Rows 2 and 3 (CRONY, CLOUD) disagree about C."


def opened(rules):
    words = built_in(rules.length, rules.language)
    game = Game(Puzzle(Rules(), built_in(5), (("nylon",),)))
    return State(GameScreen(game), TODAY, visits=(replace(helper_for(rules), words=words),))


def moves(words):
    return st.one_of(
        st.sampled_from(words.answers[:9]).map(Typed),
        st.text("128 -~+", min_size=1, max_size=12).map(Typed),
        st.sampled_from([Typed("+" * words.length), Typed("ab"), Backspace(), Enter()]),
        st.sampled_from([Pasted(TIMES), Pasted(QUORDLE), Order(Command.REVIEW)]),
    )


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.sampled_from(LENGTHS), st.sampled_from(BOARD_COUNTS), sizes, st.data())
def test_nothing_breaks_clips_or_overlaps_whatever_is_entered(length, boards, size, data):
    state = opened(Rules(length, boards=boards))
    for move in data.draw(st.lists(moves(state.screen.words), max_size=16)):
        after, _effects = update(state, move)
        if isinstance(after.screen, HelperScreen):
            after, _effects = update(after, Listed(built_in(after.screen.copy.rules.length)))
            news(state, after, [])
            state = after
    fits = tuple(state.screen.words.answers[:9] for _rows in state.screen.copy.clues)
    advice = Advice(fits, (Suggestion(state.screen.words.answers[9], 2, True),))
    for aside in (None, data.draw(st.sampled_from(ASIDES))):
        shown, _effects = update(state, OpenedAside(aside))
        if job := shown.screen.job:
            shown, _effects = update(shown, Solved(job, advice))
        check_layout(shown, size)
