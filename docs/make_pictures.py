"""Film the real game for the README: `python -m docs.make_pictures`. Needs Pillow.

With a folder as its argument, it saves every screen there instead, in each theme and size.
"""

import os
import sys
import tempfile
from datetime import timedelta
from itertools import product
from pathlib import Path

import pygame
from PIL import Image

from tests.games import TODAY, Program
from tests.gui.headless import Headless
from wordle_pg.gui.platform.window import start_display

DOCS = Path(__file__).parent
FRAME = 0.05
SIZE = (520, 720)
SCRATCH = tempfile.TemporaryDirectory()


def picture(game):
    surface = game.session.window.surface()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def film(game, seconds):
    return [picture(game.wait(FRAME)) for _ in range(round(seconds / FRAME))]


def new_player(dark=False):
    """Someone who has played for a few weeks."""
    os.environ["WORDLE_PG_HOME"] = tempfile.mkdtemp(dir=SCRATCH.name)
    for days in range(20, 0, -1):
        program = Program("--daily", today=TODAY - timedelta(days))
        program.enter(*["salet", "crony", "humid", "whelp"][: 1 + (days * 7 % 5 + days // 7) % 4])
        program.enter("/giveup") if days in (6, 17) else program.win()
    program.choose(dark=dark)


def demo():
    new_player()
    game = Headless("--word", "shout").resize(*SIZE)
    frames = []
    for word in ("raise", "mount", "spout", "shout"):
        for letter in word:
            frames += film(game.type(letter), 0.15)
        frames += film(game.type("\n"), 1.4)
    frames += film(game, 2.2)
    review = film(game.click("review").wait_for_solver(), 6)
    # A viewer that does not animate shows the first frame, so that is the review.
    frames = [*review[:60], *frames, *review[60:]]
    frames[0].save(
        DOCS / "demo.gif", save_all=True, append_images=frames[1:], duration=FRAME * 1000, loop=0
    )


def screens(dark, size):
    new_player(dark)
    game = Headless("--word", "match").resize(*size).type("salet\nbatch\n").click("Hint").wait(3)
    yield picture(game)
    for route in ("", "choose", "calendar", "challenges", "give up", "hard", "settings"):
        yield picture(game.click("menu", *filter(None, [route])))
        game.click("close")
    yield picture(game.click("help"))
    yield picture(game.click("close").type("catch\nmatch\n").wait(3))
    yield picture(game.click("review").wait_for_solver())
    yield picture(game.click("close", "statistics", "Show: Daily"))
    yield picture(game.click("close").type("/drill\n").wait_for_solver())
    yield picture(game.type("hatch\n").wait_for_solver())
    yield picture(
        game.click("close", "back").type("/solve\ncrane13").click("advice").wait_for_solver()
    )
    for mode in ("--boards 4", "--boards 8", "--evil"):
        game = Headless(*mode.split(), "--seed", 1).resize(*size)
        yield picture(game.type("salet\ncrony\nhumid\n").wait(3))
    yield picture(game.click("menu", "unfinished"))
    yield picture(game.click("close", "menu", "words").type("cat - a pet\nhorse - a steed").wait(3))


def contact_sheet(pictures):
    width, height = pictures[0].width + 8, pictures[0].height + 8
    across = 2700 // width
    sheet = Image.new("RGB", (across * width - 8, -(-len(pictures) // across) * height - 8), "grey")
    for number, each in enumerate(pictures):
        sheet.paste(each, (number % across * width, number // across * height))
    return sheet


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_display()
    if sys.argv[1:]:
        for theme, size in product(("light", "dark"), ((320, 480), SIZE, (1100, 720))):
            sheet = contact_sheet(list(screens(theme == "dark", size)))
            Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
            sheet.save(Path(sys.argv[1], f"{theme}-{size[0]}.png"))
    else:
        demo()
