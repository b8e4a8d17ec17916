"""The card that every panel sits in: a title, a close button and a body that scrolls."""

from wordle_pg.app import panels
from wordle_pg.app.messages import Pressed
from wordle_pg.app.panels import Page
from wordle_pg.app.state import State
from wordle_pg.gui.panels import calendar, field, help_page, menu, new_game, review, settings, stats
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.sprites import Box, Button, Dialog, Layer, Rect, Scrim, Sprite, Style
from wordle_pg.gui.scene.ui import Moment, Ui
from wordle_pg.gui.widgets.blocks import Block, Sheet
from wordle_pg.gui.widgets.status import working

TITLE = 54
PADDING = 20
MARGIN = 10
# Room for the focus ring of the first control.
HEADROOM = 4


def dialog_for(state: State, ui: Ui, canvas: Canvas, moment: Moment) -> Dialog:
    width = min(canvas.width - 2 * MARGIN, 380 if state.panel is Page.MENU else 470)
    title, content = contents(Sheet(canvas, width - 2 * PADDING), state, moment)
    wanted = TITLE + HEADROOM + content.height + PADDING - 6
    overflow = max(0, wanted - (canvas.height - 2 * MARGIN))
    card = canvas.rect.centred(width, wanted - overflow)
    if isinstance(state.panel, panels.StatsPanel | panels.ReviewPanel | panels.CalendarPanel):
        # Their height changes as one moves about in them, and the controls should stay put.
        card = card._replace(y=max(MARGIN, min(card.y, 70)))
    scroll = min(ui.panel_scroll, overflow)
    window = Rect(card.x + 2, card.y + TITLE, card.w - 4, card.h - TITLE - 8)
    top = round((window.y + HEADROOM - scroll) * canvas.scale) / canvas.scale
    body = Layer(content.at(canvas.snap(card.x + PADDING), top), window, overflow)
    marks: tuple[Sprite, ...] = scroll_marks(canvas, window, scroll, overflow) if overflow else ()
    if isinstance(state.panel, panels.ReviewPanel) and state.review and state.thinking:
        # In the title bar, so that the figures do not jump when it goes.
        place = Rect(card.right - 170, card.y + 20, 110, 18)
        marks += tuple(working(canvas, place, "Refining", state, moment.now))
    return Dialog(title, card, Layer((*frame(canvas, card, title), *marks), canvas.rect), body)


def contents(sheet: Sheet, state: State, moment: Moment) -> tuple[str, Block]:
    match state.panel:
        case Page.HELP:
            return "How to play", help_page.help_block(sheet, state)
        case Page.SETTINGS:
            return "Settings", settings.settings_block(sheet, state.settings)
        case Page.UNFINISHED:
            return "Unfinished games", menu.unfinished_block(sheet, state)
        case Page.GIVE_UP:
            return "Give up?", menu.give_up_block(sheet)
        case panels.OfferPanel(difficulty):
            return "Start a new game?", menu.offer_block(sheet, state, difficulty)
        case panels.NewGamePanel(rules):
            return "Choose a game", new_game.new_game_block(sheet, state, rules)
        case panels.CalendarPanel() as panel:
            return "Daily puzzles", calendar.calendar_block(sheet, state, panel, moment)
        case panels.FieldPanel() as panel:
            return field.TITLES[panel.command], field.field_block(sheet, state, panel)
        case panels.StatsPanel() as panel:
            return "Statistics", stats.stats_block(sheet, state, panel)
        case panels.ReviewPanel() as panel:
            return "Review", review.review_block(sheet, state, panel, moment.now)
        case _:
            return "Menu", menu.menu_block(sheet, state, moment)


def frame(canvas: Canvas, card: Rect, title: str) -> tuple[Sprite, ...]:
    heading = Rect(card.x + PADDING, card.y + 12, canvas.measure(title, 21, bold=True) + 2, 34)
    close = Rect(card.right - 48, card.y + 11, 36, 36)
    return (
        Scrim(canvas.rect),
        Box(card, canvas.theme.card, 12, canvas.theme.line),
        canvas.label(heading, title, 21, bold=True),
        Button(close, "Close", Pressed.ESCAPE, style=Style.BARE, icon="close"),
    )


def scroll_marks(canvas: Canvas, window: Rect, scroll: float, overflow: float) -> tuple[Box, ...]:
    share = window.h / (window.h + overflow)
    length = max(24, window.h * share) - 4
    top = window.y + 2 + (window.h - 4 - length) * scroll / overflow
    thumb = Box(Rect(window.right - 6, top, 4, length), canvas.theme.typed_line, 2)
    edge = Box(Rect(window.x, window.y - 1, window.w, canvas.snap(1)), canvas.theme.line)
    return (thumb, edge) if scroll else (thumb,)
