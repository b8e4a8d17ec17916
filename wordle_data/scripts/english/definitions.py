"""Pick and shorten WordNet's definitions."""

import re
from collections.abc import Iterable, Mapping

from wordle_data.scripts.english.inflection import bases
from wordle_data.scripts.english.sources import BuildError
from wordle_data.scripts.english.wordnet import PARTS, Sense, WordNet

Preferences = Mapping[str, tuple[str, str]]  # word -> part of speech, phrase of its definition

MAX_LINES = 3
MAX_CHARACTERS = 110
WELL_ATTESTED = 3
PERSON_TOPIC = 18
UNFIT_USAGE = frozenset(
    {
        "06717170",  # disparagement
        "06718862",  # ethnic slur
        "07124340",  # obscenity
        "07157273",  # slang
        "06845599",  # trade name
        "06851742",  # trademark
    }
)
UNFIT_GLOSS = re.compile(
    r"\b(offensive (term|name|word)|derogatory|disparaging|pejorative|slang|obscene"
    r"|vulgar (term|word)|street names?|ethnic slur|\w*sexual\w*|have sex"
    r"|sex[ -](act|appeal|organ)s?"
    r"|intercourse|erotic\w*|copulat\w+|masturbat\w+|genital\w*|penis|vagina|testic\w+|testis"
    r"|semen|orgasm|prostitut\w+|promiscu\w+|whore\w*|lewd|lustful|lascivious|pornograph\w+"
    r"|rape|castrat\w+|buttocks|defecat\w+|urinat\w+|heroin|cocaine|amphetamine|marijuana|negro\w*|gypsy"
    r"|retarded|subnormal|effeminate|cripple[ds]?|(stupid|fat|ugly)( \w+)? (person|woman|fool)"
    r"|(unattractive|unpleasant|attractive|seductive|adulterous|pretty|nagging)( \S+){0,3}"
    r" (woman|girl)|woman who (jilts|is considered)|especially a (woman|virgin)\b(?!'s)|eskimos?"
    r"|indian warrior|deformed|recreational drugs)\b",
    re.IGNORECASE,
)
# Where to cut, best first, and how much must be left for it still to define the word.
CUT_POINTS = (
    (r"[;:] | -- ?", 20),
    (r",? \(|,? (?:especially|usually|typically|often|such as|as in|e\.g\.|including|but) ", 50),
    (r",? (?:that|which|who|whose|where|when|while|so as|in order|used|consisting|having) ", 50),
    (r",? (?:and |or )?\w+(?:ed|ing) (?:with|by|in|as|from|either) ", 50),
    (r", | (?:and|or|with|by|for|from|in|to|within|under) ", 50),
)
DANGLING = re.compile(
    r"\b(a|an|the|of|in|on|at|to|for|from|by|with|as|and|or|but|is|are|be|that|which|so|such"
    r"|used|especially|usually|typically|often|not|having|consisting|into|through|eaten|made|coming)$"
)


def without_examples(gloss: str) -> str:
    definition = re.split(r'(?:[;:,.]|e\.g\.,?) *"|(?<=\)) "', gloss)[0]
    definition = re.sub(r' \([^()]*"[^()]*\)|;[^;]*".*', "", definition)  # Notes that quote a use.
    if definition.count("(") > definition.count(")"):  # The example was inside brackets.
        definition = definition.rpartition("(")[0]
    return " ".join(definition.replace("`", "'").split()).rstrip(";:, ")


def stands_alone(start: str, shortest: int) -> bool:
    balanced = start.count("(") == start.count(")")
    return shortest <= len(start) <= MAX_CHARACTERS and balanced and not DANGLING.search(start)


def shortened(definition: str) -> str:
    if len(definition) <= MAX_CHARACTERS:
        return definition
    for pattern, shortest in CUT_POINTS:
        starts = [definition[: cut.start()].rstrip(",") for cut in re.finditer(pattern, definition)]
        if fitting := [start for start in starts if stands_alone(start, shortest)]:
            return fitting[-1]
    return definition[: MAX_CHARACTERS - 3].rpartition(" ")[0].rstrip(",;") + "..."


def is_fit(sense: Sense) -> bool:
    marked = sense.synset.usage_offsets & UNFIT_USAGE
    return not marked and not UNFIT_GLOSS.search(without_examples(sense.synset.gloss))


def lemmas(word: str, part: str, wordnet: WordNet) -> tuple[str, ...]:
    """The word and its bases. A noun has a base only as an irregular verb: FELT, not LITTER."""
    irregular_verb = part == "verb" and (word, part) in wordnet.irregular
    # No answer is a plural, so ALAS never leads to ALA.
    if irregular_verb or (part != "noun" and not wordnet.senses_of(word, "noun")):
        return (word, *bases(word, part, wordnet))
    return (word,)


def fit_senses(word: str, part: str, wordnet: WordNet) -> list[Sense]:
    """The senses of the word or of its base, whichever is commoner."""
    choices = (wordnet.senses_of(lemma, part) for lemma in lemmas(word, part, wordnet))
    fit = (list(filter(is_fit, senses)) for senses in choices)
    return max(filter(None, fit), key=total_tags, default=[])


def total_tags(senses: Iterable[Sense]) -> int:
    return sum(sense.tags for sense in senses)


def weight(sense: Sense) -> tuple[int, bool]:
    # On a tie WordNet's order is arbitrary: its first ADDER is a person who adds.
    return (sense.tags, sense.synset.topic != PERSON_TOPIC)


def commonest_senses(word: str, wordnet: WordNet) -> list[Sense]:
    """One sense for each part of speech, the commonest part first."""
    by_part = [senses for part in PARTS if (senses := fit_senses(word, part, wordnet))]
    # A part that a well-attested word never takes is a curiosity: LOVELY as a noun.
    attested = sum(map(total_tags, by_part)) >= WELL_ATTESTED
    usual = [senses for senses in by_part if total_tags(senses) > 0 or not attested]
    return [max(senses, key=weight) for senses in sorted(usual, key=total_tags, reverse=True)]


def preferred_sense(word: str, part: str, phrase: str, wordnet: WordNet) -> Sense:
    for lemma in (word, *bases(word, part, wordnet)):
        for sense in wordnet.senses_of(lemma, part):
            if phrase in without_examples(sense.synset.gloss):
                return sense
    raise BuildError(f"No sense of {word} ({part}) says '{phrase}'.\nCorrect preferred_senses.txt.")


def chosen_senses(word: str, wordnet: WordNet, preferences: Preferences) -> list[Sense]:
    senses = commonest_senses(word, wordnet)
    if word not in preferences:
        return senses
    first = preferred_sense(word, *preferences[word], wordnet)
    return [first, *(sense for sense in senses if sense.part != first.part)]


def line(word: str, sense: Sense) -> str:
    definition = shortened(without_examples(sense.synset.gloss))
    return "\t".join((word, sense.lemma, sense.part, definition))


def table(words: Iterable[str], wordnet: WordNet, preferences: Preferences) -> list[str]:
    return [
        line(word, sense)
        for word in sorted(words)
        for sense in chosen_senses(word, wordnet, preferences)[:MAX_LINES]
    ]
