"""A real AT-SPI listener colours a tile in the helper."""

from tests.desktop import playing, until
from tests.gui.test_screen_reader import desktop  # noqa: F401


def test_a_reader_presses_a_tile_and_hears_its_colour_and_the_count(desktop):  # noqa: F811
    display, listener = desktop
    with playing(display, "--word", "nylon") as player:
        until(lambda: "push button: Q" in listener.tree())
        player.type("/solve\nslate")
        until(lambda: "push button: Row 1, 3rd letter: A" in listener.tree())
        listener.tree(press="Row 1, 3rd letter: A")
        said = until(
            lambda: [s for s in listener.heard("said") if "3rd letter: A wrong place" in s]
        )
        assert "words fit" in said[0]
