"""The real loop, update, view and paint, with events posted and a clock that the test turns."""

import pygame
from pygame.event import Event

from tests.games import Program
from wordle_pg.gui.input.controls import named
from wordle_pg.gui.loop import step
from wordle_pg.gui.platform.display import open_window
from wordle_pg.gui.scene.sprites import Key, Text, Tile
from wordle_pg.gui.scene.ui import Moment
from wordle_pg.gui.session import Session


class Headless:
    def __init__(self, *arguments):
        self.program = Program(*arguments)
        runtime, state = self.program.runtime, self.program.state
        self.now = 1000.0
        self.session = Session(runtime, open_window(state.settings), state, Moment(self.now, 3600))
        pygame.event.clear()
        self.wait(0)

    @property
    def state(self):
        return self.session.state

    def wait(self, seconds):
        self.now += seconds
        step(self.session, self.now)
        return self

    def post(self, kind, **fields):
        pygame.event.post(Event(kind, **fields))

    def down(self, key, mod=0, text="", scancode=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        return self.wait(0)

    def up(self, key):
        self.post(pygame.KEYUP, key=key, mod=0, scancode=0)
        return self.wait(0)

    def press(self, *keys, **details):
        for key in keys:
            self.down(key, **details).up(key)
        return self

    def type(self, text):
        for c in text:
            self.press(pygame.K_RETURN) if c == "\n" else self.press(ord(c), text=c)
        return self

    def click_at(self, x, y):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=(round(x), round(y)), button=1)
        return self.wait(0)

    def click(self, *names):
        for name in names:
            scene = self.session.scene()
            self.click_at(*(n * scene.scale for n in named(scene, name).rect.centre))
        return self

    def resize(self, width, height):
        self.session.window.window.size = (width, height)
        return self.wait(0)

    def sprites(self, kind):
        layers = self.session.scene().layers
        return [sprite for layer in layers for sprite in layer.sprites if isinstance(sprite, kind)]

    def texts(self):
        return [" ".join(text.lines) for text in self.sprites(Text)]

    def row(self, number):
        return [tile for tile in self.sprites(Tile) if tile.row == f"Row {number}"]

    def key(self, name):
        return next((key for key in self.sprites(Key) if key.id == name), None)
