"""A guess as tiles, and the groups into which it splits the words as a bar of segments."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle_pg.gui.scene.sprites import CENTRE, Action, Box, Button, Rect, Style
from wordle_pg.gui.widgets import Block, Sheet, beside, stack
from wordle_pg.lessons.spots import Group, groups_of
from wordle_pg.wording.phrases import sample
from wordle_pg.wording.review import groups_caption, segment_label, segment_name
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.marks import Row
from wordle_pg.wordle_game.review import Grade
from wordle_pg.wordle_game.words import Words

BAR = 26
NARROWEST = 9
MOST_LISTED = 300
MOST_GROUPS_LISTED = 40
BADGE = 84


class OpenGroup(NamedTuple):
    """The segment of a bar that is spelled out. `bar` tells the bars of a page apart."""

    bar: str
    segment: int


def badge(sheet: Sheet, text: str, shade: Grade | None) -> Block:
    """The worse the grade, the louder its colour."""
    theme, rect = sheet.theme, Rect(0, 0, BADGE, 24)
    swatches = {Grade.FAIR: theme.caution, Grade.COSTLY: theme.alarm, Grade.BEST: theme.praise}
    swatch = swatches.get(shade, theme.button) if shade else theme.button
    label = sheet.canvas.label(rect.inset(4, 0), text, 13.5, swatch.ink, bold=True, align=CENTRE)
    return Block(24, (Box(rect, swatch.fill, 12), label))


def segments(groups: Sequence[Group], width: float) -> list[tuple[float, Sequence[Group]]]:
    """Each with its width. Groups that would be too narrow to click share the last."""
    share = width / sum(len(group.words) for group in groups)
    wide = [group for group in groups if len(group.words) * share >= NARROWEST]
    parts: list[Sequence[Group]] = [[group] for group in wide]
    parts += [groups[len(wide) :]] if len(wide) < len(groups) else []
    return [(share * sum(len(group.words) for group in part), part) for part in parts]


def groups_block(
    sheet: Sheet,
    bar: str,
    guess: str,
    words: Words,
    opened: OpenGroup | None,
    opening: Callable[[OpenGroup | None], Action],
    answer: str = "",
) -> Block:
    """The group that holds the `answer` is picked out."""
    groups, theme = groups_of(guess, words), sheet.theme
    caption = sheet.narrower(len(guess) * 23 + 8).note(groups_caption(groups))
    buttons, listed, x = [], None, 0.0
    for place, (width, part) in enumerate(segments(groups, sheet.width + 2)):
        own, rect = OpenGroup(bar, place), Rect(x, 0, max(1, width - 2), BAR)
        holds = any(answer in group.words for group in part)
        swatch = theme.inverse if own == opened else theme.accent if holds else theme.key
        action = opening(None if own == opened else own)
        label = segment_label(part)
        fits = sheet.canvas.measure(label, 12, bold=True) + 8 <= rect.w
        segment = Button(
            rect, f"{bar} {place}", action, label if fits else "", Style.SEGMENT, swatch
        )
        buttons.append(segment._replace(size=12, name=f"{capitals(guess)}: {segment_name(part)}"))
        listed, x = spelled_out(sheet, guess, part) if own == opened else listed, x + width
    title = beside(sheet.word(guess, 20), len(guess) * 23 + 8, caption)
    return stack(title, Block(BAR, tuple(buttons)), listed, gap=4)


def spelled_out(sheet: Sheet, guess: str, groups: Sequence[Group]) -> Block:
    indent, most = len(guess) * 21 + 8, MOST_LISTED if len(groups) == 1 else 20
    lines = [
        beside(
            sheet.tiles(Row(guess, marks), f"{capitals(guess)} {number}", 18),
            indent,
            sheet.narrower(indent).note(sample(sorted(words), most)),
        )
        for number, (marks, words) in enumerate(groups[:MOST_GROUPS_LISTED], start=1)
    ]
    rest = groups[MOST_GROUPS_LISTED:]
    return stack(*lines, sheet.note(f"+ {segment_name(rest)}") if rest else None, gap=4)
