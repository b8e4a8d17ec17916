"""The review, drills, several boards and the first launch, as the window shows them."""

import pytest

from tests.gui.test_layout import check_layout
from wordle_pg.gui.scene.sprites import Tile, Toast
from wordle_pg.storage.word_lists import languages

TRAPPED = "stare\nspout\nsnout\nshout\n"


@pytest.fixture
def reviewed(headless):
    return headless("--word", "shout").type(TRAPPED).wait(5).click("review").wait_for_solver()


def test_the_review_opens_with_its_lesson_and_a_group_opens_its_words(reviewed):
    texts = reviewed.texts()
    assert texts[texts.index("Review") + 1] == "SPOUT is the guess to learn from."
    assert not any("cost" in text or "proven" in text for text in texts)
    opened = set(reviewed.click("lesson spout 0").texts()) - set(texts)
    assert opened == {"SHIFT, SIGHT, SWIFT"}


def test_par_and_proof_are_under_the_details(reviewed):
    texts = reviewed.resize(520, 1400).click("details").texts()
    assert "Par" in texts
    assert any(text.startswith("SPOUT: cost ") and "(proven)" in text for text in texts)


def test_in_a_wide_window_the_review_stands_beside_a_board_that_still_works(reviewed):
    scene = reviewed.resize(1100, 720).session.scene()
    assert reviewed.row(1)[-1].rect.right < scene.dialog.card.x
    assert reviewed.type("/s").screen.aside is not None
    assert not reviewed.click("new").game.over


def test_in_a_narrow_window_the_review_makes_way_for_typing(reviewed):
    assert (reviewed.type("/s").screen.aside, reviewed.screen.entry) == (None, "/s")


def test_a_drill_by_mouse(reviewed):
    drill = reviewed.click("practise").wait_for_solver()
    drill.click(*"fuzzy", "Enter").wait_for_solver()
    assert "You can do better than FUZZY." in drill.texts()
    for size in ((320, 480), (1100, 720)):
        check_layout(drill.state, size)
    first = drill.click("answer").screen.board_view.id
    assert any(text.startswith("The best guess is ") for text in drill.texts())
    assert drill.click("next").screen.board_view.id != first
    assert drill.click("back").screen.game.over


def test_known_letters_show_faintly_until_they_are_typed_over(headless):
    game = headless("--boards", 4, "--seed", 3).type("slate\nabout\n").wait(5).type("xy")
    row = [(tile.letter, tile.faint) for tile in game.sprites(Tile) if tile.row == "Board 1, row 3"]
    assert row == [("x", False), ("y", False), ("o", True), ("", False), ("t", True)]


def test_neither_a_hint_nor_a_message_covers_a_row(headless):
    game = headless("--word", "crane").resize(320, 480).type("slate\n").wait(2)
    game.click("Hint", "Hint", "Hint").wait_for_solver().type("/challenge r2d2\n")
    check_layout(game.state, (320, 480))
    assert game.sprites(Toast)[0].rect.y > game.row(6)[0].rect.bottom


def test_a_newcomer_is_offered_the_systems_language(headless, monkeypatch):
    assert headless().control("language") is None
    monkeypatch.setenv("LANGUAGE", "es_MX")
    game = headless("--daily").click("Español?")
    assert (game.game.rules.language, game.game.puzzle.day) == ("es", game.state.today)
    assert game.key("ñ")
    assert game.control("menu").name == "Menú"


def test_someone_who_has_played_is_not(headless, monkeypatch):
    headless("--word", "crane").type("crane\n")
    monkeypatch.setenv("LANGUAGE", "es")
    game = headless()
    assert (game.control("language"), game.game.rules.language) == (None, "en")


def test_spanish_words_with_english_menus(headless):
    game = headless().click("menu", "settings", "language es")
    assert (game.game.rules.language, game.control("menu").name) == ("es", "Menu")


@pytest.mark.parametrize("code", [each.code for each in languages()[1:]])
def test_nothing_clips_in_the_smallest_window_in_any_language(headless, code):
    game = headless("--language", code, "--number", 0).resize(320, 480)
    words, states = game.game.puzzle.words.answers, [game.state]
    states.append(game.type(f"{words[1]}\n/hint\n/hint\n/hint\n").wait_for_solver().state)
    for page in ("", "choose", "calendar", "challenges", "give up", "hard", "settings"):
        states.append(game.click("menu", *filter(None, [page])).state)
        game.click("close")
    states.append(game.type(f"{words[2]}\n{words[0]}\n").wait(5).state)
    for command in ("/help", "/stat", "/review", "/drill", "/solve", "/words"):
        states.append(game.type(f"{command}\n").wait_for_solver().state)
    for state in states:
        check_layout(state, (320, 480))
