"""Letters as a game sees them: lower case, and with only the accents that its alphabet keeps."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart into a base and an accent.
LIGATURES = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}
)


class Alphabet(NamedTuple):
    """`letters` are in dictionary order. `keyboard` is the rows of keys that its users expect."""

    letters: str
    keyboard: tuple[str, ...] = ()


ENGLISH = Alphabet("abcdefghijklmnopqrstuvwxyz")
# A list in one of these scripts is unlikely to use every letter that a guess may need.
SCRIPTS = (
    Alphabet("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю")),
    Alphabet("αβγδεζηθικλμνξοπρστυφχψω", ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")),
)


def fold(text: str, alphabet: Alphabet = ENGLISH) -> str:
    """`Crêpe` becomes `crepe`, but `Año` stays `año` where Ñ is a letter."""
    if text.isascii() or alphabet.letters.isascii():
        return unaccented(text)
    return "".join([folded_letter(each, alphabet) for each in unicodedata.normalize("NFC", text)])


@lru_cache(maxsize=1024)
def folded_letter(letter: str, alphabet: Alphabet) -> str:
    return letter.lower() if letter.lower() in alphabet.letters else unaccented(letter)


def unaccented(text: str) -> str:
    """Odd spaces and full-width forms become plain ones too."""
    if text.isascii():
        return text.lower()
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(LIGATURES)


def with_accents(text: str) -> str:
    """Only an accent that makes no letter, such as a Russian stress mark, is dropped."""
    return ACCENTS.sub("", unicodedata.normalize("NFKC", text.casefold())).lower()


def spells(word: str, alphabet: Alphabet) -> bool:
    return bool(word) and not word.strip(alphabet.letters)


def alphabet_of(words: Iterable[str], base: Alphabet = ENGLISH) -> Alphabet:
    """The base, or else the script that the words are in, with their other letters."""
    used = set("".join(words))
    script = next((each for each in (base, *SCRIPTS) if used & set(each.letters)), Alphabet(""))
    extra = "".join(sorted(used.difference(script.letters)))
    return script._replace(letters=script.letters + extra)


def capitals(text: str) -> str:
    """A letter stays one letter, so that ß fills one tile."""
    return "".join([letter if len(letter.upper()) > 1 else letter.upper() for letter in text])
