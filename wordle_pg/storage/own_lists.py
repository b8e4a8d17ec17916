"""The word list for a game that may use the player's own files."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_pg.storage.word_lists import built_in, screened
from wordle_pg.wordle_game.words import WordList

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


def word_list(files: WordFiles, length: int, language: str = "en") -> WordList:
    return own_list(files, length, language) if files.name else built_in(length, language)


@lru_cache(maxsize=2)
def own_list(files: WordFiles, length: int, language: str) -> WordList:
    from wordle_pg.storage.word_files import words_of_length

    ours = built_in(length, language)
    answers = words_of_length(opened(files.answers), length) if files.answers else ours.answers
    allowed = words_of_length(opened(files.allowed), length) if files.allowed else ours.allowed
    return screened(answers, tuple(dict.fromkeys(allowed + answers)), files.name, language)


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
