"""Anti-aliased drawing, in pixels. pygame has none for these, so: draw large, scale down, cache."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import cos, radians, sin

import pygame
from pygame import Rect, Surface

from wordle_pg.gui.scene.canvas import font
from wordle_pg.gui.scene.sprites import Point
from wordle_pg.gui.scene.theme import Colour

OVERSIZE = 4


def smooth(size: tuple[int, int], colour: Colour, draw: Callable[[Surface], object]) -> Surface:
    large = Surface((size[0] * OVERSIZE, size[1] * OVERSIZE), pygame.SRCALPHA)
    # Clear pixels of the same hue keep the edges from darkening as they are averaged.
    large.fill((*colour, 0))
    draw(large)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=128)
def disc(radius: int, colour: Colour, ring: int = 0) -> Surface:
    large = radius * OVERSIZE
    circle = partial(pygame.draw.circle, color=colour, center=(large, large), radius=large)
    return smooth((2 * radius, 2 * radius), colour, partial(circle, width=ring * OVERSIZE))


def rounded(target: Surface, rect: Rect, colour: Colour, radius: float, ring: int = 0) -> None:
    """A rounded rectangle, or with `ring` only its edge, from four corners and plain fills."""
    r = max(0, min(round(radius), rect.w // 2, rect.h // 2))
    across, down = rect.inflate(-2 * r, 0), rect.inflate(0, -2 * r)
    parts = [across, down]
    if ring:
        parts = [Rect(across.x, y, across.w, ring) for y in (rect.y, rect.bottom - ring)]
        parts += [Rect(x, down.y, ring, down.h) for x in (rect.x, rect.right - ring)]
    for part in parts:
        target.fill(colour, part.clip(target.get_clip()))
    for x, u in ((rect.x, 0), (rect.right - r, r)) if r else ():
        for y, v in ((rect.y, 0), (rect.bottom - r, r)):
            target.blit(disc(r, colour, ring), (x, y), (u, v, r, r))


def stroke(target: Surface, points: Sequence[Point], colour: Colour, width: float) -> None:
    """A line with round ends and joints."""
    for start, end in pairwise(points):
        along = pygame.Vector2(end) - start
        if along:
            side = along.normalize().rotate(90) * width / 2
            corners = [start + side, end + side, end - side, start - side]
            pygame.draw.polygon(target, colour, corners)
    for point in points:
        pygame.draw.circle(target, colour, point, width / 2)


@lru_cache(maxsize=256)
def lettering(text: str, pixels: int, bold: bool, colour: Colour) -> Surface:
    return font(pixels, bold).render(text, True, colour)


def write(
    target: Surface, text: str, rect: Rect, pixels: int, bold: bool, colour: Colour, align: float
) -> None:
    """One line, with its capitals centred from top to bottom."""
    if text and pixels > 0:
        image = lettering(text, pixels, bold, colour)
        baseline = rect.y + (rect.h + pixels * 0.69) / 2
        x = rect.x + (rect.w - image.get_width()) * align
        target.blit(image, (round(x), round(baseline) - font(pixels, bold).get_ascent()))


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    angles = map(radians, range(start, end + 1, 15))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


# Icons are strokes on a square of 24, since the font has no such glyphs.
STROKES: dict[str, list[list[Point]]] = {
    "menu": [[(3, y), (21, y)] for y in (6, 12, 18)],
    "help": [arc(12, 12, 10), [*arc(12, 9.6, 3, 195, 420), (12, 13.4)], [(12, 17)]],
    "bulb": [[(9.3, 17), *arc(12, 9, 6.8, 135, 405), (14.7, 17), (9.3, 17)], [(10, 21), (14, 21)]],
    "review": [arc(10.5, 10.5, 7.5), [(16, 16), (21, 21)], [(7.5, 10.7), (9.8, 13), (13.7, 8.4)]],
    "bars": [[(5, 20), (5, 13)], [(12, 20), (12, 4)], [(19, 20), (19, 9)]],
    "close": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "tick": [[(5, 12.5), (10, 17.5), (19, 7)]],
    "dots": [[(x, 12)] for x in (5, 12, 19)],
    "left": [[(15, 6), (9, 12), (15, 18)]],
    "right": [[(9, 6), (15, 12), (9, 18)]],
    "up": [[(7, 14.5), (12, 9.5), (17, 14.5)]],
    "down": [[(7, 9.5), (12, 14.5), (17, 9.5)]],
    "first": [[(x + 6, 6), (x, 12), (x + 6, 18)] for x in (5, 12)],
    "last": [[(x, 6), (x + 6, 12), (x, 18)] for x in (6, 13)],
    "backspace": [
        [(8.5, 5), (22, 5), (22, 19), (8.5, 19), (2, 12), (8.5, 5)],
        [(11.5, 9), (17.5, 15)],
        [(17.5, 9), (11.5, 15)],
    ],
    "ring": [arc(12, 12, 8)],
}


@lru_cache(maxsize=48)
def icon(name: str, pixels: int, colour: Colour, weight: float = 2) -> Surface:
    unit = pixels * OVERSIZE / 24

    def draw(large: Surface) -> None:
        for line in STROKES[name]:
            width = weight * unit * (1.35 if len(line) == 1 else 1)
            stroke(large, [(x * unit, y * unit) for x, y in line], colour, width)

    return smooth((pixels, pixels), colour, draw)
