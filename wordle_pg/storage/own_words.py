"""The player's own lists: from a file, in the history's notebook, and handed out to a class."""

import json
import os
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from wordle_pg.errors import BadInput
from wordle_pg.input_handler import HAND_OUT
from wordle_pg.storage.word_lists import built_in, language_of, screened
from wordle_pg.values import Value
from wordle_pg.wording import _
from wordle_pg.wording.own_words import file_notes, no_words_note
from wordle_pg.wordle_game import own_words
from wordle_pg.wordle_game.alphabet import Alphabet, alphabet_of, fold, with_accents
from wordle_pg.wordle_game.own_words import LONGEST_TITLE, OwnList, Reading, SavedList, Source
from wordle_pg.wordle_game.rules import LENGTHS, OWN_LENGTHS
from wordle_pg.wordle_game.words import WordList, lengths_of, of_length

MEGABYTES = 16
LARGEST, BLOCK = MEGABYTES * 2**20, 2**16
MOST_LETTERS = 66
# Hand-outs that have been sent must keep their meaning, so a new format takes the next version.
VERSION = "1"
HANDED_OUT = ("title", "words", "meanings", "spellings", "language", "prompts")
MOST_HANDED_OUT, LARGEST_HAND_OUT = 1000, 2**20
START, END = re.compile(re.escape(HAND_OUT) + r"(\d{1,4})\]"), f"{HAND_OUT}end]"
# What a mail program adds when it wraps or quotes a text.
PADDING = re.compile(r"[\s>=]+")


class WordFiles(Value):
    """What `--answers` and `--allowed` name, and how to read them. `whole` is `--length any`."""

    answers: Path | None = None
    allowed: Path | None = None
    column: str | None = None
    sheet: str | None = None
    keep_accents: bool = False
    whole: bool = False

    @cached_property
    def name(self) -> str:
        """It is stored with each game, and tells whether two games have one list."""
        if self.whole:
            return OwnList(self.title).key
        paths = {"answers": self.answers, "allowed": self.allowed}
        named = [f"{role} {os.path.abspath(path)}" for role, path in paths.items() if path]
        ways = {"column": self.column, "sheet": self.sheet, "accents": self.keep_accents}
        chosen = [f"{way} {value}" for way, value in ways.items() if value and named]
        # A file name need not be valid Unicode.
        return ", ".join(named + chosen).encode(errors="backslashreplace").decode()

    @property
    def title(self) -> str:
        return "".join(filter(str.isprintable, self.answers.name if self.answers else ""))

    @property
    def answers_name(self) -> str:
        return WordFiles(self.answers).name

    def own_list(self, language: str) -> OwnList:
        own = opened(self.answers, self, language).own if self.answers else OwnList()
        guesses = opened(self.allowed, self, language).own.words if self.allowed else ()
        return replace(own, title=self.title, guesses=guesses, language=language)

    def word_list(self, length: int, language: str) -> WordList:
        for path in filter(None, (self.answers, self.allowed)):
            if length not in (found := lengths_of(opened(path, self, language).own.words)):
                text = _("{path} has no {length}-letter word. Use --length {lengths}.")
                lengths = " | ".join(map(str, [*found, "any"]))
                raise BadInput(text.format(path=path, length=length, lengths=lengths))
        return words_of(self.own_list(language), length, self.name)

    def natural_length(self, language: str) -> int:
        """Five, unless the list has one other length. A stray short or long word is no matter."""
        path = self.answers or self.allowed
        found = lengths_of(opened(path, self, language).own.words) if path else []
        lengths = [n for n in found if n in LENGTHS] or [n for n in found if n <= 10] or found
        return lengths[0] if len(lengths) == 1 else 5

    def notes(self, length: int, language: str) -> list[str]:
        """How each file was read, and what it holds that is not played."""
        paths = filter(None, dict.fromkeys((self.answers, self.allowed)))
        readings = ((path.name, opened(path, self, language)) for path in paths)
        played = 0 if self.whole else length
        return [note for each in readings for note in file_notes(*each, played)]


@lru_cache(maxsize=4)
def opened(path: Path, files: WordFiles, language: str) -> Reading:
    """Read once: a pipe cannot be read twice."""
    is_main = path == (files.answers or files.allowed)
    column, sheet = (files.column, files.sheet) if is_main else (None, None)
    choices = own_words.Choices(column, sheet, files.keep_accents, language)
    reading = read(Source("", str(path), choices))
    if not reading.own.words:
        raise BadInput(no_words_note(str(path), reading))
    return reading


def read(source: Source) -> Reading:
    data = contents(Path(source.path)) if source.path else b""
    if is_bare(data.splitlines()) and not source.choices.column:
        words = tuple(data.decode().split())
        return Reading(OwnList(words=words, language=source.choices.language))
    # The reader takes longer to load than the solver's lists take to read.
    from wordle_pg.storage.word_files import read_source

    reading = read_source(source, data)
    return replace(reading, own=read_hand_out(reading.hand_out)) if reading.hand_out else reading


def is_bare(lines: list[bytes]) -> bool:
    """Distinct words of a to z, one to a line and with no header, leave nothing to work out."""
    letters = b"".join(lines)
    is_words = letters.isalpha() and letters.islower() and {*map(len, lines)} <= {*OWN_LENGTHS}
    is_distinct = len({*lines}) == len(lines)
    return is_words and is_distinct and lines[0].decode() not in own_words.LIST_NAMES


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Reading up to the limit, rather than asking the size, also covers pipes and devices.
            data = b"".join(islice(iter(partial(file.read, BLOCK), b""), LARGEST // BLOCK + 1))
    except OSError as error:
        message = _("Cannot read {path}: {reason}.")
        raise BadInput(message.format(path=path, reason=error.strerror)) from error
    if len(data) > LARGEST:
        message = _("{path} is larger than {limit} MB, the limit for a word file.")
        raise BadInput(message.format(path=path, limit=MEGABYTES))
    return data


@lru_cache(maxsize=2)
def words_of(own: OwnList, length: int, name: str) -> WordList:
    """Without `guesses`, ours are accepted; and any letters, where we have none that fit."""
    spoken, alphabet = language_of(own.language), letters_of(own)
    answers = of_length(own.words, length) or built_in(length, own.language).answers
    guesses = of_length(own.guesses, length)
    is_covered = length in spoken.lengths and alphabet == spoken.alphabet
    ours = built_in(length, own.language) if is_covered and not guesses else None
    allowed = tuple(dict.fromkeys((ours.allowed if ours else guesses) + answers))
    words = screened(answers, allowed, name, own.language)
    written = (word for word in own.words if word in own.spellings or word in words.spellings)
    spellings = {word: with_accents(own.written(word)) for word in written}
    return replace(
        words,
        alphabet=alphabet,
        # Players who bring their own guesses have chosen them.
        indelicate=frozenset() if guesses else words.indelicate,
        everyday=ours.everyday.union(answers) if ours else frozenset(),
        any_letters=own.any_letters or own.prompts or not (ours or guesses),
        meanings={word: own.meanings[word] for word in answers if word in own.meanings},
        spellings={**words.spellings, **{w: s for w, s in spellings.items() if len(s) == length}},
        prompts=own.prompts,
    )


def letters_of(own: OwnList) -> Alphabet:
    base = language_of(own.language).alphabet
    alphabet = alphabet_of([*(own.words or base.letters), *own.guesses], base)
    if len(alphabet.letters) > MOST_LETTERS:
        raise BadInput(_("The list has more kinds of letter than a keyboard can show."))
    return alphabet


def is_foreign(own: OwnList) -> bool:
    """Our dictionary is no use for a list of names, or for one in another language."""
    lengths = [n for n in lengths_of(own.words) if n in language_of(own.language).lengths]
    known = [
        w in built_in(n, own.language).accepted for n in lengths for w in of_length(own.words, n)
    ]
    return sum(known) * 2 < len(known)


def saved_lists(bodies: dict[str, Any], progress: dict[str, Any]) -> dict[str, SavedList]:
    """From the notebook's two sections. The list that was saved last comes first."""
    latest_first = reversed(bodies.items())
    return {key: saved for key, body in latest_first for saved in parsed(body, progress.get(key))}


def parsed(body: Any, noted: Any) -> Iterator[SavedList]:
    """Nothing for an entry that is not a list, as from a backup that was edited by hand."""
    with suppress(AttributeError, KeyError, TypeError):
        own = OwnList(**body | {"words": tuple(body["words"]), "guesses": tuple(body["guesses"])})
        progress = own_words.ListProgress(**noted or {})
        attempts = tuple(own_words.Attempt(*each) for each in progress.attempts)
        texts = [own.title, own.language, *own.meanings.values(), *own.spellings.values()]
        are_words = own.words and "".join(own.words + own.guesses).isalpha()
        if are_words and "".join(texts).isprintable():
            yield own_words.with_progress(own, progress._replace(attempts=attempts))


def hand_out(own: OwnList) -> str:
    """JSON, packed by zlib, in Base32. It hides the words, and zlib's checksum shows any change."""
    if len(own.words) > MOST_HANDED_OUT:
        raise too_large()
    body = {name: getattr(own, name) for name in HANDED_OUT} | {"title": own.title[:LONGEST_TITLE]}
    packed = zlib.compress(json.dumps(body, ensure_ascii=False).encode(), 9)
    lines = re.findall(".{1,60}", b32encode(packed).decode().rstrip("="))
    return "\n".join([f"{HAND_OUT}{VERSION}]", *lines, END])


def read_hand_out(text: str) -> OwnList:
    version, rest = [*START.split(text, maxsplit=1)[1:], "", ""][:2]
    if version not in ("", VERSION):
        raise BadInput(_("This list needs a newer version of Wordle PG."))
    if END not in rest:
        raise BadInput(_("Part of this list is missing. Copy the whole message, and try again."))
    try:
        body = json.loads(unpacked(rest.partition(END)[0]))
        own = replace(OwnList(**{name: body[name] for name in HANDED_OUT}), words=(*body["words"],))
        if len(own.words) > MOST_HANDED_OUT:
            raise too_large()
        if is_sound(own):
            return own
    except BadInput:
        raise
    except (ValueError, zlib.error, AttributeError, KeyError, TypeError, RecursionError):
        pass
    raise BadInput(_("This list was changed on its way to you. Ask for it to be sent again."))


def unpacked(block: str) -> bytes:
    if len(block) > LARGEST_HAND_OUT:
        raise too_large()
    letters, unpacker = PADDING.sub("", block), zlib.decompressobj()
    packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    data = unpacker.decompress(packed, LARGEST_HAND_OUT)
    if len(data) == LARGEST_HAND_OUT:
        raise too_large()
    return data if unpacker.eof else b""


def is_sound(own: OwnList) -> bool:
    """Anyone can make a hand-out, so it must hold only what the game would have put there."""
    alphabet, words = language_of(own.language).alphabet, set(own.words)
    texts = [*own.meanings.values(), *own.spellings.values()]
    return (
        0 < len(words) == len(own.words)
        and words.issuperset([*own.meanings, *own.spellings])
        and all(word.isalpha() and len(word) in OWN_LENGTHS for word in words)
        and all(w in (with_accents(own.written(w)), fold(own.written(w), alphabet)) for w in words)
        and all(text.isprintable() and len(text) <= own_words.LONGEST_MEANING for text in texts)
        and own.title.isprintable()
        and 0 < len(own.title) <= LONGEST_TITLE
        and isinstance(own.prompts, bool)
    )


def too_large() -> BadInput:
    text = _("A list that is handed out can have at most {count} words, and 1 MB.")
    return BadInput(text.format(count=MOST_HANDED_OUT))
