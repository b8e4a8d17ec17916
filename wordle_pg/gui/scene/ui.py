"""What the window knows beyond the game: the pointer, the focus, scrolling and cues."""

from typing import NamedTuple

from wordle_pg.gui.scene.animation import Cues


class Ui(NamedTuple):
    """`hover`, `pressed` and `focus` are ids of controls. `board_scroll` counts rows back."""

    cues: Cues = Cues()
    hover: str | None = None
    pressed: str | None = None
    focus: str | None = None
    panel_scroll: float = 0
    board_scroll: int = 0


class Moment(NamedTuple):
    """Animation runs on a steady clock, and the countdown on the wall clock."""

    now: float
    to_midnight: float
