"""Trace an inflected form back to its base word."""

from wordle_data.scripts.english.wordnet import WordNet

ENDINGS = {
    "noun": ("s",),
    "verb": ("s", "ed", "ing"),
    "adjective": ("er", "est"),
    "adverb": (),
}


def stems(word: str, ending: str) -> tuple[str, ...]:
    """What the word may have been before the ending was added, likeliest first."""
    if not word.endswith(ending) or word.endswith("ss"):
        return ()
    return stems_before_s(word[:-1]) if ending == "s" else stems_before_vowel(word[: -len(ending)])


def stems_before_s(rest: str) -> tuple[str, ...]:
    if rest.endswith("ie"):
        return (rest, rest[:-2] + "y")
    if rest.endswith(("se", "xe", "ze", "che", "she", "oe")):
        return (rest, rest[:-1])
    return (rest,)


def stems_before_vowel(rest: str) -> tuple[str, ...]:
    if rest.endswith("i"):
        return (rest[:-1] + "y", rest + "e", rest)
    if rest[-1:] == rest[-2:-1]:
        return (rest, rest[:-1], rest + "e")
    return (rest + "e", rest)


def regular_bases(word: str, part: str, wordnet: WordNet) -> tuple[str, ...]:
    candidates = (stem for ending in ENDINGS[part] for stem in stems(word, ending))
    return tuple(stem for stem in candidates if len(stem) > 1 and wordnet.senses_of(stem, part))


def bases(word: str, part: str, wordnet: WordNet) -> tuple[str, ...]:
    """The words of which this one is a form. An irregular form listed as its own base has none."""
    found = wordnet.irregular.get((word, part)) or regular_bases(word, part, wordnet)
    return tuple(base for base in found if base != word)
