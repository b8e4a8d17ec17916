"""Define each answer: in our own words where we have them, or else in WordNet's."""

import re
from collections.abc import Iterable, Mapping, Sequence

from wordle_data.scripts.english.inflection import bases
from wordle_data.scripts.english.sources import BuildError
from wordle_data.scripts.english.wordnet import PARTS, Sense, WordNet

MAX_LINES = 3
MAX_CHARACTERS = 110
FEWEST_CHARACTERS = 20  # A shorter start seldom defines the word.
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
# What follows a semicolon or a dash, or ends a clause in brackets, only adds to a whole phrase.
AFTERTHOUGHT = re.compile(r"; | -- ?| \([^()]*\)(?=$|;)")


def without_examples(gloss: str) -> str:
    definition = re.split(r'(?:[;:,.]|e\.g\.,?) *"|(?<=\)) "', gloss)[0]
    definition = re.sub(r' \([^()]*"[^()]*\)|;[^;]*".*', "", definition)  # Notes that quote a use.
    if definition.count("(") > definition.count(")"):  # The example was inside brackets.
        definition = definition.rpartition("(")[0]
    return " ".join(definition.replace("`", "'").split()).rstrip(";:, ")


def stands_alone(start: str) -> bool:
    balanced = start.count("(") == start.count(")")
    return FEWEST_CHARACTERS <= len(start) <= MAX_CHARACTERS and balanced


def shortened(definition: str) -> str | None:
    """The longest whole start that fits, if there is one."""
    if len(definition) <= MAX_CHARACTERS:
        return definition
    starts = (definition[: cut.start()] for cut in AFTERTHOUGHT.finditer(definition))
    return max(filter(stands_alone, starts), key=len, default=None)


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


def wordnet_lines(word: str, wordnet: WordNet) -> list[str]:
    senses = commonest_senses(word, wordnet)[:MAX_LINES]
    meanings = [shortened(without_examples(sense.synset.gloss)) for sense in senses]
    # A rarer sense would mislead if it stood in for the commonest.
    if not meanings or not meanings[0]:
        raise BuildError(f"WordNet has no short definition of {word}.\nAdd one to definitions.tsv.")
    return [
        "\t".join((word, sense.lemma, sense.part, meaning))
        for sense, meaning in zip(senses, meanings)
        if meaning
    ]


def table(words: Iterable[str], wordnet: WordNet, own: Mapping[str, Sequence[str]]) -> list[str]:
    return [
        line for word in sorted(words) for line in own.get(word) or wordnet_lines(word, wordnet)
    ]
