"""Figures, bars and trend lines."""

from collections.abc import Mapping, Sequence

from wordle_pg.gui.scene.sprites import CENTRE, RIGHT, Box, Curve, Rect, Sprite
from wordle_pg.gui.scene.theme import Colour
from wordle_pg.gui.widgets.blocks import Block, Sheet, stack
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.phrases import decimal
from wordle_pg.wordle_game.stats import trend

BAR = 20
AXIS = 34
CHART = 70


def figures(sheet: Sheet, values: Mapping[str, str]) -> Block:
    width, label = sheet.width / len(values), sheet.canvas.label
    sprites: list[Sprite] = []
    for n, (name, value) in enumerate(values.items()):
        sprites.append(label(Rect(n * width, 0, width, 36), value, 28, bold=True, align=CENTRE))
        sprites.append(
            label(Rect(n * width, 36, width, 18), name, 13, sheet.theme.muted, align=CENTRE)
        )
    return Block(54, tuple(sprites))


def bar_line(
    sheet: Sheet, name: str, names: float, span: tuple[float, float], value: str, colour: Colour
) -> Block:
    """A name in a column `names` wide, a bar over `span` of the rest (0 to 1), and its value."""
    room = sheet.width - names - 52
    start, end = sorted(span)
    bar = Rect(names + start * room, 1, max(3, (end - start) * room), BAR - 2)
    sprites = (
        sheet.canvas.label(Rect(0, 0, names - 4, BAR), name, 14),
        Box(bar, colour, 3),
        sheet.canvas.label(Rect(bar.right + 6, 0, 43, BAR), value, 14, bold=True),
    )
    return Block(BAR, sprites)


def distribution(sheet: Sheet, bars: Sequence[tuple[int, int]], latest: int | None) -> Block:
    """The bar of the latest win is picked out."""
    most, theme = max(count for _, count in bars) or 1, sheet.theme
    colours = [theme.accent.fill if n == latest else theme.typed_line for n, _ in bars]
    lines = [
        bar_line(sheet, str(guesses), 26, (0, count / most), f"{count:,}", colour)
        for (guesses, count), colour in zip(bars, colours)
    ]
    return stack(*lines, gap=2)


def trend_chart(sheet: Sheet, title: str, values: Sequence[float], empty: str) -> Block:
    points = trend(values)
    if len(points) < 2:
        return stack(sheet.heading(title), sheet.note(empty), gap=4)
    margin = max(0.0, 0.5 - (max(points) - min(points))) / 2
    low, high = max(0.0, min(points) - margin), max(points) + margin
    plot, theme = Rect(AXIS + 6, 8, sheet.width - AXIS - 6, CHART), sheet.theme
    sprites: list[Sprite] = []
    for y, value in ((plot.y, high), (plot.bottom, low)):
        sprites.append(
            sheet.canvas.label(
                Rect(0, y - 8, AXIS, 16), f"{value:.1f}", 12, theme.muted, align=RIGHT
            )
        )
        sprites.append(Box(Rect(plot.x, y, plot.w, sheet.canvas.snap(1)), theme.line))
    heights = tuple((point - low) / (high - low) for point in points)
    chart = Block(CHART + 16, (*sprites, Curve(plot, heights, theme.accent.fill)))
    text = _("Running average, oldest first: from {first} to {last}. Lower is better.")
    caption = text.format(first=decimal(points[0]), last=decimal(points[-1]))
    return stack(sheet.heading(title), chart, sheet.note(caption), gap=4)
