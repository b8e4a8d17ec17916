"""What the packages say of a language's five-letter words, spelled as the language writes them."""

import gzip
import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordle_data.scripts.languages.hunspell import short_forms
from wordle_data.scripts.languages.recipes import Recipe

LENGTH = 5
# pyspellchecker gives this count to words that it took from other dictionaries. They are left out:
# the German ones match a dictionary that is under the GPL alone.
PLACEHOLDER_COUNT = 50


@dataclass(frozen=True)
class Lexicon:
    words: frozenset[str]
    headwords: frozenset[str]
    # Pairs of a word and a headword, of any length, that it is a form of.
    forms: frozenset[tuple[str, str]]
    counts: Mapping[str, float]


def read_lexicon(code: str, recipe: Recipe, sources: Path) -> Lexicon:
    counts = read_counts(sources / f"spellchecker/resources/{code}.json.gz")
    forms = read_forms(sources / recipe.hunspell) if recipe.hunspell else frozenset()
    # Capitals mark the names in a word list.
    listed = {written(line) for line in read_lines(sources, recipe.word_lists) if line.islower()}
    headwords = {
        *map(written, read_lines(sources, recipe.headword_lists)),
        *(word for word, headword in forms if word == headword),
        *(word for word in listed for end in recipe.headword_endings if word + end in listed),
    }
    counted = counts if recipe.counted_words_are_guesses else {}
    words = {*listed, *headwords, *counted, *(word for word, _ in forms)}
    inherited = inherited_counts(forms, counts, recipe.inherited_share)
    return Lexicon(playable(words), playable(headwords), forms, {**inherited, **counts})


def written(word: str) -> str:
    """Lower case with its accents, and a letter to a tile: ß is ss, œ is oe and ĳ is ij."""
    spelled_out = word.casefold().replace("œ", "oe").replace("æ", "ae")
    return unicodedata.normalize("NFKC", spelled_out)


def playable(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word for word in words if len(word) == LENGTH and word.isalpha())


def read_text(path: Path) -> str:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode()


def read_counts(path: Path) -> dict[str, float]:
    """Where two spellings are written alike, the greater count stands."""
    counts = json.loads(read_text(path))
    rarest_first = sorted((count, written(word)) for word, count in counts.items())
    return {word: count for count, word in rarest_first if count > PLACEHOLDER_COUNT}


def read_forms(path: Path) -> frozenset[tuple[str, str]]:
    pairs = short_forms(path, LENGTH)
    return frozenset((written(word), written(headword)) for word, headword in pairs)


def read_lines(sources: Path, names: Iterable[str]) -> list[str]:
    return [line for name in names for line in read_text(sources / name).splitlines()]


def inherited_counts(
    forms: Iterable[tuple[str, str]], counts: Mapping[str, float], share: float
) -> dict[str, float]:
    """A form of several headwords inherits from the commonest."""
    shares = sorted((counts.get(headword, 0) * share, word) for word, headword in forms)
    return {word: count for count, word in shares}
