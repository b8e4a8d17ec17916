"""What a screen reader is told of a scene."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordle_pg.gui.scene.sprites import (
    BACKSPACE,
    ENTER,
    Button,
    Key,
    Rect,
    Scene,
    Sprite,
    Style,
    Text,
    Tile,
)
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.phrases import board_name, labelled
from wordle_pg.wording.spoken import mark_name, spoken_letter, spoken_letters
from wordle_pg.wordle_game.alphabet import capitals


class Item(NamedTuple):
    """`role` is the name of an accesskit role. `id` is a control's, or else merely unique."""

    id: str
    role: str
    label: str
    rect: Rect
    on: bool | None = None


def items(scene: Scene) -> Iterator[Item]:
    sprites = [sprite for layer in scene.live_layers for sprite in layer.sprites]
    for number, (row, group) in enumerate(groupby(sprites, row_of)):
        if row:
            yield row_item(row, [tile for tile in group if isinstance(tile, Tile)])
        else:
            yield from filter(None, (item(s, f"text {number}.{n}") for n, s in enumerate(group)))


def row_of(sprite: Sprite) -> str:
    return sprite.row if isinstance(sprite, Tile) else ""


def row_item(name: str, tiles: Sequence[Tile]) -> Item:
    letters = spoken_letters(
        (tile.letter, tile.mark) for tile in tiles if tile.letter and not tile.faint
    )
    rect = tiles[0].rect._replace(w=tiles[-1].rect.right - tiles[0].rect.x)
    return Item(name, "LABEL", labelled(name, letters or _("empty")), rect)


def item(sprite: Sprite, name: str) -> Item | None:
    if isinstance(sprite, Key):
        return Item(sprite.id, "BUTTON", key_label(sprite), sprite.rect)
    if isinstance(sprite, Button):
        toggle = "SWITCH" if sprite.style is Style.SWITCH else "RADIO_BUTTON"
        label = ", ".join(filter(None, (sprite.name or sprite.label, sprite.detail)))
        return Item(
            sprite.id, "BUTTON" if sprite.on is None else toggle, label, sprite.rect, sprite.on
        )
    return (
        Item(name, "LABEL", " ".join(sprite.lines), sprite.rect)
        if isinstance(sprite, Text)
        else None
    )


def key_label(key: Key) -> str:
    if key.id in (ENTER, BACKSPACE):
        return _("Enter") if key.id == ENTER else _("Backspace")
    if len(key.marks) == 1:
        return spoken_letter(key.id, key.marks[0])
    boards = enumerate(zip(key.marks, key.solved), start=1)
    known = [(n, mark) for n, (mark, done) in boards if mark is not None and not done]
    return ", ".join([capitals(key.id), *(f"{board_name(n)} {mark_name(m)}" for n, m in known)])
