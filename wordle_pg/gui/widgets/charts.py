"""Figures and bars."""

from collections.abc import Mapping, Sequence

from wordle_pg.gui.scene.sprites import CENTRE, Box, Rect, Sprite
from wordle_pg.gui.scene.theme import Colour
from wordle_pg.gui.widgets import Block, Sheet, stack
from wordle_pg.wording import _
from wordle_pg.wording.phrases import number
from wordle_pg.wordle_game.stats import Result, Stats, bars

BAR = 20
CHART, COLUMNS = 60, 30


def figures(sheet: Sheet, values: Mapping[str, str]) -> Block:
    width, label = sheet.width / len(values), sheet.canvas.label
    sprites: list[Sprite] = []
    for n, (name, value) in enumerate(values.items()):
        sprites.append(label(Rect(n * width, 0, width, 36), value, 28, bold=True, align=CENTRE))
        sprites.append(
            label(Rect(n * width + 3, 36, width - 6, 18), name, 13, sheet.theme.muted, align=CENTRE)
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


def distribution(sheet: Sheet, stats: Stats, usual: range, latest: Result | None) -> Block:
    """Wins by their guesses, then losses. The bar of the latest game is picked out."""
    counts = [(str(n), wins, latest == Result(True, n)) for n, wins in bars(stats, usual)]
    counts.append((_("Lost"), stats.losses, latest is not None and not latest.won))
    most, theme = max(count for _name, count, _picked in counts) or 1, sheet.theme
    names = sheet.canvas.measure(_("Lost"), 14) + 10
    picked = theme.accent.fill if latest and latest.won else theme.setback.fill
    lines = [
        bar_line(sheet, name, names, (0, n / most), number(n), picked if on else theme.typed_line)
        for name, n, on in counts
    ]
    return stack(*lines, gap=2)


def skill_chart(sheet: Sheet, skills: Sequence[int]) -> Block:
    """A column for each game."""
    skills, pitch, colour = skills[-COLUMNS:], sheet.width / COLUMNS, sheet.theme.accent.fill
    heights = [max(2, CHART * skill / 100) for skill in skills]
    columns = [
        Box(Rect(n * pitch, CHART - h, pitch - 3, h), colour, 2) for n, h in enumerate(heights)
    ]
    half = len(skills) // 2
    text = _("Over your latest games, the average went from {first} to {last}.")
    caption = text.format(first=sum(skills[:half]) // half, last=sum(skills[-half:]) // half)
    return stack(
        sheet.heading(_("Skill")), Block(CHART, tuple(columns)), sheet.note(caption), gap=4
    )
