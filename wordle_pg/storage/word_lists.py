"""What ships for each language: word lists, definitions and sentences."""

from dataclasses import replace
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.places import bundled
from wordle_pg.wording import _, use
from wordle_pg.wordle_game.alphabet import ENGLISH, Alphabet
from wordle_pg.wordle_game.rules import LENGTHS
from wordle_pg.wordle_game.words import Definition, WordList

COMPILED = "messages.mo"


class Language(NamedTuple):
    """`name` is its own, and `folder` is where in `wordle_data` its lists are."""

    code: str
    name: str
    alphabet: Alphabet
    lengths: tuple[int, ...]
    folder: str


# Known without reading a file, so that an English launch loads nothing of the others.
FIRST_LANGUAGE = Language("en", "English", ENGLISH, LENGTHS, "")


@cache
def languages() -> tuple[Language, ...]:
    paths = sorted(bundled("wordle_data", "languages").glob("*/language.json"))
    return FIRST_LANGUAGE, *map(read_language, paths)


def read_language(path: Path) -> Language:
    import json

    facts, code = json.loads(path.read_bytes()), path.parent.name
    alphabet = Alphabet(facts["alphabet"], tuple(facts["keyboard"]))
    return Language(code, facts["name"], alphabet, (5,), f"languages/{code}")


def language_of(code: str) -> Language:
    known = (FIRST_LANGUAGE,) if code == FIRST_LANGUAGE.code else languages()
    if found := next((each for each in known if each.code == code), None):
        return found
    text = _("There is no language {code!r}. Choose from {codes}.")
    raise BadInput(text.format(code=code, codes=", ".join(each.code for each in known)))


@lru_cache(maxsize=2)
def built_in(length: int, language: str = "en") -> WordList:
    spoken = language_of(language)
    if length not in spoken.lengths:
        text = _("The game has no {length}-letter words in {language}.")
        raise BadInput(text.format(length=length, language=spoken.name))
    answers, allowed, everyday = (
        tuple(bundled_text(spoken, list_name(kind, length)).split())
        for kind in ("wordle", "allowed", "everyday")
    )
    return replace(screened(answers, allowed, "", language), everyday=frozenset(everyday))


def list_name(kind: str, length: int) -> str:
    return f"{kind}_words.txt" if length == 5 else f"{kind}_words_{length}.txt"


def screened(
    answers: tuple[str, ...], allowed: tuple[str, ...], name: str, language: str = "en"
) -> WordList:
    """The list with the words that the bot holds back. `name` is that of its `WordFiles`."""
    spoken = language_of(language)
    lines = optional_lines(spoken, "mild_words.txt")
    mild = frozenset(word for line in lines for word in line.partition("#")[0].split())
    offensive = frozenset(bundled_text(spoken, "offensive_words.txt").split()) - mild
    words = WordList(answers, allowed, offensive, name, mild, spoken.alphabet, language)
    return replace(words, spellings=spellings_of(language), lengths=spoken.lengths)


@cache
def spellings_of(code: str) -> dict[str, str]:
    return dict(line.split("\t") for line in optional_lines(language_of(code), "spellings.tsv"))


def bundled_text(language: Language, name: str) -> str:
    path = bundled("wordle_data", language.folder) / name
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        text = _("Cannot read {path}. Install the game again.")
        raise WordleError(text.format(path=path)) from error


def optional_lines(language: Language, name: str) -> list[str]:
    is_there = (bundled("wordle_data", language.folder) / name).exists()
    return bundled_text(language, name).splitlines() if is_there else []


def definitions(word: str, language: str = "en") -> tuple[Definition, ...]:
    """One sense for each part of speech; none for a word that is not a built-in answer."""
    lines = optional_lines(language_of(language), f"definitions_{len(word)}.tsv")
    return tuple(Definition(*line.split("\t")) for line in lines if line.startswith(f"{word}\t"))


def speak(language: str) -> None:
    use(translations(language))


@lru_cache(maxsize=1)
def translations(language: str) -> NullTranslations:
    """The sentences are written in English, which also stands in for a language that we lack."""
    path = bundled("wordle_data", "languages") / language / COMPILED
    if not language.isalpha() or not path.is_file():
        return NullTranslations()
    with path.open("rb") as file:
        return GNUTranslations(file)
