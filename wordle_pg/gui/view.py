"""A frame is a function of state and time."""

from collections.abc import Iterator

from wordle_pg.app import wording
from wordle_pg.app.messages import Opened
from wordle_pg.app.panels import Page
from wordle_pg.app.state import State
from wordle_pg.gui.scene import animation
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import (
    CENTRE,
    Box,
    Button,
    Key,
    Layer,
    Look,
    Rect,
    Scene,
    Sprite,
    Style,
)
from wordle_pg.gui.scene.ui import Moment, Ui
from wordle_pg.gui.screens.ending import ending_sprites
from wordle_pg.gui.widgets.boards import board_sprites, hidden_rows
from wordle_pg.gui.widgets.introduction import introduction
from wordle_pg.gui.widgets.keyboard import game_keys
from wordle_pg.gui.widgets.layout import Grid, grid_for, regions, total_rows
from wordle_pg.gui.widgets.status import status_sprites, toast_sprites
from wordle_pg.input_handler import Command, Order
from wordle_pg.wordle_game.game import Game

ICON = 40


def view(state: State, ui: Ui, canvas: Canvas, moment: Moment) -> Scene:
    game = game_layer(state, ui, canvas, moment)
    status = regions(canvas).status
    if state.panel is None:
        game, dialog = with_looks(game, ui), None
    else:
        # The panels are half of the window's code, and the first frame needs none of it.
        from wordle_pg.gui.panels.dialog import dialog_for

        dialog = dialog_for(state, ui, canvas, moment)
        dialog = dialog._replace(
            frame=with_looks(dialog.frame, ui), body=with_looks(dialog.body, ui)
        )
        status = status._replace(y=canvas.height - status.h - 8)
    toasts = Layer(tuple(toast_sprites(canvas, ui.cues.notices, status, moment.now)), canvas.rect)
    return Scene(canvas.theme, canvas.scale, game, dialog, toasts)


def game_layer(state: State, ui: Ui, canvas: Canvas, moment: Moment) -> Layer:
    game, now, areas = state.game, moment.now, regions(canvas)
    grid = grid_for(canvas, game, state.settings.words_left)
    ended = game.over and now >= ui.cues.verdict
    foot: tuple[Sprite, ...]
    if ended:
        foot = ending_sprites(canvas, state, areas.keyboard, grid.boards[0])
    else:
        revealed = animation.rows_revealed(ui.cues, len(game.guesses), game.rules.length, now)
        clues = tuple(rows[:revealed] for rows in game.clues)
        foot = game_keys(canvas, areas.keyboard, state.settings.keyboard, clues, grid.columns)
    intro = introduction(canvas, state, grid)
    boards = board_sprites(canvas, state, grid, ui.cues, ui.board_scroll, now)
    sprites = (
        *header(canvas, game, areas.header, grid, ended),
        *([s for s in boards if s.rect.bottom < intro[0].rect.y] if intro else boards),
        *intro,
        *status_sprites(canvas, state, areas.status, ended, moment.to_midnight, now),
        *foot,
    )
    overflow = max(hidden_rows(game, board, grid) for board in range(game.rules.boards))
    return Layer(sprites, canvas.rect, overflow)


def header(canvas: Canvas, game: Game, area: Rect, grid: Grid, ended: bool) -> Iterator[Sprite]:
    coach = ("Review", "review", Command.REVIEW) if ended else ("Hint", "bulb", Command.HINT)
    left, right, y = 8, area.right - 8 - ICON, (area.h - ICON) / 2
    for x, name, icon, action in (
        (left, "Menu", "menu", Opened(Page.MENU)),
        (left + ICON, "How to play", "help", Order(Command.HELP)),
        (right - ICON, f"{coach[0]} this game" if ended else coach[0], coach[1], Order(coach[2])),
        (right, "Statistics", "bars", Order(Command.STAT)),
    ):
        yield Button(Rect(x, y, ICON, ICON), name, action, style=Style.BARE, icon=icon)
    middle, theme = area.inset(2 * ICON + 12, 0), canvas.theme
    yield canvas.label(middle._replace(y=5, h=29), "Wordle PG", 24, bold=True, align=CENTRE)
    line = middle._replace(y=34, h=17)
    yield canvas.label(line, subtitle(game, grid), 13, theme.muted, align=CENTRE)
    yield Box(Rect(0, area.bottom - 1, area.w, canvas.snap(1)), theme.line)


def subtitle(game: Game, grid: Grid) -> str:
    """The guess is counted in words when the board does not show it at a glance."""
    parts, day = [game.mode], game.puzzle.day
    if day:
        parts.append(wording.long_date(day))
    if not game.over and (game.rules.boards > 1 or total_rows(game) > grid.rows):
        limit = f" of {game.rules.tries}" if game.rules.tries else ""
        parts.append(f"Guess {len(game.guesses) + 1}{limit}")
    return " · ".join(parts)


def with_looks(layer: Layer, ui: Ui) -> Layer:
    looks: dict[str | None, Look] = {}
    for name, look in ((ui.hover, Look.HOVER), (ui.pressed, Look.PRESSED), (ui.focus, Look.FOCUS)):
        looks[name] = looks.get(name, Look.REST) | look
    sprites = [
        s._replace(look=looks[s.id]) if isinstance(s, (Key, Button)) and s.id in looks else s
        for s in layer.sprites
    ]
    return layer._replace(sprites=tuple(sprites))
