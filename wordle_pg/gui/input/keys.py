"""From keyboard events to actions: letters come from TEXTINPUT, all else from KEYDOWN."""

import sys
from enum import Enum
from typing import NamedTuple

import pygame
from pygame.event import Event

from wordle_pg.app.messages import Opened, Pressed, Typed
from wordle_pg.app.panels import Page
from wordle_pg.gui.scene.sprites import Action, Desktop
from wordle_pg.input_handler import Command, Order
from wordle_pg.wordle_game.alphabet import fold


class Move(Enum):
    """A move of the focus or of the scrolling; the arrows hold their direction."""

    NEXT = "next"
    PREVIOUS = "previous"
    PAGE_UP = "page up"
    PAGE_DOWN = "page down"
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


class Keyboard(NamedTuple):
    """The keys that are down, and the last one pressed, which the text that follows belongs to."""

    held: frozenset[int] = frozenset()
    scancode: int = 0
    modifiers: int = 0


PLAIN: dict[int, Action | Move] = {
    pygame.K_RETURN: Pressed.ENTER,
    pygame.K_KP_ENTER: Pressed.ENTER,
    pygame.K_BACKSPACE: Pressed.BACKSPACE,
    pygame.K_DELETE: Pressed.BACKSPACE,
    pygame.K_ESCAPE: Pressed.ESCAPE,
    pygame.K_TAB: Move.NEXT,
    pygame.K_UP: Move.UP,
    pygame.K_DOWN: Move.DOWN,
    pygame.K_LEFT: Move.LEFT,
    pygame.K_RIGHT: Move.RIGHT,
    pygame.K_PAGEUP: Move.PAGE_UP,
    pygame.K_PAGEDOWN: Move.PAGE_DOWN,
    pygame.K_F1: Order(Command.HELP),
    pygame.K_F2: Order(Command.HINT),
    pygame.K_F3: Order(Command.STAT),
    pygame.K_F10: Opened(Page.MENU),
    pygame.K_F11: Desktop.FULL_SCREEN,
}
WITH_CONTROL: dict[str, Action] = {
    "n": Order(Command.NEW),
    "d": Order(Command.DAILY),
    "r": Order(Command.REVIEW),
    "c": Order(Command.SHARE),
    "v": Desktop.PASTE,
    "q": Order(Command.QUIT),
}
CONTROL = "Cmd" if sys.platform == "darwin" else "Ctrl"


def read_key(keyboard: Keyboard, event: Event) -> tuple[Keyboard, Action | Move | None]:
    if event.type == pygame.TEXTINPUT:
        return keyboard, None if is_shortcut(keyboard.modifiers) else typed(keyboard, event.text)
    if event.type == pygame.KEYUP:
        return Keyboard(keyboard.held - {event.key}, keyboard.scancode, event.mod), None
    action = pressed(event)
    # A held Enter must not run through games, nor a held shortcut through hints.
    repeats = action is Pressed.BACKSPACE or isinstance(action, Move)
    fresh = repeats or event.key not in keyboard.held
    return Keyboard(
        keyboard.held | {event.key}, event.scancode, event.mod
    ), action if fresh else None


def pressed(event: Event) -> Action | Move | None:
    if is_shortcut(event.mod):
        letter = chr(event.key) if 0 <= event.key < 128 else letter_at(event.scancode)
        return None if event.mod & pygame.KMOD_ALT else WITH_CONTROL.get(letter)
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Move.PREVIOUS
    return PLAIN.get(event.key)


def typed(keyboard: Keyboard, text: str) -> Typed:
    """A letter of another alphabet stands for the Latin one at that key's place."""
    is_foreign = text.isalpha() and not fold(text).isascii()
    return Typed(letter_at(keyboard.scancode) if is_foreign else text)


def letter_at(scancode: int) -> str:
    is_letter = pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z
    return chr(ord("a") + scancode - pygame.KSCAN_A) if is_letter else ""


def is_shortcut(modifiers: int) -> bool:
    """Windows reports AltGr, which types letters, as left Ctrl with right Alt."""
    alt_gr = pygame.KMOD_LCTRL | pygame.KMOD_RALT
    held = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI)
    return held not in (0, alt_gr)
