"""Painting buttons, menu rows and switches."""

from pygame import Rect, Surface

from wordle_pg.gui.paint.icons import icon
from wordle_pg.gui.paint.pieces import tinted
from wordle_pg.gui.paint.shapes import rounded, write
from wordle_pg.gui.scene.fonts import text_width
from wordle_pg.gui.scene.sprites import CENTRE, LEFT, RIGHT, Button, Look, Style
from wordle_pg.gui.scene.theme import WHITE, Colour, Swatch, Theme


def paint_button(target: Surface, button: Button, rect: Rect, theme: Theme, scale: float) -> None:
    filled = button.style in (Style.FILLED, Style.SEGMENT)
    swatch = (button.swatch or theme.button) if filled else Swatch(theme.card, theme.ink)
    pointed_at = button.look & (Look.HOVER | Look.PRESSED)
    if pointed_at and button.style is Style.CLEAR:
        rounded(target, rect, theme.ink, rect.w * 0.08, max(1, round(2 * scale)))
    elif pointed_at or filled:
        rounded(
            target,
            rect,
            tinted(swatch, button.look),
            (3 if button.style is Style.SEGMENT else 8) * scale,
        )
    if button.style in (Style.ROW, Style.SWITCH):
        paint_row(target, button, rect.inflate(-round(20 * scale), 0), theme, scale)
    else:
        paint_face(target, button, rect, swatch.ink, scale)


def paint_face(target: Surface, button: Button, rect: Rect, ink: Colour, scale: float) -> None:
    """A label, an icon, or a label with a small icon in the corner."""
    pixels = round(button.size * scale)
    while pixels > 1 and text_width(button.label, pixels, True) > rect.w - 8 * scale:
        pixels -= 1
    write(target, button.label, rect, pixels, True, ink, CENTRE)
    if button.icon and button.label:
        side = round(11 * scale)
        target.blit(
            icon(button.icon, side, ink, 3.5), (rect.right - side * 1.25, rect.y + side / 4)
        )
    elif button.icon:
        image = icon(button.icon, round(24 * scale), ink)
        target.blit(image, image.get_rect(center=rect.center))


def paint_row(target: Surface, button: Button, rect: Rect, theme: Theme, scale: float) -> None:
    write(target, button.label, rect, round(button.size * scale), False, theme.ink, LEFT)
    write(target, button.detail, rect, round(13.5 * scale), False, theme.muted, RIGHT)
    if button.style is Style.SWITCH:
        height, inset = 2 * round(11 * scale), round(3 * scale)
        track = Rect(0, 0, round(40 * scale), height)
        track.midright = rect.midright
        rounded(target, track, theme.accent.fill if button.on else theme.typed_line, height)
        knob = Rect(track.right - height if button.on else track.x, track.y, height, height)
        rounded(target, knob.inflate(-2 * inset, -2 * inset), WHITE, height)
