"""The bar at the top of every screen."""

from collections.abc import Iterator

from wordle_pg.app.messages import GoBack, Opened
from wordle_pg.app.panels import Page
from wordle_pg.gui.scene.sprites import CENTRE, Action, Box, Button, Rect, Sprite, Style
from wordle_pg.gui.scene.ui import Frame
from wordle_pg.gui.widgets.blocks import NOWHERE
from wordle_pg.gui.widgets.layout import regions
from wordle_pg.input_handler import Command, Order
from wordle_pg.wording.catalogue import _

ICON = 40


def icon_button(id: str, name: str, icon: str, action: Action) -> Button:
    return Button(NOWHERE, id, action, style=Style.BARE, icon=icon, name=name)


def header(frame: Frame, title: str, subtitle: str, *tools: Button) -> Iterator[Sprite]:
    """The menu, or the way back from a visit; help; and up to two `tools` on the right."""
    canvas, area = frame.canvas, regions(frame.canvas).header
    back = icon_button("back", _("Back"), "left", GoBack())
    menu = icon_button("menu", _("Menu"), "menu", Opened(Page.MENU))
    help_button = icon_button("help", _("How to play"), "help", Order(Command.HELP))
    right = area.right - 8 - ICON * len(tools)
    places = [8, 8 + ICON, right, right + ICON]
    for x, each in zip(places, (back if frame.state.visits else menu, help_button, *tools)):
        yield each._replace(rect=Rect(x, (area.h - ICON) / 2, ICON, ICON))
    middle, theme = area.inset(2 * ICON + 12, 0), canvas.theme
    yield canvas.label(middle._replace(y=5, h=29), title, 24, bold=True, align=CENTRE)
    yield canvas.label(middle._replace(y=34, h=17), subtitle, 13, theme.muted, align=CENTRE)
    yield Box(Rect(0, area.bottom - 1, area.w, canvas.snap(1)), theme.line)
