"""Your own words: writing a list, checking how it was read, and the lists that are saved."""

from dataclasses import replace
from enum import Enum, auto
from itertools import count

from wordle_pg.app.effects import Deal, DiskEffect
from wordle_pg.app.messages import (
    Arrived,
    Backspace,
    Click,
    Dropped,
    Enter,
    Escape,
    Pasted,
    Submitted,
    Typed,
)
from wordle_pg.app.screens import BoardView, Context, Reaction, Screen, usual_update
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import read_order
from wordle_pg.values import Message, Value
from wordle_pg.wording import _
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.courses import Course, OwnList, list_key
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.readings import Choices, Reading
from wordle_pg.wordle_game.rules import Rules

LONGEST_TITLE = 40
LONGEST_DRAFT = 2_000_000


class Source(Value):
    """Text that was typed or pasted, or else the path of a file."""

    text: str = ""
    path: str = ""
    choices: Choices = Choices()


class ListEffect(DiskEffect):
    holds_keys = True


class ReadWords(ListEffect):
    source: Source
    language: str


class LoadLists(ListEffect): ...


class KeepList(ListEffect):
    """It replaces any list of that title."""

    title: str
    reading: Reading
    language: str


class RemoveList(ListEffect):
    key: str


class FollowList(ListEffect):
    """Note how the game stands in its list, if it is from a saved one."""

    game: Game


class WordsRead(Message):
    """`title` is a name that the source suggests. `trouble` says why there is nothing to play."""

    source: Source
    reading: Reading = Reading((), {}, {})
    title: str = ""
    trouble: str = ""


class ListsLoaded(Message):
    courses: tuple[Course, ...]


class Aside(Enum):
    SAVED = auto()
    PREVIEW = auto()


class ReadDraft(Click): ...


class SaveDraft(Click): ...


class ClearDraft(Click): ...


class Deed(Enum):
    """What can be done with a saved list. Some values are commands in the terminal."""

    PLAY = "/play"
    MISSED = "/missed"
    EDIT = "edit"
    OFFER_REMOVAL = "offer"
    REMOVE = "/remove"


class Chose(Click):
    deed: Deed
    own: OwnList


class Reread(Click):
    choices: Choices


class OwnWordsScreen(Screen):
    """The `entry` is the list being written. `read` is None until its `source` has been read."""

    name = "own_words"
    takes_text = True
    courses: tuple[Course, ...] = ()
    source: Source | None = None
    read: WordsRead | None = None
    title: str = ""
    keep_accents: bool = False
    removing: OwnList | None = None

    @property
    def board_view(self) -> BoardView:
        return BoardView(self.name)

    def update(self, message: Message, context: Context) -> Reaction:
        return update(self, message, context)


def update(screen: OwnWordsScreen, message: Message, context: Context) -> Reaction:
    naming = screen.aside is Aside.PREVIEW
    match message:
        case Arrived():
            return screen, [LoadLists()]
        case ListsLoaded(courses):
            return listed(screen, courses), []
        case WordsRead() if message.source == screen.source:
            return replace(screen, read=message), []
        case Typed(text) | Pasted(text) if naming and "\n" not in text.strip():
            return replace(screen, title=as_title(screen.title + text)), []
        case Backspace() if naming:
            return replace(screen, title=screen.title[:-1]), []
        case Enter() | SaveDraft() if naming:
            return saved(screen, context)
        case Pasted(text) if text.strip() and not screen.entry.strip():
            return read_draft(drafted(screen, f"{text.rstrip()}\n"), context)
        case Typed(text) | Pasted(text):
            return drafted(screen, screen.entry + text), []
        case Backspace():
            return drafted(screen, screen.entry[:-1]), []
        case Enter() if not screen.entry.endswith("\n"):
            return drafted(screen, screen.entry and f"{screen.entry}\n"), []
        case Enter() | ReadDraft():
            return read_draft(screen, context)
        # One slip of a finger must not wipe a list that took minutes to type.
        case Escape() if screen.aside is None and screen.entry:
            return screen, []
        case ClearDraft():
            return OwnWordsScreen(courses=screen.courses), []
        case Dropped(path):
            return reading(screen, Source(path=path), context)
        case Reread(choices) if screen.source:
            return reading(screen, replace(screen.source, choices=choices), context)
        case Chose(deed, own):
            return done(screen, deed, own, context)
        case Submitted(line):
            return line_entered(screen, line, context)
    return usual_update(screen, message)


def listed(screen: OwnWordsScreen, courses: tuple[Course, ...]) -> OwnWordsScreen:
    """Someone who has lists most likely came to play one."""
    is_busy = screen.aside is Aside.PREVIEW or (screen.aside is None and screen.entry)
    aside = screen.aside if is_busy else Aside.SAVED if courses else None
    return replace(screen, courses=courses, aside=aside, removing=None)


def drafted(screen: OwnWordsScreen, text: str) -> OwnWordsScreen:
    if len(text) > LONGEST_DRAFT:
        raise BadInput(_("That is too much to paste. Save it as a file instead."))
    return replace(screen, entry=text, aside=None, source=None, read=None)


def read_draft(screen: OwnWordsScreen, context: Context) -> Reaction:
    if not screen.entry.strip():
        raise BadInput(_("Type or paste some words first"))
    choices = Choices(keep_accents=screen.keep_accents)
    return reading(screen, Source(screen.entry, choices=choices), context)


def reading(screen: OwnWordsScreen, source: Source, context: Context) -> Reaction:
    """Another reading of one source leaves the last in view until it is ready."""
    was = screen.source
    is_same = was is not None and (was.text, was.path) == (source.text, source.path)
    after = replace(screen, source=source, read=screen.read if is_same else None)
    return replace(after, aside=Aside.PREVIEW), [ReadWords(source, context.settings.language)]


def as_title(text: str) -> str:
    return "".join(filter(str.isprintable, text[: LONGEST_TITLE * 2])).lstrip()[:LONGEST_TITLE]


def namesake(screen: OwnWordsScreen, title: str) -> OwnList | None:
    lists = (course.own for course in screen.courses)
    return next((own for own in lists if own.title.casefold() == title.casefold()), None)


def chosen_title(screen: OwnWordsScreen) -> str:
    """Only a name that the player gives replaces a list; a suggested one is always free."""
    if title := screen.title.strip():
        return own.title if (own := namesake(screen, title)) else title
    stem = as_title(screen.read.title if screen.read else "").strip() or _("My words")
    titles = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(title for title in titles if not namesake(screen, title))


def saved(screen: OwnWordsScreen, context: Context) -> Reaction:
    if not (screen.read and screen.read.source == screen.source and screen.read.reading.words):
        return screen, []
    title = chosen_title(screen)
    keep = KeepList(title, screen.read.reading, context.settings.language)
    return screen, [keep, deal_from(list_key(title), context)]


def deal_from(key: str, context: Context, missed: bool = False) -> Deal:
    rules = Rules(difficulty=Difficulty(context.settings.difficulty))
    return Deal(Request(rules, own_list=key, missed=missed))


def done(screen: OwnWordsScreen, deed: Deed, own: OwnList, context: Context) -> Reaction:
    match deed:
        case Deed.PLAY | Deed.MISSED:
            return screen, [deal_from(own.key, context, missed=deed is Deed.MISSED)]
        case Deed.EDIT:
            return replace(
                drafted(screen, written_out(own)), title=own.title, keep_accents=True
            ), []
        case Deed.OFFER_REMOVAL:
            return replace(screen, removing=None if screen.removing == own else own), []
    return screen, [RemoveList(own.key)]


def written_out(own: OwnList) -> str:
    meanings = own.meanings
    return "".join(f"{w} - {meanings[w]}\n" if w in meanings else f"{w}\n" for w in own.words)


def line_entered(screen: OwnWordsScreen, line: str, context: Context) -> Reaction:
    """The terminal's line: a command, the name of a list that was read, or more of the list."""
    command, _space, rest = line.strip().partition(" ")
    if command[:1] == "/" and command[1:2].isalpha():
        return commanded(screen, command.lower(), rest.strip(), context)
    if screen.read and screen.read.reading.words:
        return saved(replace(screen, title=as_title(line) or screen.title), context)
    return drafted(screen, f"{screen.entry}{line}\n"), []


def commanded(screen: OwnWordsScreen, command: str, rest: str, context: Context) -> Reaction:
    choices = screen.source.choices if screen.source else Choices()
    match command:
        case "/done":
            return screen, [ReadDraft()]
        case "/file":
            # A terminal puts quotes around a file that is dropped on it.
            return screen, [Dropped(rest.strip("'\""))]
        case "/column":
            return screen, [Reread(choices._replace(column=rest or None))]
        case "/sheet":
            return screen, [Reread(choices._replace(sheet=rest or None, column=None))]
        case "/keep-accents":
            return screen, [Reread(choices._replace(keep_accents=not choices.keep_accents))]
        case "/play" | "/missed" | "/remove":
            return screen, [Chose(Deed(command), called(screen, rest))]
    return screen, [read_order(f"{command} {rest}")]


def called(screen: OwnWordsScreen, name: str) -> OwnList:
    numbered = {str(number): course.own for number, course in enumerate(screen.courses, 1)}
    if own := namesake(screen, name) or numbered.get(name):
        return own
    raise BadInput(_("Give the name or the number of a saved list"))
