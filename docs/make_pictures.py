"""Film the real game for the README: `python -m docs.make_pictures`. Needs Pillow.

With a folder as its argument, it saves every screen there instead, side by side in each theme.
"""

import os
import sys
import tempfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pygame
from PIL import Image

from tests.games import TODAY, Program
from tests.gui.headless import Headless
from wordle_pg.gui.platform.display import start_display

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
    program.send(replace(program.state.settings, dark=dark))


def demo():
    new_player()
    game = Headless("--word", "globe").resize(*SIZE)
    frames = []
    for word in ("crane", "moist", "globe"):
        for letter in word:
            frames += film(game.type(letter), 0.15)
        frames += film(game.type("\n"), 1.4)
    frames += film(game, 2.2)
    # A viewer that does not animate shows the first frame, so that is the finished board.
    frames = [frames[-1], *frames, *film(game.click("Review").wait_for_solver(), 4)]
    frames[0].save(
        DOCS / "demo.gif", save_all=True, append_images=frames[1:], duration=FRAME * 1000, loop=0
    )


def screens(dark):
    new_player(dark)
    game = Headless("--word", "match").resize(*SIZE).type("salet\nbatch\n").click("Hint").wait(3)
    yield picture(game)
    for route in (
        "",
        "Choose a game…",
        "Past dailies…",
        "Challenges…",
        "Give up…",
        "Hard mode",
        "Settings",
        "Help",
    ):
        yield picture(game.click("Menu", *filter(None, [route])))
        game.click("Close")
    yield picture(game.type("climb\nmatch\n").wait(3))
    yield picture(game.click("Review").wait_for_solver())
    yield picture(game.click("Close", "Statistics", "Show: Daily"))
    yield picture(game.press(pygame.K_PAGEDOWN))
    for mode in ("--boards 4", "--evil"):
        game = Headless(*mode.split(), "--seed", 1).resize(*SIZE)
        yield picture(game.type("salet\ncrony\nhumid\n").wait(3))
    yield picture(game.click("Menu", "Unfinished games…"))


def contact_sheet(pictures, across):
    width, height = SIZE[0] + 8, SIZE[1] + 8
    sheet = Image.new("RGB", (across * width - 8, -(-len(pictures) // across) * height - 8), "grey")
    for number, each in enumerate(pictures):
        sheet.paste(each, (number % across * width, number // across * height))
    return sheet


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_display()
    if sys.argv[1:]:
        for theme in ("light", "dark"):
            contact_sheet(list(screens(theme == "dark")), 6).save(Path(sys.argv[1], f"{theme}.png"))
    else:
        demo()
