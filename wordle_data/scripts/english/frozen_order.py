"""The order of an answer list, which days, numbers and challenge codes index."""

from collections.abc import Iterable, Sequence
from hashlib import sha256


def shuffled(words: Iterable[str]) -> list[str]:
    """Sort by a hash: unlike `random.shuffle`, it is the same on every Python version."""
    return sorted(words, key=lambda word: sha256(f"wordle-pg:{word}".encode()).digest())


def replace_in_place(
    released: Sequence[str], fit: Iterable[str], reserves: Iterable[str]
) -> list[str]:
    """Keep each fit word where it is; give the other places to unused fit words, then reserves.

    Reserves already on the list stay too, so that a second rebuild changes nothing.
    """
    ranked = dict.fromkeys([*shuffled(fit), *reserves])
    listed = set(released)
    struck = [word for word in released if word not in ranked]
    unused = [word for word in ranked if word not in listed]
    if len(unused) < len(struck):
        raise ValueError(f"No word is left to replace {', '.join(struck[len(unused) :])}")
    replacements = dict(zip(struck, unused, strict=False))
    return [replacements.get(word, word) for word in released]
