"""Letters as the game sees them: lower case, without accents."""

import re
import unicodedata

ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart into a base and an accent.
LIGATURES = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}
)


def fold(text: str) -> str:
    """`Crêpe` becomes `crepe`; odd spaces and full-width forms become plain ones."""
    if text.isascii():
        return text.lower()
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(LIGATURES)
