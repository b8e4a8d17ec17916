"""The word list for a game: built in, or from the player's own files."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_pg.errors import WordleError
from wordle_pg.storage.places import bundled
from wordle_pg.wordle_game.words import Definition, WordList

if TYPE_CHECKING:
    from wordle_pg.storage.word_files import WordFile


@dataclass(frozen=True)
class WordFiles:
    """What `--answers` and `--allowed` name."""

    answers: Path | None = None
    allowed: Path | None = None

    @property
    def name(self) -> str:
        paths = {"answers": self.answers, "allowed": self.allowed}
        named = (f"{role} {os.path.abspath(path)}" for role, path in paths.items() if path)
        # The name is stored, and a file name need not be valid Unicode.
        return ", ".join(named).encode(errors="backslashreplace").decode()


def word_list(files: WordFiles, length: int) -> WordList:
    return own_list(files, length) if files.name else built_in(length)


@lru_cache(maxsize=2)
def own_list(files: WordFiles, length: int) -> WordList:
    from wordle_pg.storage.word_files import words_of_length

    ours = built_in(length)
    answers = words_of_length(opened(files.answers), length) if files.answers else ours.answers
    allowed = words_of_length(opened(files.allowed), length) if files.allowed else ours.allowed
    return screened(answers, tuple(dict.fromkeys(allowed + answers)), files.name)


def natural_length(files: WordFiles) -> int:
    """Five, unless the player's list has words of one other length only."""
    path = files.answers or files.allowed
    lengths = opened(path).lengths if path else []
    return lengths[0] if len(lengths) == 1 else 5


def skipped_notes(files: WordFiles, length: int) -> list[str]:
    if not files.name:
        return []
    from wordle_pg.storage.word_files import skipped_note

    paths = filter(None, dict.fromkeys((files.answers, files.allowed)))
    return [note for path in paths if (note := skipped_note(opened(path), length))]


@lru_cache(maxsize=2)
def opened(path: Path) -> "WordFile":
    """Read once: a pipe cannot be read twice. Most launches never need the reader's imports."""
    from wordle_pg.storage.word_files import read_word_file

    return read_word_file(path)


@lru_cache(maxsize=2)
def built_in(length: int) -> WordList:
    suffix = "" if length == 5 else f"_{length}"
    answers = bundled_text(f"wordle_words{suffix}.txt").split()
    allowed = bundled_text(f"allowed_words{suffix}.txt").split()
    return screened(tuple(answers), tuple(allowed), "")


def screened(answers: tuple[str, ...], allowed: tuple[str, ...], name: str) -> WordList:
    """The list with the words that the bot holds back. `name` is that of its `WordFiles`."""
    lines = bundled_text("mild_words.txt").splitlines()
    mild = frozenset(word for line in lines for word in line.partition("#")[0].split())
    offensive = frozenset(bundled_text("offensive_words.txt").split()) - mild
    # Players who bring their own guesses have chosen them.
    own_guesses = ", allowed " in f", {name}"
    return WordList(answers, allowed, offensive, name, frozenset() if own_guesses else mild)


def bundled_text(name: str) -> str:
    path = bundled("wordle_data", name)
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise WordleError(f"Cannot read {path}. Install the game again.") from error


def definitions(word: str) -> tuple[Definition, ...]:
    """One sense for each part of speech; none for a word that is not a built-in answer."""
    lines = bundled_text(f"definitions_{len(word)}.tsv").splitlines()
    return tuple(Definition(*line.split("\t")) for line in lines if line.startswith(f"{word}\t"))
