"""The view of a drill."""

from collections.abc import Iterator, Sequence

from wordle_pg.app.messages import Escape, GoBack, OpenedAside
from wordle_pg.app.screens import Screen
from wordle_pg.app.screens.drills import SHOWN, DrillScreen, NextDrill
from wordle_pg.gui.scene import Frame
from wordle_pg.gui.scene.sprites import CENTRE, Action, Button, Layer, Sprite
from wordle_pg.gui.widgets import Block, Card, Sheet, button, stack
from wordle_pg.gui.widgets.bars import command_line, header, icon_button, note, working
from wordle_pg.gui.widgets.boards import board_sprites, overflow_of
from wordle_pg.gui.widgets.groups import OpenGroup, groups_block
from wordle_pg.gui.widgets.keyboard import keyboard
from wordle_pg.gui.widgets.layout import grid_for, regions
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording import _, drills
from wordle_pg.wording.phrases import labelled, spoken_letters
from wordle_pg.wording.review import grade_name
from wordle_pg.wordle_game.alphabet import capitals


def layer(screen: DrillScreen, frame: Frame) -> Layer:
    canvas, exercise = frame.canvas, screen.exercise
    if exercise is None:
        return Layer((*header(frame, _("Drills"), ""), *pause(screen, frame)), canvas.rect)
    sheet = Sheet(canvas, regions(canvas).status.w)
    question = note(sheet, drills.question(exercise.drill, screen.spot), next_step(screen))
    areas = regions(canvas, question.height)
    grid = grid_for(canvas, areas.boards, screen.board_view.rules)
    line = areas.status.centred(areas.status.w, 28)
    waiting = working(frame, line, _("Thinking")) if screen.thinking else ()
    skip = icon_button("skip", _("Skip this one"), "right", NextDrill())
    sprites = (
        *header(frame, _("Drills"), drills.situation(exercise.game), skip),
        *board_sprites(frame, grid),
        *(command_line(frame, line) or waiting or question.at(areas.status.x, areas.status.y + 6)),
        *keyboard(frame, areas.keyboard),
    )
    return Layer(sprites, canvas.rect, overflow_of(screen.board_view, grid))


def next_step(screen: DrillScreen) -> Button:
    if screen.is_settled:
        return button("onward", _("Next"), NextDrill())
    return button("stuck", _("Show me"), Order(Command.HINT))


def pause(screen: DrillScreen, frame: Frame) -> Sequence[Sprite]:
    """Before the first drill, and after the last."""
    areas = regions(frame.canvas)
    line = areas.boards.centred(areas.status.w, 28)
    typed = command_line(frame, areas.status.inset(0, 5))
    if screen.is_looking:
        return [*working(frame, line, _("Looking through your latest games")), *typed]
    sheet = Sheet(frame.canvas, 340)
    block = stack(
        sheet.text(drills.closing(screen.right, screen.done), 17, align=CENTRE),
        sheet.buttons(sheet.primary("leave", _("Back to the game"), GoBack())),
        gap=20,
    )
    place = areas.boards.centred(sheet.width, block.height)
    return [*block.at(place.x, place.y), *typed]


def aside(screen: DrillScreen, sheet: Sheet, frame: Frame) -> Card:
    verdict, guess, spot = screen.verdict, screen.guess, screen.spot
    assert verdict
    opened = screen.aside if isinstance(screen.aside, OpenGroup) else None
    shown = [guess, verdict.best_guess] if screen.is_settled else [guess]

    def opening(group: OpenGroup | None) -> Action:
        return OpenedAside(group or SHOWN)

    bars = [
        groups_block(sheet, word, word, spot.words, opened, opening)
        for word in dict.fromkeys(shown)
    ]
    body = stack(
        sheet.text(drills.headline(guess, verdict, screen.revealed), 18, bold=True),
        sheet.text(drills.feedback(spot, guess, verdict, screen.revealed)),
        *(bars if len(spot.words) > 1 else ()),
        choices(sheet, screen),
        Block(0),
        gap=12,
    )
    return Card(labelled(capitals(guess), grade_name(verdict)), body)


def choices(sheet: Sheet, screen: DrillScreen) -> Block:
    if screen.is_settled:
        return sheet.buttons(None, sheet.primary("next", _("Next"), NextDrill()))
    again = sheet.primary("again", _("Try again"), Escape())
    return sheet.buttons(button("answer", _("Show me"), Order(Command.HINT)), again)


def news(before: Screen, screen: DrillScreen) -> Iterator[str]:
    was = before if isinstance(before, DrillScreen) else DrillScreen()
    if screen.exercise and screen.board_view.id != was.board_view.id:
        yield from (spoken_letters(zip(*row)) for row in screen.exercise.drill.rows)
        yield drills.question(screen.exercise.drill, screen.spot)
    if not screen.exercise and not screen.is_looking and (was.exercise or was.is_looking):
        yield drills.closing(screen.right, screen.done)
    if screen.verdict and (screen.verdict, screen.revealed) != (was.verdict, was.revealed):
        yield drills.headline(screen.guess, screen.verdict, screen.revealed)
        yield drills.feedback(screen.spot, screen.guess, screen.verdict, screen.revealed)
