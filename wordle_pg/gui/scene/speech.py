"""What a screen reader is told: the scene as items, and the news after each change."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordle_pg.app.effects import Tell
from wordle_pg.app.panels import FieldPanel
from wordle_pg.app.state import State
from wordle_pg.app.wording import definition_line
from wordle_pg.gui.scene.sprites import Button, Key, Rect, Scene, Sprite, Style, Text, Tile
from wordle_pg.wordle_game import grades
from wordle_pg.wordle_game.game import BLANK, Game
from wordle_pg.wordle_game.hints import hint_step, hint_text
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, Mark
from wordle_pg.wordle_game.verdicts import outcome, verdict

SPOKEN: dict[Mark | None, str] = {CORRECT: "correct", PRESENT: "wrong place", ABSENT: "absent"}


class Item(NamedTuple):
    """`role` is the name of an accesskit role. `id` is a control's, or else merely unique."""

    id: str
    role: str
    label: str
    rect: Rect
    on: bool | None = None


def items(scene: Scene) -> Iterator[Item]:
    sprites = [sprite for layer in scene.live_layers for sprite in layer.sprites]
    for number, (row, group) in enumerate(groupby(sprites, row_name)):
        if row:
            yield row_item(row, [tile for tile in group if isinstance(tile, Tile)])
        else:
            yield from filter(None, (item(s, f"text {number}.{n}") for n, s in enumerate(group)))


def row_name(sprite: Sprite) -> str:
    return sprite.row if isinstance(sprite, Tile) else ""


def row_item(name: str, tiles: Sequence[Tile]) -> Item:
    letters = spoken_letters((tile.letter, tile.mark) for tile in tiles if tile.letter)
    rect = tiles[0].rect._replace(w=tiles[-1].rect.right - tiles[0].rect.x)
    return Item(name, "LABEL", f"{name}: {letters or 'empty'}", rect)


def item(sprite: Sprite, name: str) -> Item | None:
    if isinstance(sprite, Key):
        return Item(sprite.id, "BUTTON", key_label(sprite), sprite.rect)
    if isinstance(sprite, Button):
        toggle = "SWITCH" if sprite.style is Style.SWITCH else "RADIO_BUTTON"
        label = ", ".join(filter(None, (sprite.id, sprite.detail)))
        return Item(
            sprite.id, "BUTTON" if sprite.on is None else toggle, label, sprite.rect, sprite.on
        )
    return (
        Item(name, "LABEL", " ".join(sprite.lines), sprite.rect)
        if isinstance(sprite, Text)
        else None
    )


def key_label(key: Key) -> str:
    if len(key.marks) == 1:
        return spoken_letters([(key.id, key.marks[0])]) if len(key.id) == 1 else key.id
    boards = enumerate(zip(key.marks, key.solved), start=1)
    states = [
        f"board {n} {SPOKEN[mark]}" for n, (mark, done) in boards if mark in SPOKEN and not done
    ]
    return ", ".join([key.id.upper(), *states])


def spoken_letters(letters: Iterable[tuple[str, Mark | None]]) -> str:
    """`C correct, R wrong place, A absent`."""
    named = (("blank" if a == BLANK else a.upper(), SPOKEN.get(mark, "")) for a, mark in letters)
    return ", ".join(" ".join(pair).strip() for pair in named)


def news(before: State, after: State, told: Sequence[Tell]) -> list[str]:
    """Speech does not wait for the flip."""
    said = [*game_news(before.game, after.game), *(tell.text for tell in told)]
    game, same_game = after.game, before.game.id == after.game.id
    if after.definitions and after.definitions != before.definitions and game.rules.boards == 1:
        said.append(definition_line(after.definitions[0]))
    asked = same_game and (game.hints, after.advice) != (before.game.hints, before.advice)
    if asked and hint_step(game) and not game.over and not after.thinking:
        said.append(hint_text(game, after.advice))
    if after.review and after.review.final and after.review != before.review:
        said.append(grades.summary(after.review))
    return said or typing_news(typed_text(before), typed_text(after))


def game_news(before: Game, after: Game) -> Iterator[str]:
    if before.id != after.id:
        yield f"{after.mode}, {len(after.guesses)} guessed"
    elif len(after.guesses) > len(before.guesses):
        for number, rows in enumerate(after.clues, start=1):
            if len(rows) == len(after.guesses):
                board = f"Board {number}: " if after.rules.boards > 1 else ""
                yield board + spoken_letters(zip(*rows[-1]))
    if after.over and (before.id != after.id or not before.over):
        yield f"{verdict(after)} {outcome(after)}"


def typed_text(state: State) -> str:
    return state.panel.text if isinstance(state.panel, FieldPanel) else state.entry


def typing_news(before: str, after: str) -> list[str]:
    if len(after) > len(before):
        return [spoken_letters((letter, None) for letter in after[len(before) :])]
    return [f"Deleted {before[-1].upper()}"] if before and after == before[:-1] else []
