"""What stands beside the helper's board: its advice, or its rows and rules for changing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordle_pg.app.messages import OpenedAside, Pasted
from wordle_pg.app.screens.helper import Asking, HelperScreen, Rewritten, Topic
from wordle_pg.gui.panels.new_game import RulesPicker
from wordle_pg.gui.scene.sprites import Desktop
from wordle_pg.gui.widgets import Block, Card, Option, Sheet, beside, button, stack
from wordle_pg.storage.word_lists import language_of, languages
from wordle_pg.wording import _
from wordle_pg.wording.helper import held_back_note, one_count, word_wanted
from wordle_pg.wording.hints import nudge, why_suggested
from wordle_pg.wording.phrases import board_name, decimal, labelled, row_name, sample
from wordle_pg.wording.refusals import disagreement
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.elsewhere.answers import Fitting, words_that_fit
from wordle_pg.wordle_game.elsewhere.transcript import (
    Transcript,
    with_line,
    with_rules,
    without_word,
)
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.rules import Rules, reshaped, usual_tries

MOST_GUESSES = 3
MOST_NAMED = 6
WORD_BUTTON = 112
# The words that fit each open board, by its number.
Boards = dict[int, Fitting]
ROW_BUTTONS = 200


def topic_names() -> dict[Topic, str]:
    return {Topic.HINT: _("Hint"), Topic.WORDS: _("Words"), Topic.GUESSES: _("Guesses")}


def obstacle(copy: Transcript) -> str:
    """Why there can be no advice; empty when there can."""
    if copy.clash:
        return disagreement(copy.clash)
    if copy.waiting:
        return word_wanted(len(copy.guesses))
    return "" if copy.open_boards else _("Solved! Press Enter for the review.")


def open_boards(screen: HelperScreen) -> Boards:
    copy, words = screen.copy, screen.words
    return {n: words_that_fit(words, copy.clues[n]) for n in copy.open_boards} if words else {}


def advice_card(sheet: Sheet, screen: HelperScreen, asking: Asking) -> Card:
    options = [Option(t.name, name, OpenedAside(Asking(t))) for t, name in topic_names().items()]
    tabs = sheet.buttons(
        *sheet.choices("topic", _("Advice"), options, asking.topic.name), height=34
    )
    if trouble := obstacle(screen.copy):
        body = [sheet.text(trouble)]
    elif asking.topic is Topic.HINT:
        body = [sheet.text(hint, 16) for hint in hints(screen)]
    elif asking.topic is Topic.WORDS:
        body = list(word_blocks(sheet, screen, asking))
    else:
        body = list(guess_blocks(sheet, screen))
    busy = (_("Refining") if screen.advice else _("Thinking")) if screen.thinking else ""
    return Card(_("Advice"), stack(tabs, Block(0), *body, Block(0)), busy)


def of_board(screen: HelperScreen, board: int, text: str) -> str:
    return labelled(board_name(board + 1), text) if screen.copy.rules.boards > 1 else text


def hints(screen: HelperScreen) -> Iterator[str]:
    """A hint about one word states a letter, so that word has a rival wherever one fits."""
    for board, fitting in open_boards(screen).items():
        count = max(len(fitting.likely), 2) if fitting.likely else MOST_NAMED
        words = (fitting.likely + fitting.others + fitting.held_back)[:count]
        text = nudge(screen.copy.clues[board], words) if words else one_count(fitting)
        yield of_board(screen, board, text)


def word_blocks(sheet: Sheet, screen: HelperScreen, asking: Asking) -> Iterator[Block]:
    boards = open_boards(screen)
    for board, fitting in boards.items():
        yield sheet.text(of_board(screen, board, one_count(fitting)), 16, bold=True)
        for title, words in word_groups(fitting, asking.revealing):
            yield stack(sheet.note(title), sheet.text(sample(words, asking.most, " ")), gap=2)
        if fitting.held_back and not asking.revealing:
            yield sheet.note(held_back_note(len(fitting.held_back)))
    more = button("more", _("Show more"), OpenedAside(replace(asking, most=asking.most * 4)))
    revealing = button(
        "revealing", _("Show what is held back"), OpenedAside(replace(asking, revealing=True))
    )
    if any(len(words) > asking.most for fitting in boards.values() for words in fitting):
        yield sheet.buttons(more, height=34)
    if not asking.revealing and any(fitting.held_back for fitting in boards.values()):
        yield sheet.buttons(revealing, height=34)


def word_groups(fitting: Fitting, revealing: bool) -> list[tuple[str, tuple[str, ...]]]:
    groups = [
        (_("Likely: on our own answer list"), fitting.likely),
        (_("Other words that fit, commonest first"), fitting.others),
        (_("Words that may offend"), fitting.held_back if revealing else ()),
    ]
    return [(title, words) for title, words in groups if words]


def guess_blocks(sheet: Sheet, screen: HelperScreen) -> Iterator[Block]:
    advice, boards = screen.advice, open_boards(screen)
    if advice is None:
        return
    for each in advice.suggestions[:MOST_GUESSES]:
        word = button(f"guess {each.word}", capitals(each.word), Pasted(each.word))
        left = Sheet(sheet.canvas, WORD_BUTTON).buttons(word, height=38)
        text = sheet.narrower(WORD_BUTTON + 12)
        reasons = stack(
            text.text(reason(each.word, advice, boards), 14), figure(text, each, boards), gap=0
        )
        yield stack(beside(left, WORD_BUTTON + 12, reasons), Block(0), gap=6)
    yield from map(sheet.note, caveats(screen, advice, boards))


def reason(word: str, advice: Advice, boards: Boards) -> str:
    """Every guess is measured against the likely words, so that they can be compared."""
    return why_suggested(word, [pool for n in boards if (pool := advice.candidates[n])])


def figure(sheet: Sheet, suggestion: Suggestion, boards: Boards) -> Block | None:
    """Only where there is more to it than playing the one likely word."""
    if len(boards) > 1 or suggestion.expected_guesses <= 1:
        return None
    text = _("About {count} guesses from here")
    return sheet.note(text.format(count=decimal(suggestion.expected_guesses)))


def caveats(screen: HelperScreen, advice: Advice, boards: Boards) -> Iterator[str]:
    """The solver plans for the likely words alone, so the others are named here."""
    if screen.copy.out_of_tries:
        yield _("The tries are used up.")
    elif advice.suggestions and any(0 < len(each.likely) < each.total for each in boards.values()):
        yield _("These guesses are planned for the likely words: those on our own answer list.")
    for board, fitting in boards.items():
        yield from (of_board(screen, board, text) for text in unplanned(fitting))


def unplanned(fitting: Fitting) -> Iterator[str]:
    if not fitting.total:
        yield one_count(fitting)
    if fitting.others and len(fitting.likely) <= MOST_NAMED:
        text = _("It could also be {words}.") if fitting.likely else _("It could be {words}.")
        yield text.format(words=sample(fitting.others, MOST_NAMED))
    if fitting.held_back and len(fitting.likely) <= MOST_NAMED:
        yield held_back_note(len(fitting.held_back))


def advice_news(screen: HelperScreen) -> Sequence[str]:
    """The gist of the open advice, for a screen reader."""
    asking, advice = screen.aside, screen.advice
    if not isinstance(asking, Asking) or obstacle(screen.copy):
        return []
    boards = open_boards(screen)
    if asking.topic is Topic.HINT:
        return list(hints(screen))
    if asking.topic is Topic.WORDS:
        groups = [(n, *group) for n in boards for group in word_groups(boards[n], asking.revealing)]
        return [
            of_board(screen, n, labelled(title, sample(words, MOST_NAMED)))
            for n, title, words in groups
        ]
    if advice is None:
        return []
    best = [f"{capitals(s.word)}. {reason(s.word, advice, boards)}" for s in advice.suggestions[:1]]
    return [*best, *caveats(screen, advice, boards)]


def rows_card(sheet: Sheet, copy: Transcript) -> Card:
    rows = [row_block(sheet, copy, row) for row in range(len(copy.lines))]
    clear = button("clear", _("Remove all"), Rewritten(Transcript(copy.rules), retyping=True))
    whole = sheet.buttons(button("paste a grid", _("Paste"), Desktop.PASTE), clear, height=34)
    editing = [*rows, whole, sheet.rule()] if rows else []
    return Card(
        _("Edit") if rows else _("Rules"), stack(*editing, *rule_rows(sheet, copy), Block(0))
    )


def row_block(sheet: Sheet, copy: Transcript, row: int) -> Block:
    word = capitals(copy.lines[row].guess)
    retype = button(f"retype {row}", _("Retype"), Rewritten(without_word(copy, row), retyping=True))
    remove = button(f"remove {row}", _("Remove"), Rewritten(with_line(copy, row)))
    named = [
        b._replace(name=f"{b.label}: {row_name(row)} {word}".strip(), size=14)
        for b in (retype, remove)
    ]
    label = sheet.narrower(ROW_BUTTONS + 6).text(f"{row + 1}   {word}", 16, bold=True)
    buttons = Sheet(sheet.canvas, ROW_BUTTONS).buttons(*named, height=32)
    return beside(label, sheet.width - ROW_BUTTONS, buttons)


def rule_rows(sheet: Sheet, copy: Transcript) -> Iterator[Block]:
    picker = RulesPicker(sheet, copy.rules, lambda rules: Rewritten(with_rules(copy, rules)))
    spoken = {each.code.upper(): in_language(copy.rules, each.code) for each in languages()}
    yield from picker.usual_rows(try_counts(copy))
    yield picker.row("language", _("Language"), spoken)


def try_counts(copy: Transcript) -> list[int]:
    rules = copy.rules
    fewest = max(len(copy.lines), (usual_tries(rules.length, rules.boards, False) or 0) - 1)
    return sorted({*range(fewest, fewest + 5), rules.tries or fewest})


def in_language(rules: Rules, code: str) -> Rules:
    lengths = language_of(code).lengths
    length = rules.length if rules.length in lengths else lengths[0]
    return replace(reshaped(rules, length, rules.boards, False), language=code)
