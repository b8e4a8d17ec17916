import pygame
import pytest

from tests.gui.headless import Headless
from tests.gui.test_layout import check_layout
from wordle_pg.app.messages import Pasted

pytestmark = pytest.mark.usefixtures("headless")
SHEET = (
    "Word\tMeaning\tFinnish\ncat\ta small pet\tkissa\ntable\tfor meals\tpöytä\nice cream\tcold\tx"
)
SIZES = [(320, 480), (520, 720), (1100, 700)]


def at_own_words():
    return Headless("--word", "crane").click("menu", "words")


def pasted(window, text):
    window.session.act(Pasted(text))
    return window.wait(0)


def test_a_typed_list_is_named_played_and_followed_to_its_end():
    window = at_own_words().type("cat, Dog\n").click("Next").type("Two pets\n")
    assert "Two pets · 0 of 2 played" in " ".join(window.texts())
    (missed,) = window.game.answers
    window.type("/giveup\n").wait(5).click("Next word")
    window.type(f"{window.game.answers[0]}\n").wait(5)
    assert "Two pets · 2 of 2 played" in " ".join(window.texts())
    assert window.click("missed").game.answers == (missed,)


def test_a_dropped_file_is_read_in_another_way_and_its_letters_get_keys(tmp_path):
    (tmp_path / "week.csv").write_text(SHEET, encoding="utf-16")
    window = Headless("--word", "crane")
    window.post(pygame.DROPFILE, file=str(tmp_path / "week.csv"))
    assert "Skipped as more than one word: ice cream" in window.wait(0).texts()
    window.click("column Finnish", "Keep accents", "Save and play")
    assert window.screen.course.own.words == ("kissa", "pöytä")
    assert window.click("ö", "ä").screen.entry == "öä"


def test_removing_a_list_asks_first():
    window = pasted(at_own_words(), SHEET).type("Pets\n").click("menu", "words")
    assert len(window.click("Remove…: Pets", "Keep it: Pets").screen.courses) == 1
    assert window.click("Remove…: Pets", "Remove it for good: Pets").screen.courses == ()


@pytest.mark.parametrize(
    "text",
    [SHEET, "\x00\x1b[2J" + "w" * 900, "\n".join(f"word{c}\t{'long ' * 60}" for c in "abc")],
    ids=len,
)
def test_every_page_fits_every_window(text):
    window = at_own_words()
    states = [window.state, pasted(window, text).state, window.press(pygame.K_ESCAPE).state]
    window.click("Next").type("W" * 50)
    states += [window.state, window.type("\n").state]
    if window.screen.name == "game":
        states += [window.type("/giveup\n").wait(5).state, window.type("/words\n").state]
    for state in states:
        for size in SIZES:
            check_layout(state, size)
