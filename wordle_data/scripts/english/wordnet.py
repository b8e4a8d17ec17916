"""Read WordNet 3.0's senses and irregular forms."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wordle_data.scripts.english.sources import read_source

REMEDY = "Install Debian's wordnet-base and wordnet-sense-index, or pass their folder as --wordnet."
FILE_NAMES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
PARTS = tuple(FILE_NAMES)
PART_OF_TYPE = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}


@dataclass(frozen=True)
class Synset:
    spellings: tuple[str, ...]
    gloss: str
    topic: int  # The number of its lexicographer file, such as 18 for persons.
    usage_offsets: frozenset[str]


@dataclass(frozen=True)
class Sense:
    lemma: str
    part: str
    number: int
    tags: int  # How often WordNet's tagged corpus uses this sense.
    synset: Synset


@dataclass(frozen=True)
class WordNet:
    senses: Mapping[str, tuple[Sense, ...]]
    irregular: Mapping[tuple[str, str], tuple[str, ...]]  # (form, part) -> base words

    def senses_of(self, lemma: str, part: str | None = None) -> tuple[Sense, ...]:
        return tuple(sense for sense in self.senses.get(lemma, ()) if part in (None, sense.part))

    def tags(self, lemma: str, part: str | None = None) -> int:
        return sum(sense.tags for sense in self.senses_of(lemma, part))


def parse_synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return Synset(
        # Adjectives may carry a position marker, as in `galore(ip)`.
        spellings=tuple(spelling.partition("(")[0] for spelling in spellings),
        gloss=gloss.strip(),
        topic=int(fields[1]),
        usage_offsets=frozenset(re.findall(r";u (\d{8})", head)),
    )


def read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    return {
        (part, line[:8]): parse_synset(line)
        for part, name in FILE_NAMES.items()
        for line in read_source(folder / f"data.{name}", REMEDY).splitlines()
        if not line.startswith(" ")  # The licence heads each file, indented.
    }


def parse_sense(line: str, synsets: Mapping[tuple[str, str], Synset]) -> Sense:
    key, offset, number, tags = line.split()
    lemma, _, address = key.partition("%")
    part = PART_OF_TYPE[address[0]]
    return Sense(lemma, part, int(number), int(tags), synsets[part, offset])


def read_senses(folder: Path) -> dict[str, tuple[Sense, ...]]:
    """Each lemma's senses in WordNet's order, without proper names and abbreviations."""
    synsets = read_synsets(folder)
    lines = read_source(folder / "index.sense", REMEDY).splitlines()
    by_lemma = defaultdict(list)
    for sense in sorted((parse_sense(line, synsets) for line in lines), key=lambda s: s.number):
        if sense.lemma in sense.synset.spellings:  # The index is lower case; a name is not.
            by_lemma[sense.lemma].append(sense)
    return {lemma: tuple(senses) for lemma, senses in by_lemma.items()}


def read_irregular(folder: Path) -> dict[tuple[str, str], tuple[str, ...]]:
    return {
        (form, part): tuple(bases)
        for part, name in FILE_NAMES.items()
        for form, *bases in map(str.split, read_source(folder / f"{name}.exc", REMEDY).splitlines())
    }


def read_wordnet(folder: Path) -> WordNet:
    return WordNet(read_senses(folder), read_irregular(folder))
