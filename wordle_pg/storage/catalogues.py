"""Choosing the language of the sentences."""

from functools import lru_cache
from gettext import GNUTranslations, NullTranslations

from wordle_pg.storage.places import bundled
from wordle_pg.wording import catalogue

COMPILED = "messages.mo"


def speak(language: str) -> None:
    catalogue.use(translations(language))


@lru_cache(maxsize=1)
def translations(language: str) -> NullTranslations:
    """The sentences are written in English, which also stands in for a language that we lack."""
    path = bundled("wordle_data", "languages") / language / COMPILED
    if not language.isalpha() or not path.is_file():
        return NullTranslations()
    with path.open("rb") as file:
        return GNUTranslations(file)
