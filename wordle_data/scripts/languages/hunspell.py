"""The short words of a Hunspell dictionary, each with the headwords that it is a form of.

spylls reads the dictionary and judges every word. It cannot list words, so the affix rules that it
has read are applied here to propose them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

# The longest ending that a rule takes off to leave a short word (French "courir", "cours").
LONGEST_STRIP = 5


def short_forms(path: Path, longest: int) -> set[tuple[str, str]]:
    """Pairs of a form and its headword. `path` is that of the .dic and .aff, less the suffix."""
    # Imported by name: only a rebuild needs it, and it ships no types.
    dictionary = import_module("spylls.hunspell").Dictionary.from_files(str(path))
    rules = Rules(dictionary.aff, longest)
    proposed = {
        (form, entry.stem)
        for entry in dictionary.dic.words
        if entry.stem.islower() and len(entry.stem) <= longest + LONGEST_STRIP
        for form in rules.forms(entry.stem, entry.flags)
        if form.isalpha() and len(form) <= longest
    }
    is_word = cache(dictionary.lookup)
    return {(form, headword) for form, headword in proposed if is_word(form)}


class Rules:
    """Hunspell allows a word one prefix and two suffixes."""

    def __init__(self, affixes: Any, longest: int) -> None:
        self.prefixes = affixes.PFX
        self.longest = longest
        self.suffixes: dict[tuple[str, int], list[Any]] = defaultdict(list)
        for flag, rules in affixes.SFX.items():
            for rule in rules:
                self.suffixes[flag, len(rule.add) - len(rule.strip)].append(rule)

    def forms(self, stem: str, flags: Iterable[str]) -> list[str]:
        once = list(self.suffixed(stem, flags))
        twice = [pair for form, more in once for pair in self.suffixed(form, more)]
        plain = [stem, *(form for form, _ in once + twice)]
        return plain + [word for form in plain for word in self.prefixed(form, flags)]

    def suffixed(self, stem: str, flags: Iterable[str]) -> Iterator[tuple[str, set[str]]]:
        """Only rules that leave the word short are tried: there are tens of thousands."""
        return (
            (stem.removesuffix(rule.strip) + rule.add, rule.flags)
            for flag in flags
            for growth in range(-LONGEST_STRIP, self.longest - len(stem) + 1)
            for rule in self.suffixes.get((flag, growth), ())
            if stem.endswith(rule.strip) and rule.cond_regexp.search(stem)
        )

    def prefixed(self, stem: str, flags: Iterable[str]) -> Iterator[str]:
        return (
            rule.add + stem.removeprefix(rule.strip)
            for flag in flags
            if len(stem) < self.longest
            for rule in self.prefixes.get(flag, ())
            if stem.startswith(rule.strip) and rule.cond_regexp.search(stem)
        )
