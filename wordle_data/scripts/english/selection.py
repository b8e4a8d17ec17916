"""Decide which words are guesses, which are answers and which are offensive."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from wordle_data.scripts.english.inflection import bases, stems
from wordle_data.scripts.english.wordnet import WordNet

LENGTHS = (4, 5, 6, 7, 8)
EVERYDAY_LEVEL = 20
ANSWER_LEVEL = 35
FAMILIAR_LEVEL = 50
UNRANKED_LEVEL = 90  # Only the npm list has the word.


@dataclass(frozen=True)
class Lexicon:
    american_levels: Mapping[str, int]
    levels: Mapping[str, int]  # Every accepted guess, in any spelling.
    wordnet: WordNet
    offensive: frozenset[str]
    excluded: frozenset[str]
    included: frozenset[str]

    def level(self, word: str) -> int:
        return self.levels.get(word, UNRANKED_LEVEL)


def has_ending(word: str, ending: str, lexicon: Lexicon) -> bool:
    """Whether the word is another word plus this ending."""
    # A far rarer stem is a coincidence: CHAOS is no plural of CHAO.
    limit = max(lexicon.level(word), FAMILIAR_LEVEL)
    return any(
        stem in lexicon.levels and lexicon.level(stem) <= limit for stem in stems(word, ending)
    )


def is_plural(word: str, lexicon: Lexicon) -> bool:
    """Third persons (ASKS) count as well."""
    irregular = (word, "noun") in lexicon.wordnet.irregular and bases(word, "noun", lexicon.wordnet)
    return bool(irregular) or has_ending(word, "s", lexicon)


def is_ed_form(word: str, lexicon: Lexicon) -> bool:
    return has_ending(word, "ed", lexicon)


def is_mere_form(word: str, lexicon: Lexicon) -> bool:
    """An -ing, -er or -est form with no life of its own: ASKING, but not MORNING or TEACHER."""
    wordnet = lexicon.wordnet
    if has_ending(word, "ing", lexicon):
        return wordnet.tags(word, "noun") < 5
    return bool(bases(word, "adjective", wordnet)) and not wordnet.senses_of(word, "noun")


def is_inflected(word: str, lexicon: Lexicon) -> bool:
    # Short forms such as GOING and WIDER are few, and players expect them.
    mere_form = len(word) > 5 and is_mere_form(word, lexicon)
    return mere_form or is_plural(word, lexicon) or is_ed_form(word, lexicon)


def is_common(word: str, lexicon: Lexicon) -> bool:
    level = lexicon.american_levels.get(word, UNRANKED_LEVEL)
    # Long words at level 35 are many and often bookish, so they must also occur in the corpus.
    attested = len(word) < 7 or level <= EVERYDAY_LEVEL or lexicon.wordnet.tags(word) > 0
    return level <= ANSWER_LEVEL and attested


def clean_words(length: int, lexicon: Lexicon) -> frozenset[str]:
    words = frozenset(word for word in lexicon.levels if len(word) == length)
    return words - lexicon.offensive - lexicon.excluded


def is_fair(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.included or (
        is_common(word, lexicon) and not is_inflected(word, lexicon)
    )


def answers(length: int, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(word for word in clean_words(length, lexicon) if is_fair(word, lexicon))


def reserves(length: int, lexicon: Lexicon) -> list[str]:
    """Stand-ins for struck answers. They pass the filters only, so read each one that is used."""
    return sorted(
        (
            word
            for word in clean_words(length, lexicon)
            if lexicon.american_levels.get(word, UNRANKED_LEVEL) <= FAMILIAR_LEVEL
            and lexicon.wordnet.senses_of(word)
            and not is_inflected(word, lexicon)
        ),
        key=lambda word: commonness(word, lexicon),
    )


def commonness(word: str, lexicon: Lexicon) -> tuple[int, int, bool, str]:
    """A sort key: the words likeliest to be some puzzle's answer come first."""
    wordnet = lexicon.wordnet
    level = lexicon.level(word) + handicap(word, lexicon)
    return (level, -wordnet.tags(word), not wordnet.senses_of(word), word)


def handicap(word: str, lexicon: Lexicon) -> int:
    """Levels added to a word that puzzles avoid: even CATS ranks behind every familiar base."""
    if word in lexicon.included:
        return min(0, ANSWER_LEVEL - lexicon.level(word))
    return FAMILIAR_LEVEL + 1 if is_inflected(word, lexicon) else 0


def allowed(length: int, lexicon: Lexicon) -> list[str]:
    words = (word for word in lexicon.levels if len(word) == length)
    return sorted(words, key=lambda word: commonness(word, lexicon))


def with_inflections(words: frozenset[str], guesses: Iterable[str]) -> frozenset[str]:
    return words | {
        guess
        for guess in guesses
        if any(stem in words for ending in ("s", "ed", "ing") for stem in stems(guess, ending))
    }


def offensive(
    flagged: frozenset[str], harmless: frozenset[str], guesses: Collection[str]
) -> frozenset[str]:
    # The block lists also hold non-words, whose "inflections" would be innocent.
    offending = (flagged - harmless).intersection(guesses)
    found = with_inflections(offending, guesses) - harmless
    return frozenset(word for word in found if len(word) in LENGTHS)
