"""The window goes on while another program holds the history."""

import pygame

from tests.games import Program
from tests.storage.folders import ledger, line, locked
from wordle_pg.gui.loop import step


def test_a_game_is_played_to_its_end_while_its_first_save_still_waits(headless, home):
    Program("--word", "crane").enter("slate")
    window = headless()
    runtime = window.session.runtime
    # So patient that a window which waited for the save would never see it still pending.
    runtime.disk.database.patience = 30
    with locked(home):
        for letter in "moist\rcrane\r":
            window.post(pygame.KEYDOWN, key=ord(letter), mod=0, scancode=0)
            if letter.isalpha():
                window.post(pygame.TEXTINPUT, text=letter)
            window.post(pygame.KEYUP, key=ord(letter), mod=0, scancode=0)
            window.now += 3
            step(window.session, window.now)
        assert window.game.guesses == ("slate", "moist", "crane")
        assert runtime.disk_thread.pending[0].game.guesses == ("slate", "moist")
        assert (runtime.disk.database.trouble, ledger(home)) == (None, [])
    window.wait(0)
    assert ledger(home) == [line(1, guesses=3)]
