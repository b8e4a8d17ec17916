"""The review: one lesson, then the turns, and the figures for those who look for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordle_pg.app.messages import OpenedAside
from wordle_pg.app.screens.game import GameScreen, Reviewing
from wordle_pg.gui.scene import Frame
from wordle_pg.gui.scene.sprites import RIGHT, Action, Rect
from wordle_pg.gui.widgets import Block, Sheet, beside, button, stack
from wordle_pg.gui.widgets.bars import icon_button, working
from wordle_pg.gui.widgets.charts import bar_line
from wordle_pg.gui.widgets.charts import figures as figures_block
from wordle_pg.gui.widgets.groups import BADGE, OpenGroup, badge, groups_block
from wordle_pg.input_handler import Command, Order
from wordle_pg.lessons.debrief import Debrief, Graded
from wordle_pg.lessons.drills import drills_from
from wordle_pg.wording import _, figures
from wordle_pg.wording import review as words_for
from wordle_pg.wording.ending import meaning_line
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import Row
from wordle_pg.wordle_game.review import Grade, grade
from wordle_pg.wordle_game.words import Definitions

TILE = 26


def review_block(sheet: Sheet, screen: GameScreen, frame: Frame) -> Block:
    assert isinstance(screen.aside, Reviewing)
    if screen.debrief is None:
        line = Rect(0, 30, sheet.width, 18)
        return Block(90, tuple(working(frame, line, _("Comparing your game with perfect play"))))
    language = frame.state.settings.interface
    return debrief_block(sheet, screen.debrief, screen.aside, screen.definitions, language)


@lru_cache(maxsize=1)
def debrief_block(
    sheet: Sheet, debrief: Debrief, view: Reviewing, definitions: Definitions, _language: str
) -> Block:
    """Remembered, since a long game has hundreds of sprites. The language decides its words."""
    game, note = debrief.game, words_for.list_note(debrief)
    reason = words_for.reason_of(game, debrief.lesson) if debrief.lesson.mistake else None
    return stack(
        sheet.text(words_for.lesson(debrief), 18, bold=True),
        sheet.text(reason) if reason else None,
        sheet.note(note) if note else None,
        *(bars(sheet, game, view, debrief.lesson, "lesson") if reason else ()),
        scores(sheet, debrief),
        *(turn_block(sheet, game, view, each, each is debrief.lesson) for each in debrief.turns),
        sheet.rule(),
        actions(sheet, debrief, view),
        details(sheet, debrief, definitions) if view.details else Block(0),
        gap=6,
    )


def scores(sheet: Sheet, debrief: Debrief) -> Block | None:
    named = words_for.figures(debrief)
    return figures_block(sheet, named) if named else None


def actions(sheet: Sheet, debrief: Debrief, view: Reviewing) -> Block:
    label = _("Hide the details") if view.details else _("Details")
    toggle = button("details", label, OpenedAside(view._replace(details=not view.details)))
    practise = sheet.primary("practise", _("Practise"), Order(Command.DRILL))
    has_drills = drills_from(debrief)
    return sheet.buttons(toggle, practise if has_drills else None, height=36)


def turn_block(sheet: Sheet, game: Game, view: Reviewing, each: Graded, is_lesson: bool) -> Block:
    """A good turn takes one line until it is opened. A poor one also has its reason."""
    is_open = each.number in view.turns
    action = OpenedAside(view._replace(turns=view.turns ^ {each.number}))
    told_above = is_lesson and each.mistake and not is_open
    reason = None if told_above else words_for.turn_reason(game, each)
    is_plain = is_open and not each.reason
    return stack(
        sheet.rule(),
        turn_line(sheet, each, action, is_open),
        sheet.text(reason, 14) if reason else None,
        sheet.text(words_for.comparison(each), 14) if is_plain else None,
        *(bars(sheet, game, view, each, str(each.number)) if is_open else ()),
        gap=4,
    )


def turn_line(sheet: Sheet, each: Graded, action: Action, is_open: bool) -> Block:
    turn, verdict = each.turn, words_for.badge_name(each)
    room = sheet.narrower(BADGE + 140)
    name = _("Guess {number}").format(number=each.number + 1)
    tiles = (
        room.word(each.guess, TILE) if len(turn.boards) > 1 else room.tiles(turn.row, name, TILE)
    )
    left = Sheet(sheet.canvas, 100).note(words_for.narrowing(each), RIGHT)
    opener = icon_button(
        f"turn {each.number}", f"{name}: {verdict}", "up" if is_open else "down", action
    )
    shade = None if each.hinted else grade(turn)
    line = beside(tiles, sheet.width - BADGE - 138, left)
    line = beside(line, sheet.width - BADGE - 30, badge(sheet, verdict, shade))
    return beside(line, sheet.width - 28, Block(28, (opener._replace(rect=Rect(0, 0, 28, 28)),)))


def bars(sheet: Sheet, game: Game, view: Reviewing, each: Graded, id: str) -> Iterator[Block]:
    """Yours above the better one's."""
    words = each.turn.words_before
    # An evil answer would have dodged another guess differently.
    answer = "" if game.rules.evil else next((w for w in game.answers if w in words), "")
    if not words_for.shows_groups(each):
        return

    def opening(group: OpenGroup | None) -> Action:
        return OpenedAside(view._replace(group=group))

    opened = view.group if isinstance(view.group, OpenGroup) else None
    is_best = grade(each.turn) is Grade.BEST
    for guess in dict.fromkeys([each.guess] if is_best else [each.guess, each.turn.best_guess]):
        yield groups_block(sheet, f"{id} {guess}", guess, words, opened, opening, answer)
    yield sheet.note(words_for.groups_legend(each))


def details(sheet: Sheet, debrief: Debrief, definitions: Definitions) -> Block:
    game, review = debrief.game, debrief.review
    meanings = definitions if game.rules.boards > 1 else ()
    return stack(
        picture(sheet, figures.steps(game, review)),
        sheet.note(figures.explanation(game.rules)),
        stack(*(sheet.note(figures.turn_figures(game, each)) for each in debrief.turns), gap=0),
        sheet.heading(figures.bot_heading()),
        stack(*(bot_row(sheet, game, row, n) for n, row in enumerate(review.bot_rows, 1)), gap=3),
        *(sheet.note(meaning_line(game, each)) for each in meanings),
        Block(0),
    )


def bot_row(sheet: Sheet, game: Game, row: Row, number: int) -> Block:
    name = _("Bot's guess {number}").format(number=number)
    return sheet.tiles(row, name, TILE) if game.rules.boards == 1 else sheet.word(row.guess, TILE)


def picture(sheet: Sheet, steps: Sequence[figures.Bar]) -> Block:
    """Each bar begins where the one above it ends, so the sum can be seen."""
    theme, most = sheet.theme, max(max(step.start, step.end) for step in steps) or 1
    lines = []
    for step in steps:
        change = theme.accent.fill if step.end <= step.start else theme.caution.fill
        colour = theme.typed_line if step.start == 0 else change
        span = (step.start / most, step.end / most)
        lines.append(bar_line(sheet, step.name, 100, span, step.label, colour))
    return stack(*lines, gap=2)
