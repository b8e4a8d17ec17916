"""The review: a game measured against perfect play, in a player's words."""

from typing import NamedTuple

from wordle_pg.app.messages import OpenedAside
from wordle_pg.app.screens.game import GameScreen, Reviewing
from wordle_pg.gui.scene.sprites import CENTRE, Box, Button, Rect
from wordle_pg.gui.scene.ui import Frame
from wordle_pg.gui.screens.ending import definition_block
from wordle_pg.gui.widgets.blocks import Block, Option, Sheet, beside, stack
from wordle_pg.gui.widgets.charts import bar_line
from wordle_pg.gui.widgets.status import working
from wordle_pg.wording import review as grades
from wordle_pg.wording.phrases import word_count
from wordle_pg.wordle_game.hints import left_after
from wordle_pg.wordle_game.marks import PRESENT, is_win
from wordle_pg.wordle_game.review import Grade, Review, Turn, grade

BADGE = 72
COUNTS = 128
MOST_LISTED = 2500


class WordsLeft(NamedTuple):
    """A list that the player can open. `number` tells it from the panel's other lists."""

    number: int
    when: str
    words: tuple[str, ...]


def review_block(sheet: Sheet, screen: GameScreen, frame: Frame) -> Block:
    panel = screen.aside
    assert isinstance(panel, Reviewing)
    if screen.game.rules.boards > 1:
        return stack(
            *(board_block(sheet, screen, panel, n) for n in range(len(screen.game.boards)))
        )
    review, line = screen.review, Rect(0, 0, sheet.width, 18)
    if review is None:
        text = "Comparing your game with perfect play"
        return Block(90, tuple(working(frame, line.moved(0, 30), text)))
    return stack(
        sheet.text(grades.summary(review), 17, bold=True),
        picture(sheet, review),
        sheet.note(f"{grades.conclusion(review)} {grades.explanation(screen.game.rules)}"),
        *(turn_block(sheet, panel, turn, n) for n, turn in enumerate(review.turns)),
        sheet.rule(),
        bot_block(sheet, review),
        sheet.note(grades.footnote()),
    )


def picture(sheet: Sheet, review: Review) -> Block:
    """Each bar begins where the one above it ends, so the sum can be seen."""
    steps, theme = grades.steps(review), sheet.theme
    most = max(max(step.start, step.end) for step in steps) or 1
    lines = []
    for step in steps:
        change = theme.accent.fill if step.end <= step.start else theme.marks[PRESENT].fill
        colour = theme.typed_line if step.start == 0 else change
        span = (step.start / most, step.end / most)
        lines.append(bar_line(sheet, step.name, 80, span, step.label, colour))
    return stack(*lines, gap=2)


def turn_block(sheet: Sheet, panel: Reviewing, turn: Turn, number: int) -> Block:
    tiles = sheet.narrower(BADGE + 8).tiles(turn.row, f"Guess {number + 1}")
    ignored = grades.ignored_note(turn)
    notes = stack(
        *(sheet.text(note, 14) for note in grades.turn_notes(turn)),
        sheet.text(ignored, 14, bold=True) if ignored else None,
        gap=1,
    )
    lists = [WordsLeft(2 * number, "before", turn.words_before)]
    lists += [] if is_win(turn.row.marks) else [WordsLeft(2 * number + 1, "left", turn.words_after)]
    return stack(
        sheet.rule(),
        beside(tiles, sheet.width - BADGE, badge(sheet, turn)),
        notes,
        sheet.chips(list_button(sheet, panel, each) for each in lists),
        *(spelled(sheet, panel, each) for each in lists),
        gap=6,
    )


def badge(sheet: Sheet, turn: Turn) -> Block:
    rect, theme = Rect(0, 0, BADGE, 26), sheet.theme
    swatch = {Grade.FAIR: theme.marks[PRESENT], Grade.COSTLY: theme.setback}.get(
        grade(turn), theme.accent
    )
    label = sheet.canvas.label(
        rect, grades.grade_name(turn), 14, swatch.ink, bold=True, align=CENTRE
    )
    return Block(26, (Box(rect, swatch.fill, 13), label))


def list_button(sheet: Sheet, panel: Reviewing, left: WordsLeft) -> Button:
    label, is_open = f"{word_count(len(left.words))} {left.when}", panel.listed == left.number
    action = OpenedAside(Reviewing(None if is_open else left.number))
    return sheet.choices(
        "list", f"List {left.number + 1}", [Option(left.number, label, action)], panel.listed
    )[0]._replace(size=13)


def spelled(sheet: Sheet, panel: Reviewing, left: WordsLeft) -> Block | None:
    if panel.listed != left.number:
        return None
    more = len(left.words) - MOST_LISTED
    words = ", ".join(sorted(left.words[:MOST_LISTED])).upper()
    return sheet.note(f"{words} and {more:,} more" if more > 0 else words)


def bot_block(sheet: Sheet, review: Review) -> Block:
    rows = [sheet.tiles(row, f"Bot's guess {n}", 26) for n, row in enumerate(review.bot_rows, 1)]
    return stack(sheet.text("How the bot would have played", 16, bold=True), stack(*rows, gap=3))


def board_block(sheet: Sheet, screen: GameScreen, panel: Reviewing, board: int) -> Block:
    game = screen.game
    lines: list[Block | None] = []
    for turn, row in enumerate(game.boards[board].rows):
        tiles = sheet.narrower(COUNTS + 8).tiles(row, f"Board {board + 1}, guess {turn + 1}")
        left = WordsLeft(
            board * len(game.guesses) + turn, "left", left_after(game, board, turn + 1)
        )
        count = Sheet(sheet.canvas, COUNTS).buttons(list_button(sheet, panel, left), height=28)
        lines.append(tiles if is_win(row.marks) else beside(tiles, sheet.width - COUNTS, count))
        lines.append(spelled(sheet, panel, left))
    meaning = definition_block(sheet, screen, game.answers[board])
    return stack(sheet.rule(), meaning, stack(*lines, gap=3))
