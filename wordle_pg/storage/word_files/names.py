"""What people call the columns of a word list, in the game's languages."""

from collections.abc import Sequence

from wordle_pg.errors import BadInput
from wordle_pg.storage.word_files.entries import LONGEST_SHOWN, headword, shown
from wordle_pg.wording import _
from wordle_pg.wordle_game.alphabet import fold


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Alone on the first line, one of these is a header and not a word.
LIST_NAMES = names(
    "word words answer answers guesses solution solutions wordlist wordle spellings vocabulary"
)
WORD_NAMES = LIST_NAMES | names(
    "term terms headword vocab spelling lemma"
    " palabra palabras termino mot mots terme wort worter begriff vokabel"
    " palavra palavras termo woord woorden"
)
TITLE_WORDS = names("words list spelling spellings vocabulary week unit lesson")
MEANING_NAMES = names(
    "meaning meanings definition definitions translation hint clue description back gloss"
    " significado definicion traduccion pista sens signification traduction indice bedeutung"
    " ubersetzung erklarung definicao traducao dica betekenis definitie vertaling"
)
OTHER_NAMES = names(
    "front question count frequency rank score id no nr number note notes example pos type tags"
    " synonyms examples forms"
    " date day week level length category name english spanish french german portuguese dutch"
    " espanol francais deutsch portugues nederlands ingles anglais englisch engels"
)
KNOWN_NAMES = WORD_NAMES | MEANING_NAMES | OTHER_NAMES


def name_of(cell: str) -> str:
    """`Word (English):` is called `word`."""
    return fold(headword(cell[:LONGEST_SHOWN])[0])


def place_of(wanted: str, labels: Sequence[str]) -> int:
    """Where the column or sheet that the player asked for is, by its name or else its number."""
    folded = [fold(shown(label)) for label in labels]
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    for known in (folded, numbers):
        if fold(wanted) in known:
            return known.index(fold(wanted))
    message = _("The list has no column or sheet “{name}”. It has: {names}.")
    raise BadInput(message.format(name=shown(wanted), names=", ".join(map(shown, labels[:20]))))
