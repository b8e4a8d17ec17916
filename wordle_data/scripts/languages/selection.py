"""Choose a language's lists from its lexicon and the model-labelled corrections."""

import unicodedata
from collections.abc import Iterable, Set
from dataclasses import dataclass, fields
from pathlib import Path

from wordle_data.scripts.english.sources import labelled_words
from wordle_data.scripts.languages.lexicon import Lexicon, playable
from wordle_data.scripts.languages.recipes import Recipe


@dataclass(frozen=True)
class Labels:
    """Each field is a file, which a language may lack. Its words keep their accents."""

    added_answers: frozenset[str]
    struck_answers: frozenset[str]
    added_everyday: frozenset[str]
    struck_everyday: frozenset[str]
    added_guesses: frozenset[str]
    struck_guesses: frozenset[str]
    offensive: frozenset[str]
    harmless: frozenset[str]
    spellings: frozenset[str]


@dataclass(frozen=True)
class Lists:
    """In the game's letters."""

    answers: frozenset[str]
    everyday: frozenset[str]
    offensive: frozenset[str]
    # Every guess, commonest first, with its likeliest spelling.
    spellings: dict[str, str]


def read_labels(folder: Path) -> Labels:
    paths = [folder / f"{field.name}.txt" for field in fields(Labels)]
    return Labels(*(labelled_words(path) if path.exists() else frozenset() for path in paths))


def select(lexicon: Lexicon, labels: Labels, recipe: Recipe, alphabet: str) -> Lists:
    def counted(words: Iterable[str], least: int) -> set[str]:
        return {word for word in words if lexicon.counts.get(word, 0) > least}

    def folded(words: Iterable[str]) -> frozenset[str]:
        return frozenset(fold(word, alphabet) for word in words)

    added = labels.added_guesses | labels.added_everyday | labels.added_answers | labels.spellings
    known = playable(lexicon.words - labels.struck_guesses | added)
    words = {word for word in known if set(fold(word, alphabet)) <= set(alphabet)}
    common_headwords = counted(words & lexicon.headwords, recipe.answer_count)
    answers = common_headwords - labels.struck_answers | labels.added_answers
    common = counted(words, recipe.everyday_count)
    everyday = answers | common - labels.struck_everyday | labels.added_everyday
    offensive = folded(words & offensive_forms(lexicon, labels)) - folded(labels.harmless)
    ranked = sorted(
        words,
        key=lambda word: (word not in everyday, -lexicon.counts.get(word, 0), word),
    )
    return Lists(
        answers=folded(answers) - offensive,
        everyday=folded(everyday) - offensive,
        offensive=offensive,
        spellings=spellings(ranked, labels.spellings, answers, alphabet),
    )


def offensive_forms(lexicon: Lexicon, labels: Labels) -> frozenset[str]:
    forms = {word for word, headword in lexicon.forms if headword in labels.offensive}
    return labels.offensive | forms


def spellings(
    ranked: list[str], labelled: Set[str], answers: Set[str], alphabet: str
) -> dict[str, str]:
    """Of the words that fold alike, a labelled one wins, then an answer, then the commonest."""
    likeliest_first = sorted(ranked, key=lambda word: (word not in labelled, word not in answers))
    spelled = {fold(word, alphabet): word for word in reversed(likeliest_first)}
    return {guess: spelled[guess] for guess in (fold(word, alphabet) for word in ranked)}


def fold(word: str, alphabet: str) -> str:
    return "".join(
        letter if letter in alphabet else unicodedata.normalize("NFD", letter)[0] for letter in word
    )
