"""The helper: the rows of a puzzle played elsewhere, advice on request, and the way to a review."""

from dataclasses import replace
from enum import Enum, auto

from wordle_pg.app.effects import AdviceJob, LoadWords, Save, Tell
from wordle_pg.app.messages import (
    Arrived,
    Backspace,
    Click,
    Enter,
    Escape,
    Listed,
    Pasted,
    Recalled,
    Solved,
    Submitted,
    Typed,
)
from wordle_pg.app.screens import (
    BoardView,
    Context,
    Reaction,
    Screen,
    submitted,
    typed,
    usual_update,
)
from wordle_pg.app.screens import helper_colouring as colouring
from wordle_pg.app.screens.helper_colouring import Brush
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import Command, Order
from wordle_pg.values import Message, Value
from wordle_pg.wording import _
from wordle_pg.wording.helper import unknown_word, word_wanted
from wordle_pg.wordle_game.alphabet import ENGLISH, fold
from wordle_pg.wordle_game.elsewhere import transcript
from wordle_pg.wordle_game.elsewhere.answers import all_answers, game_from, misfit, possible_winner
from wordle_pg.wordle_game.elsewhere.share_grids import has_grid, plain_squares, read_grid
from wordle_pg.wordle_game.elsewhere.transcript import TilePlace, Transcript
from wordle_pg.wordle_game.elsewhere.typed_rows import common_length, is_annotated, read_marks
from wordle_pg.wordle_game.refusals import Objection, Refused
from wordle_pg.wordle_game.review import Advice
from wordle_pg.wordle_game.rules import LENGTHS, Rules, reshaped, usual_tries
from wordle_pg.wordle_game.words import WordList

LONGEST_PASTE = 2000


class Topic(Enum):
    """In the order of how much they give away."""

    HINT = auto()
    WORDS = auto()
    GUESSES = auto()


class Asking(Value):
    """An aside. A list shows its first `most` words, and those held back only if `revealing`."""

    topic: Topic
    most: int = 60
    revealing: bool = False


class Editing(Enum):
    """The aside with the rows and the rules."""

    OPEN = auto()


class Touched(Click):
    spot: TilePlace


class Rewritten(Click):
    """The aside changed the rows or the rules. With `retyping` it makes way for the keys."""

    copy: Transcript
    retyping: bool = False


def next_topic(aside: object) -> Topic:
    if not isinstance(aside, Asking):
        return Topic.HINT
    return Topic.WORDS if aside.topic is Topic.HINT else Topic.GUESSES


class HelperScreen(Screen):
    """`named` holds the answers given so far for a review, and is None until one is asked for.

    `advice` answers the job that was `asked`. A `pasted` grid keeps its colours under Backspace.
    """

    name = "helper"
    copy: Transcript
    words: WordList | None = None
    brush: Brush = None
    pasted: bool = False
    named: tuple[str, ...] | None = None
    asked: AdviceJob | None = None
    advice: Advice | None = None

    @property
    def board_view(self) -> BoardView:
        copy, alphabet = self.copy, self.words.alphabet if self.words else ENGLISH
        cursor = len(copy.guesses)
        return BoardView(self.name, copy.rules, alphabet, copy.shown, self.naming, cursor=cursor)

    @property
    def lengths(self) -> tuple[int, ...]:
        return self.words.lengths if self.words else (self.copy.rules.length,)

    @property
    def naming(self) -> bool:
        """Is what the player types an answer, rather than a row?"""
        asked = self.named is not None or self.copy.out_of_tries
        return asked and bool(self.copy.open_boards)

    @property
    def board_to_name(self) -> int:
        return self.copy.open_boards[len(self.named or ())]

    def update(self, message: Message, context: Context) -> Reaction:
        after, sent = update(self, message)
        assert isinstance(after, HelperScreen)
        return with_job(after, context.settings.everyday), sent


def helper_for(rules: Rules, lengths: tuple[int, ...] = LENGTHS) -> HelperScreen:
    """Other people's puzzles have a fixed answer, and the usual tries."""
    length = rules.length if rules.length in lengths else 5
    tries = usual_tries(length, rules.boards, evil=False)
    return HelperScreen(Transcript(replace(rules, length=length, tries=tries, evil=False)))


def update(screen: HelperScreen, message: Message) -> Reaction:
    rules = screen.copy.rules
    match message:
        case Arrived():
            return screen, [LoadWords(rules)]
        case Listed(words) if (words.length, words.language) == (rules.length, rules.language):
            return replace(screen, words=words), []
        case Typed(text) if not screen.entry.startswith("/"):
            return pressed(screen, text) if len(text) == 1 else (screen, list(map(Typed, text)))
        case Pasted(text) if not (screen.entry + text).lstrip().startswith("/"):
            return pasted(replace(screen, aside=None), text)
        case Backspace() if not screen.entry:
            return erased(screen), []
        case Enter() if not screen.entry:
            return screen, [] if screen.copy.open_boards else [Order(Command.REVIEW)]
        case Escape() if screen.named is not None and screen.aside is None:
            return replace(screen, named=None, entry=""), []
        case Submitted(text) if screen.naming and not text.startswith("/"):
            return answered(screen, text)
        case Submitted(text):
            return submitted(screen, text, lambda word: entered(screen, word))
        case Touched(spot):
            return painted(screen, *colouring.touched(screen.copy, spot)), []
        case Rewritten(copy, retyping):
            return rewritten(replace(screen, aside=None) if retyping else screen, copy)
        case Order(Command.HINT):
            return replace(screen, aside=Asking(next_topic(screen.aside))), []
        case Order(Command.REVIEW):
            return review_asked(screen)
        case Solved(finding=Advice() as advice):
            return replace(screen, advice=advice), []
    return usual_update(screen, message)


def with_job(screen: HelperScreen, everyday: bool) -> HelperScreen:
    """Advice goes with the position that it was for, so none that is stale can show."""
    copy, aside, job = screen.copy, screen.aside, None
    wanted = isinstance(aside, Asking) and aside.topic is Topic.GUESSES
    if wanted and screen.words and not (copy.waiting or copy.clash):
        job = AdviceJob(screen.words, copy.rules, copy.clues, everyday)
    return screen if job == screen.asked else replace(screen, asked=job, job=job, advice=None)


def pressed(screen: HelperScreen, key: str) -> Reaction:
    """A word takes its row with its last letter, so its tiles can be clicked at once."""
    shown = screen.board_view
    if key == "/":
        return typed(screen, key), []
    if not key.isalpha():
        return painted(screen, *colouring.keyed(screen.copy, screen.brush, key)), []
    if not screen.copy.open_boards:
        return screen, []
    letters = [each for each in fold(key, shown.alphabet) if each in shown.alphabet.letters]
    entry = (screen.entry + "".join(letters))[: shown.rules.length]
    if len(entry) == shown.rules.length and not screen.naming:
        return entered(screen, entry)
    return replace(screen, entry=entry), []


def entered(screen: HelperScreen, word: str) -> Reaction:
    """A word that we lack is taken, since the other game may have; but it is often a slip."""
    if len(word) < screen.copy.rules.length:
        raise Refused(Objection.TOO_FEW_LETTERS)
    copy = transcript.with_word(screen.copy, word)
    brush = colouring.brush_on(copy, len(screen.copy.guesses))
    known = screen.words is None or screen.words.accepts(word)
    return replace(screen, copy=copy, entry="", brush=brush), [] if known else [
        Tell(unknown_word(word))
    ]


def painted(screen: HelperScreen, copy: Transcript, brush: Brush) -> HelperScreen:
    if copy is screen.copy:
        return replace(screen, brush=brush)
    after = replace(screen, copy=copy, brush=brush, named=None)
    return (
        replace(after, entry="") if screen.naming or after.naming or not copy.open_boards else after
    )


def erased(screen: HelperScreen) -> HelperScreen:
    """Backspace goes back into the last word."""
    copy, row = screen.copy, len(screen.copy.guesses) - 1
    if screen.named is not None or row < 0:
        return replace(screen, named=None)
    keeps_colours = screen.pasted or row + 1 < len(copy.lines)
    shorter = (
        transcript.without_word(copy, row) if keeps_colours else transcript.with_line(copy, row)
    )
    return replace(screen, copy=shorter, entry=copy.guesses[-1][:-1], brush=None)


def rewritten(screen: HelperScreen, copy: Transcript) -> Reaction:
    was, rules = screen.copy.rules, copy.rules
    brush = colouring.brush_on(copy, len(copy.guesses) - 1)
    after = replace(screen, copy=copy, entry="", brush=brush, named=None)
    after = after if copy.lines else replace(after, pasted=False)
    if (was.length, was.language) == (rules.length, rules.language):
        return after, []
    return replace(after, words=None), [LoadWords(rules)]


def pasted(screen: HelperScreen, text: str) -> Reaction:
    """A shared grid, the marks of the last row, or words."""
    copy, marks = screen.copy, read_marks(text[:LONGEST_PASTE])
    if marks and has_grid(text) and screen.brush and len(marks) == copy.rules.length:
        return painted(screen, *colouring.filled(copy, screen.brush, marks)), []
    if has_grid(text) and not is_annotated(text):
        grid = read_grid(text, copy.rules)
        if grid.rules.length not in screen.lengths:
            raise BadInput(_("Paste a shared grid, or words that fit the board"))
        return rewritten(replace(screen, pasted=True), transcript.with_grid(copy, grid))
    return pasted_words(screen, text)


def pasted_words(screen: HelperScreen, text: str) -> Reaction:
    """They are typed, with any marks between them. On an empty board they set the length."""
    copy, keys = screen.copy, fold(plain_squares(text[:LONGEST_PASTE]), screen.board_view.alphabet)
    length = common_length(keys)
    fitting = (copy.rules.length,) if copy.lines else screen.lengths
    if length not in fitting or len(text) > LONGEST_PASTE:
        raise BadInput(_("Paste a shared grid, or words that fit the board"))
    rules = reshaped(copy.rules, length, copy.rules.boards, evil=False)
    after, sent = (
        (replace(screen, entry=""), [])
        if rules == copy.rules
        else rewritten(screen, transcript.with_rules(copy, rules))
    )
    return after, [*sent, Typed("".join(keys.replace("/", "").split()))]


def review_asked(screen: HelperScreen) -> Reaction:
    """The last word is taken for the answer, unless the game may have been lost."""
    copy = screen.copy
    if not copy.lines:
        raise BadInput(_("There is no guess to review"))
    if copy.waiting:
        raise BadInput(word_wanted(len(copy.guesses)))
    if screen.entry and not screen.entry.startswith("/"):
        return screen, [Submitted(screen.entry)]
    if not copy.open_boards:
        return reviewed(screen, ())
    if (winner := possible_winner(copy)) and not screen.naming:
        return reviewed(screen, (winner,))
    return replace(screen, named=screen.named or (), aside=None), []


def answered(screen: HelperScreen, word: str) -> Reaction:
    if len(word) != screen.copy.rules.length:
        raise Refused(Objection.TOO_FEW_LETTERS)
    if refusal := misfit(screen.copy, screen.board_to_name, word):
        raise refusal
    named = (*(screen.named or ()), word)
    if len(named) < len(screen.copy.open_boards):
        return replace(screen, named=named, entry=""), []
    return reviewed(screen, named)


def reviewed(screen: HelperScreen, named: tuple[str, ...]) -> Reaction:
    """Colours that the answer would not give mean a slip somewhere, so no game is kept."""
    copy, answers = screen.copy, all_answers(screen.copy, named)
    for board, answer in enumerate(answers):
        if refusal := misfit(copy, board, answer):
            raise refusal
    if screen.words is None:
        return screen, [LoadWords(copy.rules)]
    game = game_from(copy.rules, screen.words, answers, copy.guesses)
    return replace(screen, named=None, entry="", aside=None), [Save(game), Recalled(game)]
