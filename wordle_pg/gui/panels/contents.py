"""Which card shows the panel that is open."""

from functools import partial

from wordle_pg.app import panels
from wordle_pg.app.panels import Page
from wordle_pg.gui.panels import backup, calendar, field, help_page, menu, new_game, settings, stats
from wordle_pg.gui.scene.sprites import Dialog
from wordle_pg.gui.scene.ui import Frame
from wordle_pg.gui.widgets.blocks import Card, Sheet
from wordle_pg.gui.widgets.dialog import dialog_for
from wordle_pg.wording.catalogue import _


def panel_dialog(frame: Frame) -> Dialog:
    panel = frame.state.panel
    pinned = isinstance(panel, panels.StatsPanel | panels.CalendarPanel)
    return dialog_for(frame, partial(card, frame), 380 if panel is Page.MENU else 470, pinned)


def card(frame: Frame, sheet: Sheet) -> Card:
    state, moment = frame.state, frame.moment
    match state.panel:
        case Page.HELP:
            return Card(
                _("How to play"), help_page.help_block(sheet, state.screen.board_view.rules)
            )
        case Page.SETTINGS:
            return Card(_("Settings"), settings.settings_block(sheet, state))
        case Page.UNFINISHED:
            return Card(_("Unfinished games"), menu.unfinished_block(sheet, state))
        case Page.GIVE_UP:
            return Card(_("Give up?"), menu.give_up_block(sheet))
        case panels.OfferPanel(difficulty):
            block = menu.offer_block(sheet, state.playing.game, difficulty)
            return Card(_("Start a new game?"), block)
        case panels.NewGamePanel(rules):
            return Card(_("Choose a game"), new_game.new_game_block(sheet, state, rules))
        case panels.CalendarPanel() as panel:
            return Card(_("Daily puzzles"), calendar.calendar_block(sheet, state, panel, moment))
        case panels.FieldPanel() as panel:
            return field.field_card(sheet, state, panel)
        case panels.BackupPanel() as panel:
            return Card(_("Back up and restore"), backup.backup_block(sheet, panel))
        case panels.StatsPanel() as panel:
            return Card(_("Statistics"), stats.stats_block(sheet, state, panel))
    return Card(_("Menu"), menu.menu_block(sheet, state, moment))
