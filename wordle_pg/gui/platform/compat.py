"""The window and the clipboard: all that differs between pygame-ce and classic pygame."""

import os
import sys
from contextlib import suppress
from typing import Any

import pygame

# An older pygame-ce, without `Window.handle`, is treated as classic.
IS_CE = hasattr(getattr(pygame, "Window", None), "handle")
TEXT = "text/plain;charset=utf-8"
# On Windows classic pygame takes that type for the system's own, which is UTF-16 ended by a NUL.
ENCODING, END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")
Size = tuple[int, int]
# Left, top, right and bottom, on the screen.
Bounds = tuple[int, int, int, int]


def ask_for_sharp_pixels() -> None:
    """Before the display starts. Classic pygame cannot use the extra pixels."""
    if IS_CE:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if IS_CE and os.environ.get("WAYLAND_DISPLAY") and has_libdecor():
        # SDL would take XWayland first, which the desktop scales up and blurs.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")


def has_libdecor() -> bool:
    """Without it, a Wayland window on GNOME has no title bar to move or close it by."""
    try:
        from ctypes import CDLL

        return bool(CDLL("libdecor-0.so.0"))
    except (ImportError, OSError):
        return False


class SharpWindow:
    """pygame-ce's window, which is sharp on HiDPI screens. It opens hidden."""

    def __init__(self, title: str, size: Size, smallest: Size, icon: pygame.Surface) -> None:
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True, hidden=True)
        self.window.minimum_size = smallest
        self.window.set_icon(icon)

    def show(self) -> None:
        self.window.show()

    def size(self) -> Size:
        return self.window.size

    def box(self) -> Bounds | None:
        (x, y), (width, height) = self.window.position, self.window.size
        return x, y, x + width, y + height

    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def present(self) -> None:
        self.window.flip()

    def set_full_screen(self, on: bool) -> None:
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def handle(self) -> Any:
        return self.window.handle

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def paste(self) -> str:
        with suppress(pygame.error, UnicodeError):
            return pygame.scrap.get_text()
        return ""


class ClassicWindow:
    def __init__(self, title: str, size: Size, smallest: Size, icon: pygame.Surface) -> None:
        pygame.display.set_caption(title)
        pygame.display.set_icon(icon)
        pygame.display.set_mode(size, pygame.RESIZABLE | pygame.HIDDEN)
        self.windowed = size

    def show(self) -> None:
        pygame.display.set_mode(self.windowed, pygame.RESIZABLE | pygame.SHOWN)

    def size(self) -> Size:
        return pygame.display.get_window_size()

    def box(self) -> Bounds | None:
        """Classic pygame does not say where its window is."""
        return None

    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def present(self) -> None:
        pygame.display.flip()

    def set_full_screen(self, on: bool) -> None:
        if on:
            self.windowed = self.size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            self.show()

    def handle(self) -> Any:
        return pygame.display.get_wm_info().get("window")

    def copy(self, text: str) -> None:
        pygame.scrap.init()
        pygame.scrap.put(TEXT, (text + END).encode(ENCODING))

    def paste(self) -> str:
        with suppress(pygame.error):
            pygame.scrap.init()
            return (pygame.scrap.get(TEXT) or b"").decode(ENCODING, "replace").partition("\0")[0]
        return ""


Window = SharpWindow | ClassicWindow
new_window = SharpWindow if IS_CE else ClassicWindow
