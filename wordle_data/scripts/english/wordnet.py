"""Read WordNet 3.0's senses and irregular forms."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wordle_data.scripts.english.sources import read_source

REMEDY = "Install Debian's wordnet-base and wordnet-sense-index, or pass their folder as --wordnet."
FILE_NAMES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
PART_OF_TYPE = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}


@dataclass(frozen=True)
class Sense:
    part: str
    tags: int  # How often WordNet's tagged corpus uses this sense.


@dataclass(frozen=True)
class WordNet:
    senses: Mapping[str, tuple[Sense, ...]]
    irregular: Mapping[tuple[str, str], tuple[str, ...]]  # (form, part) -> base words

    def senses_of(self, lemma: str, part: str | None = None) -> tuple[Sense, ...]:
        return tuple(sense for sense in self.senses.get(lemma, ()) if part in (None, sense.part))

    def tags(self, lemma: str, part: str | None = None) -> int:
        return sum(sense.tags for sense in self.senses_of(lemma, part))


def parse_spellings(line: str) -> tuple[str, ...]:
    fields = line.split()
    spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    # Adjectives may carry a position marker, as in `galore(ip)`.
    return tuple(spelling.partition("(")[0] for spelling in spellings)


def read_spellings(folder: Path) -> dict[tuple[str, str], tuple[str, ...]]:
    """The words of each sense, by its part of speech and its offset."""
    return {
        (part, line[:8]): parse_spellings(line)
        for part, name in FILE_NAMES.items()
        for line in read_source(folder / f"data.{name}", REMEDY).splitlines()
        if not line.startswith(" ")  # The licence heads each file, indented.
    }


def read_senses(folder: Path) -> dict[str, tuple[Sense, ...]]:
    """Each lemma's senses, without proper names and abbreviations."""
    spellings = read_spellings(folder)
    by_lemma = defaultdict(list)
    for line in read_source(folder / "index.sense", REMEDY).splitlines():
        key, offset, _, tags = line.split()
        lemma, _, address = key.partition("%")
        part = PART_OF_TYPE[address[0]]
        if lemma in spellings[part, offset]:  # The index is lower case; a name is not.
            by_lemma[lemma].append(Sense(part, int(tags)))
    return {lemma: tuple(senses) for lemma, senses in by_lemma.items()}


def read_irregular(folder: Path) -> dict[tuple[str, str], tuple[str, ...]]:
    return {
        (form, part): tuple(bases)
        for part, name in FILE_NAMES.items()
        for form, *bases in map(str.split, read_source(folder / f"{name}.exc", REMEDY).splitlines())
    }


def read_wordnet(folder: Path) -> WordNet:
    return WordNet(read_senses(folder), read_irregular(folder))
