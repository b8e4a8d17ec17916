"""The view of Your own words: a page to write on, with the preview or the saved lists aside."""

from collections.abc import Iterator

from wordle_pg.app.messages import Escape, OpenedAside
from wordle_pg.app.screens import Screen
from wordle_pg.app.screens.own_words import (
    Aside,
    Chose,
    ClearDraft,
    Deed,
    OwnWordsScreen,
    ReadDraft,
    Reread,
    SaveDraft,
    chosen_title,
    namesake,
)
from wordle_pg.app.settings import key_rows
from wordle_pg.gui.scene import Frame
from wordle_pg.gui.scene.canvas import LEADING, Canvas
from wordle_pg.gui.scene.sprites import RIGHT, Box, Desktop, Layer, Rect, Sprite, Text
from wordle_pg.gui.widgets import Block, Card, Option, Sheet, button, stack
from wordle_pg.gui.widgets.bars import header
from wordle_pg.gui.widgets.keyboard import blank_keys, with_wide_keys
from wordle_pg.gui.widgets.layout import regions
from wordle_pg.storage.word_lists import language_of
from wordle_pg.wording import _
from wordle_pg.wording.own_words import missed_offer, progress_line, skip_line
from wordle_pg.wording.phrases import sample, word_count
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.courses import Course
from wordle_pg.wordle_game.readings import EVERY_WORD, Choices, Pick, Reading

SIZE = 16
LINE = SIZE * LEADING
BUTTONS = 42
MOST_WORDS = 200
MOST_MEANINGS = 40
MOST_SKIPPED = 12
MOST_CHOICES = 12
MOST_LISTS = 100


def layer(screen: OwnWordsScreen, frame: Frame) -> Layer:
    canvas, areas = frame.canvas, regions(frame.canvas)
    keys, top = areas.keyboard, areas.boards.y + 2
    sheet = Sheet(canvas, keys.w)
    guide = sheet.text(_("Type or paste your words, or drop a file on this window."))
    buttons_top = keys.y - BUTTONS - 14
    paper_top = top + guide.height + 8
    paper = Rect(keys.x, paper_top, keys.w, buttons_top - 10 - paper_top)
    rows = with_wide_keys(
        key_rows(language_of(frame.state.settings.language).alphabet, frame.state.settings.keyboard)
    )
    sprites = (
        *header(frame, _("Your own words"), screen.title.strip() or _("New list")),
        *guide.at(keys.x, top),
        *page(canvas, paper, screen.entry, has_caret=screen.aside is not Aside.PREVIEW),
        *draft_buttons(sheet, screen).at(keys.x, buttons_top),
        *blank_keys(canvas, keys, rows),
    )
    return Layer(sprites, canvas.rect)


def page(canvas: Canvas, paper: Rect, text: str, has_caret: bool) -> Iterator[Sprite]:
    """The end of what was written, or an example in its place."""
    theme, inside = canvas.theme, paper.inset(12, 10)
    example = _("apple\nriver - a large stream\ngiraffe - the tallest animal")
    lines = last_lines(canvas, text or example, inside.w - 4, int(inside.h / LINE))
    yield Box(paper, theme.card, 6, theme.typed_line)
    for number, line in enumerate(lines):
        if line:
            place = Rect(inside.x + 3, inside.y + number * LINE, inside.w - 3, LINE)
            yield Text(place, (line,), SIZE, theme.ink if text else theme.muted)
    end = (canvas.measure(lines[-1], SIZE) + 3, len(lines) - 1) if text else (0, 0)
    if has_caret:
        yield Box(Rect(inside.x + end[0], inside.y + end[1] * LINE + 1, 1.5, LINE - 2), theme.ink)


def last_lines(canvas: Canvas, text: str, width: float, room: int) -> list[str]:
    tail = text[-room * 80 :].replace("\t", " · ").split("\n")[-room:]
    printable = ("".join(filter(str.isprintable, line)) for line in tail)
    return [piece for line in printable for piece in canvas.wrap(line, width, SIZE) or ("",)][
        -room:
    ]


def draft_buttons(sheet: Sheet, screen: OwnWordsScreen) -> Block:
    lists = button("saved", _("Saved lists"), OpenedAside(Aside.SAVED))
    others = [
        *([lists] if screen.courses else []),
        *([button("clear", _("Clear"), ClearDraft())] if screen.entry or screen.title else []),
        button("paste", _("Paste"), Desktop.PASTE),
    ]
    return sheet.buttons(*others, sheet.primary("read", _("Next"), ReadDraft()), height=BUTTONS)


def aside(screen: OwnWordsScreen, sheet: Sheet, frame: Frame) -> Card:
    if screen.aside is Aside.SAVED:
        return Card(_("Saved lists"), saved_lists(sheet, screen))
    is_ready = screen.read is not None and screen.read.source == screen.source
    title = word_count(len(screen.read.reading.words)) if screen.read else _("Your own words")
    return Card(title, preview(sheet, screen), "" if is_ready else _("Reading"))


def preview(sheet: Sheet, screen: OwnWordsScreen) -> Block:
    """What was left out comes before the words, which may run long."""
    if screen.read is None:
        return Block(BUTTONS)
    reading, choices = screen.read.reading, screen.read.source.choices
    return stack(
        naming(sheet, screen) if reading.words else trouble(sheet, screen.read.trouble),
        *reading_choices(sheet, reading, choices),
        *(sheet.note(skip_line(reading, why, MOST_SKIPPED)) for why in reading.skipped),
        stack(sheet.rule(), word_rows(sheet, reading)) if reading.words else None,
        Block(0),
        gap=10,
    )


def trouble(sheet: Sheet, cause: str) -> Block:
    return sheet.text(cause or _("There is no word to play in this."))


def naming(sheet: Sheet, screen: OwnWordsScreen) -> Block:
    title = chosen_title(screen)
    label = _("Replace and play") if namesake(screen, title) else _("Save and play")
    return stack(
        stack(sheet.note(_("Type a name for the list")), name_field(sheet, screen, title), gap=3),
        sheet.buttons(
            button("change", _("Back"), Escape()),
            sheet.primary("save", label, SaveDraft()),
        ),
    )


def name_field(sheet: Sheet, screen: OwnWordsScreen, suggested: str) -> Block:
    canvas, theme, field = sheet.canvas, sheet.theme, Rect(0, 0, sheet.width, 38)
    shown = canvas.fit(screen.title or suggested, field.w - 28, SIZE, keep_end=True)
    width = canvas.measure(shown, SIZE)
    text = Text(
        Rect(13, 0, width + 1, field.h), (shown,), SIZE, theme.ink if screen.title else theme.muted
    )
    caret = Box(Rect(15 + width if screen.title else 10, 10, 1.5, 18), theme.ink)
    return Block(field.h, (Box(field, theme.card, 6, theme.typed_line), text, caret))


def reading_choices(sheet: Sheet, reading: Reading, choices: Choices) -> Iterator[Block]:
    if reading.sheet.others:
        offers = {
            name: choices._replace(sheet=name, column=None) for name in offered(reading.sheet)
        }
        yield choice_row(sheet, "sheet", _("Sheet"), offers, reading.sheet.taken)
    if reading.column.others:
        offers = {name: choices._replace(column=name) for name in offered(reading.column)}
        yield choice_row(sheet, "column", _("The words are in"), offers, reading.column.taken)
    if reading.accented or (choices.keep_accents and not "".join(reading.words).isascii()):
        other = Reread(choices._replace(keep_accents=not choices.keep_accents))
        yield sheet.switch("accents", _("Keep accents"), choices.keep_accents, other)


def offered(pick: Pick) -> list[str]:
    """In an order that a choice does not change."""
    return sorted({pick.taken, *pick.others[:MOST_CHOICES]}, key=lambda n: (n == EVERY_WORD, n))


def choice_row(sheet: Sheet, id: str, name: str, offers: dict[str, Choices], taken: str) -> Block:
    def label(key: str) -> str:
        if id == "column" and key.isdigit():
            return _("Column {number}").format(number=key)
        return _("All of it") if key == EVERY_WORD else sheet.canvas.fit(key, 160, 14)

    options = [Option(key, label(key), Reread(choices)) for key, choices in offers.items()]
    return stack(sheet.note(name), sheet.chips(sheet.choices(id, name, options, taken)), gap=3)


def word_rows(sheet: Sheet, reading: Reading) -> Block:
    if not reading.meanings:
        return sheet.text(sample(reading.words, MOST_WORDS))
    words, rest = reading.words[:MOST_MEANINGS], reading.words[MOST_MEANINGS:]
    rows = [(capitals(word), reading.meanings.get(word, "")) for word in words]
    first = max(sheet.canvas.measure(word, 14, bold=True) for word, _meaning in rows) + 18
    return stack(
        sheet.table(rows, first), sheet.text(sample(rest, MOST_WORDS), 14) if rest else None
    )


def saved_lists(sheet: Sheet, screen: OwnWordsScreen) -> Block:
    lists = [saved_list(sheet, c, c.own == screen.removing) for c in screen.courses[:MOST_LISTS]]
    new = button("new list", _("New list"), ClearDraft() if screen.title else Escape())
    return stack(
        *lists[:1],
        *(stack(sheet.rule(), each) for each in lists[1:]),
        sheet.rule(),
        sheet.buttons(new),
        Block(0),
        gap=10,
    )


def saved_list(sheet: Sheet, course: Course, removing: bool) -> Block:
    canvas, progress = sheet.canvas, progress_line(course)
    taken = canvas.measure(progress, 13.5) + 2
    heading = (
        canvas.label(Rect(0, 0, sheet.width - taken - 10, 24), course.own.title, 17, bold=True),
        canvas.label(
            Rect(sheet.width - taken, 1, taken, 24), progress, 13.5, sheet.theme.muted, align=RIGHT
        ),
    )
    return stack(
        Block(24, heading),
        progress_bar(sheet, course),
        list_buttons(sheet, course, removing),
        gap=7,
    )


def progress_bar(sheet: Sheet, course: Course) -> Block:
    whole = Rect(0, 0, sheet.width, 6)
    share = len(course.headway.played) / len(course.own.words)
    done = (
        [Box(whole._replace(w=max(6, whole.w * share)), sheet.theme.accent.fill, 3)]
        if share
        else []
    )
    return Block(whole.h, (Box(whole, sheet.theme.line, 3), *done))


def list_buttons(sheet: Sheet, course: Course, removing: bool) -> Block:
    own = course.own
    labels = {Deed.PLAY: _("Play"), Deed.EDIT: _("Edit"), Deed.OFFER_REMOVAL: _("Remove…")}
    if course.headway.missed:
        labels = {Deed.PLAY: _("Play"), Deed.MISSED: missed_offer(course)} | labels
    if removing:
        labels = {Deed.OFFER_REMOVAL: _("Keep it"), Deed.REMOVE: _("Remove it for good")}
    buttons = [
        button(f"{deed.name} {own.key}", label, Chose(deed, own))._replace(
            size=14,
            name=f"{label}: {own.title}",
            swatch=sheet.theme.accent if deed is Deed.PLAY else None,
        )
        for deed, label in labels.items()
    ]
    return sheet.chips(buttons)


def news(before: Screen, screen: OwnWordsScreen) -> Iterator[str]:
    if not isinstance(before, OwnWordsScreen):
        yield _("Type or paste your words, or drop a file on this window.")
    elif screen.read and screen.read != before.read:
        yield screen.read.trouble or word_count(len(screen.read.reading.words))
    elif screen.title != before.title:
        yield screen.title
