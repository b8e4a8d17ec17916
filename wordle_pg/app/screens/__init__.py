"""What every screen has, and how it takes typing unless it knows better. Each has a module here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from wordle_pg.app import messages
from wordle_pg.app.effects import Job, Tell, Tone, refusing
from wordle_pg.app.messages import Backspace as Backspace
from wordle_pg.app.messages import CaretMoved as CaretMoved
from wordle_pg.app.messages import Enter as Enter
from wordle_pg.app.messages import Escape as Escape
from wordle_pg.app.messages import GoBack as GoBack
from wordle_pg.app.messages import Keystroke as Keystroke
from wordle_pg.app.messages import OpenedAside as OpenedAside
from wordle_pg.app.messages import Pasted as Pasted
from wordle_pg.app.messages import Solved as Solved
from wordle_pg.app.messages import Submitted as Submitted
from wordle_pg.app.messages import Typed as Typed
from wordle_pg.app.panels import Caret
from wordle_pg.app.settings import Settings
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import Command, Order, read_entry, with_character
from wordle_pg.values import Effect, Message, Value
from wordle_pg.wording import _
from wordle_pg.wordle_game.alphabet import ENGLISH, Alphabet, fold
from wordle_pg.wordle_game.marks import Clues
from wordle_pg.wordle_game.rules import Rules

Reaction = tuple["Screen", list[Effect | Message]]


class BoardView(NamedTuple):
    """What a screen sets out as tiles and keys. Flips and scrolling start anew with each `id`.

    Boards that the player colours by hand have a `cursor`: the row that takes the typing, which
    may have its marks already. Their rows do not flip.
    """

    id: str
    rules: Rules = Rules()
    alphabet: Alphabet = ENGLISH
    clues: Clues = ((),)
    over: bool = False
    spellings: Mapping[str, str] | None = None
    cursor: int | None = None

    @property
    def turns(self) -> int:
        return max(map(len, self.clues))

    def written(self, word: str) -> str:
        """With the accents that a played word shows."""
        return self.spellings.get(word, word) if self.spellings else word


class Context(NamedTuple):
    """What a screen may know of the player."""

    settings: Settings
    reviews_unasked: bool = False


class Screen(Value, ABC, kw_only=True):
    """Its view is the module of the same `name` in `gui/screens/`.

    `entry` is what has been typed since the last Enter. `aside` is whatever the screen has open
    beside its board, or over it in a narrow window. The solver works on `job` while it is shown.
    """

    name: ClassVar[str]
    # Whether it takes any text just as it is typed or pasted, and not only a game's letters.
    takes_text: ClassVar[bool] = False
    entry: str = ""
    aside: Hashable = None
    job: Job | None = None

    @property
    @abstractmethod
    def board_view(self) -> BoardView: ...

    @property
    def thinking(self) -> bool:
        """Is the player waiting for the solver?"""
        return self.job is not None

    @abstractmethod
    def update(self, message: Message, context: Context) -> Reaction:
        """The next screen, with effects, and messages for the rest of the program."""


class Visit(Message):
    """Show a screen while those behind it wait unchanged."""

    screen: Screen


def usual_update(screen: Screen, message: Message) -> Reaction:
    """Typing, the aside and the end of a job. A screen passes on what it does not handle."""
    match message:
        case messages.Typed(text):
            return typed(screen, text), []
        case messages.Pasted(text):
            return typed(screen, text.strip()), []
        case messages.Backspace():
            return replace(screen, entry=screen.entry[:-1]), []
        case messages.Enter():
            return screen, [messages.Submitted(screen.entry)]
        case messages.Escape():
            return backed_out(screen)
        case messages.OpenedAside(aside):
            return replace(screen, aside=aside), []
        case messages.Solved(finding=None, trouble=""):
            return replace(screen, job=None), []
        case messages.Solved(finding=None, trouble=trouble):
            return replace(screen, job=None, aside=None), [Tell(trouble, Tone.WARNING)]
        case Order():
            raise BadInput(_("That command is for a game"))
    return screen, []


def typed(screen: Screen, text: str) -> Screen:
    entry, shown = screen.entry, screen.board_view
    for character in filter(str.isprintable, fold(text, shown.alphabet)):
        entry = with_character(entry, character, shown.rules.length, shown.over, shown.alphabet)
    return replace(screen, entry=entry)


def edited(text: str, caret: Caret, key: messages.Keystroke) -> tuple[str, Caret]:
    """A text field after a key. Any that brings neither text nor a new caret is Backspace."""
    if isinstance(key, messages.CaretMoved):
        return text, key.caret
    (start, end), added = caret.span(text), ""
    if isinstance(key, messages.Typed | messages.Pasted):
        added = key.text.replace("\r\n", "\n").replace("\r", "\n")
    elif start == end:
        start = max(0, start - 1)
    at = start + len(added)
    return text[:start] + added + text[end:], replace(caret, at=at, anchor=at)


def backed_out(screen: Screen) -> Reaction:
    if screen.aside is not None:
        return replace(screen, aside=None), []
    return (replace(screen, entry=""), []) if screen.entry else (screen, [messages.GoBack()])


def submitted(screen: Screen, text: str, on_word: Callable[[str], Reaction]) -> Reaction:
    """A refused word stays in its row to be corrected; a command is used up either way."""
    shown, cleared = screen.board_view, replace(screen, entry="")
    try:
        entry = read_entry(text, shown.rules.length, shown.over, shown.alphabet)
    except BadInput as error:
        return cleared, [refusing(error)]
    if isinstance(entry, Order):
        # A code is long, so a mistyped one stays as well.
        return screen if entry.command is Command.CODE else cleared, [entry]
    after, sent = on_word(entry)
    return replace(after, entry=""), sent
