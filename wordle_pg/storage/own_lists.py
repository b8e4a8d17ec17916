"""The word list for a game that may use the player's own words."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_pg.errors import BadInput
from wordle_pg.storage.word_lists import built_in, language_of, screened
from wordle_pg.values import Value
from wordle_pg.wording import _
from wordle_pg.wordle_game.alphabet import Alphabet, alphabet_of
from wordle_pg.wordle_game.rules import LENGTHS
from wordle_pg.wordle_game.words import WordList, Words, lengths_of, of_length

if TYPE_CHECKING:
    from wordle_pg.wordle_game.readings import Reading

MOST_LETTERS = 66


class WordFiles(Value):
    """What `--answers` and `--allowed` name, and how to read them. `whole` is `--length any`."""

    answers: Path | None = None
    allowed: Path | None = None
    column: str | None = None
    sheet: str | None = None
    keep_accents: bool = False
    whole: bool = False

    @property
    def name(self) -> str:
        """It is stored with each game, and tells whether two games have one list."""
        if self.whole and self.answers:
            from wordle_pg.wordle_game.courses import list_key

            return list_key(file_title(self.answers.name))
        paths = {"answers": self.answers, "allowed": self.allowed}
        named = [f"{role} {os.path.abspath(path)}" for role, path in paths.items() if path]
        ways = {"column": self.column, "sheet": self.sheet, "accents": self.keep_accents}
        chosen = [f"{way} {value}" for way, value in ways.items() if value and named]
        return storable(", ".join(named + chosen))


def file_title(name: str) -> str:
    return "".join(filter(str.isprintable, name))


def storable(name: str) -> str:
    """A file name need not be valid Unicode."""
    return name.encode(errors="backslashreplace").decode()


def word_list(files: WordFiles, length: int, language: str = "en") -> WordList:
    return own_list(files, length, language) if files.name else built_in(length, language)


@lru_cache(maxsize=2)
def own_list(files: WordFiles, length: int, language: str) -> WordList:
    read = {path: opened(path, files, language) for path in (files.answers, files.allowed) if path}
    sized = {path: sized_words(path, reading, length) for path, reading in read.items()}
    every_word = tuple(word for reading in read.values() for word in reading.words)
    answers = sized[files.answers] if files.answers else built_in(length, language).answers
    meanings = read[files.answers].meanings if files.answers else {}
    guesses = sized[files.allowed] if files.allowed else ()
    alphabet = alphabet_for(every_word + answers, language)
    return own_words(files.name, answers, guesses, meanings, alphabet, language)


def own_words(
    name: str,
    answers: Words,
    guesses: Words,
    meanings: Mapping[str, str],
    alphabet: Alphabet,
    language: str,
) -> WordList:
    """Without `guesses`, ours are accepted; and any letters, where we have none that fit."""
    spoken, length = language_of(language), len(answers[0])
    is_covered = length in spoken.lengths and alphabet == spoken.alphabet
    ours = built_in(length, language) if is_covered and not guesses else None
    allowed = tuple(dict.fromkeys((ours.allowed if ours else guesses) + answers))
    words = screened(answers, allowed, name, language)
    return replace(
        words,
        alphabet=alphabet,
        # Players who bring their own guesses have chosen them.
        indelicate=frozenset() if guesses else words.indelicate,
        everyday=ours.everyday.union(answers) if ours else frozenset(),
        any_letters=not (ours or guesses),
        meanings={word: meanings[word] for word in answers if word in meanings},
    )


def alphabet_for(words: Words, language: str) -> Alphabet:
    alphabet = alphabet_of(words, language_of(language).alphabet)
    if len(alphabet.letters) > MOST_LETTERS:
        raise BadInput(_("The list has more kinds of letter than a keyboard can show."))
    return alphabet


def sized_words(path: Path, reading: "Reading", length: int) -> Words:
    if words := of_length(reading.words, length):
        return words
    lengths = " | ".join(map(str, [*lengths_of(reading.words), "any"]))
    text = _("{path} has no {length}-letter word. Use --length {lengths}.")
    raise BadInput(text.format(path=path, length=length, lengths=lengths))


def natural_length(files: WordFiles, language: str = "en") -> int:
    """Five, unless the list has one other length only. A stray short or long word is no matter."""
    path = files.answers or files.allowed
    found = lengths_of(opened(path, files, language).words) if path else []
    lengths = [length for length in found if length in LENGTHS] or found
    return lengths[0] if len(lengths) == 1 else 5


def skipped_notes(files: WordFiles, length: int, language: str = "en") -> list[str]:
    """How each file was read, and what it holds that is not played."""
    if not files.name:
        return []
    from wordle_pg.wording.own_words import file_notes

    paths = filter(None, dict.fromkeys((files.answers, files.allowed)))
    played = None if files.whole else length
    return [
        note
        for path in paths
        for note in file_notes(path.name, opened(path, files, language), played)
    ]


@lru_cache(maxsize=4)
def opened(path: Path, files: WordFiles, language: str) -> "Reading":
    """Read once: a pipe cannot be read twice. Most launches never need the reader's imports."""
    from wordle_pg.storage.word_files import read_word_file
    from wordle_pg.wording.own_words import no_words_note
    from wordle_pg.wordle_game.readings import Choices

    is_main = path == (files.answers or files.allowed)
    place = (files.column, files.sheet) if is_main else (None, None)
    choices = Choices(*place, files.keep_accents, language_of(language).alphabet)
    reading = read_word_file(path, choices)
    if not reading.words:
        raise BadInput(no_words_note(str(path), reading))
    return reading
