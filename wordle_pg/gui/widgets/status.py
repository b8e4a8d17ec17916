"""The line under the board, and the messages that appear over it."""

from collections.abc import Iterator, Sequence

from wordle_pg.app import wording
from wordle_pg.app.state import State
from wordle_pg.gui.scene import animation
from wordle_pg.gui.scene.animation import Notice
from wordle_pg.gui.scene.canvas import Canvas
from wordle_pg.gui.scene.fonts import LEADING
from wordle_pg.gui.scene.sprites import CENTRE, Box, Button, Rect, Spinner, Sprite, Text, Toast
from wordle_pg.input_handler import Command, Order, command_word_note, is_command_line
from wordle_pg.wordle_game.hints import STEPS, hint_step, hint_text

TOAST_SIZE = 15
TOAST_LINES = 6


def status_sprites(
    canvas: Canvas, state: State, area: Rect, ended: bool, to_midnight: float, now: float
) -> Sequence[Sprite]:
    """The most pressing of the things that the line can say."""
    game, line = state.game, area.inset(0, 5)
    if state.entry and is_command_line(state.entry, game.over):
        return text_field(canvas, line, state.entry)
    if note := command_word_note(state.entry, game.rules.length):
        return [remark(canvas, line, note)]
    if state.thinking and not game.over:
        return working(canvas, line, "Thinking", state, now)
    if hint_step(game) and not game.over:
        return [hint_line(canvas, line, state)]
    if state.new_daily:
        return [link(canvas, line, "A new daily puzzle is ready", Command.DAILY)]
    if ended and game.puzzle.day:
        streak = wording.streak_line(state, game.rules)
        return [remark(canvas, line, f"{streak} · {wording.countdown(to_midnight)}")]
    if ended and state.other_games:
        return [link(canvas, line, "Back to your unfinished game", Command.BACK)]
    return []


def text_field(canvas: Canvas, rect: Rect, text: str) -> list[Sprite]:
    theme, inside = canvas.theme, rect.inset(10, 0)
    shown = canvas.fit(text.upper(), inside.w - 4, 16, keep_end=True)
    caret = Rect(inside.x + canvas.measure(shown, 16) + 2, rect.centre[1] - 9, 1.5, 18)
    frame = Box(rect, theme.card, 6, theme.typed_line)
    return [
        frame,
        Text(inside._replace(w=caret.x - inside.x), (shown,), 16, theme.ink),
        Box(caret, theme.ink),
    ]


def remark(canvas: Canvas, rect: Rect, text: str) -> Text:
    return canvas.label(rect, text, 14, canvas.theme.muted, align=CENTRE)


def link(canvas: Canvas, rect: Rect, text: str, command: Command) -> Button:
    place = rect.centred(canvas.measure(text, 14, bold=True) + 28, rect.h)
    return Button(place, text, Order(command), text, size=14)


def hint_line(canvas: Canvas, rect: Rect, state: State) -> Sprite:
    text = hint_text(state.game, state.advice)
    offer = f"{text}  ·  Next hint"
    more = hint_step(state.game) < STEPS or state.advice is None
    if more and canvas.measure(offer, 14, bold=True) + 28 <= rect.w:
        return link(canvas, rect, offer, Command.HINT)._replace(id="Next hint", detail=text)
    return canvas.label(rect, text, 15, bold=True, align=CENTRE)


def working(canvas: Canvas, rect: Rect, text: str, state: State, now: float) -> list[Sprite]:
    whole = rect.centred(canvas.measure(text, 14) + 42, rect.h)
    phase = 0 if state.settings.reduced_motion else now % 1
    dots = Rect(whole.right - 32, whole.centre[1] - 7, 32, 14)
    return [remark(canvas, whole._replace(w=whole.w - 38), text), Spinner(dots, phase)]


def toast_sprites(
    canvas: Canvas, notices: Sequence[Notice], area: Rect, now: float
) -> Iterator[Toast]:
    """The newest sits at the foot of `area`, and any others above it."""
    bottom = area.bottom - 3
    for notice in reversed(notices):
        if opacity := animation.opacity(notice, now):
            text = "".join(c if c.isprintable() else " " for c in notice.text)
            lines = canvas.wrap(text, area.w - 28, TOAST_SIZE, bold=True)[:TOAST_LINES]
            width = max((canvas.measure(line, TOAST_SIZE, True) for line in lines), default=0) + 28
            height = len(lines) * TOAST_SIZE * LEADING + 12
            rect = Rect(area.centre[0] - width / 2, bottom - height, width, height)
            yield Toast(rect, lines, TOAST_SIZE, opacity)
            bottom = rect.y - 4
