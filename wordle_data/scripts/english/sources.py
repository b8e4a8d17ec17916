"""Read SCOWL, the npm word packages and our own model-labelled files."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
NPM_PACKAGES = "word-list@4.1.0 cuss@2.2.0 naughty-words@1.2.0"
NPM_REMEDY = f"Run `npm install {NPM_PACKAGES}` and pass its node_modules folder as --npm."
SCOWL_REMEDY = "Install Debian's scowl package, or pass its folder as --scowl."
LABELS_REMEDY = "Restore it from the repository."


class BuildError(Exception):
    """The build cannot go on; the message names the cause and the remedy."""


def read_source(path: Path, remedy: str) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "not UTF-8"
        raise BuildError(f"Cannot read {path}: {reason}.\n{remedy}") from error


def plain_words(entries: Iterable[str]) -> frozenset[str]:
    """Drop names, possessives, phrases and accented words."""
    return frozenset(entry for entry in entries if re.fullmatch("[a-z]+", entry))


def scowl_levels(folder: Path, spellings: Iterable[str]) -> dict[str, int]:
    """Each word's lowest level: 10 is the commonest. `english` is what all spellings share."""
    files = [
        (level, folder / f"{spelling}-words.{level}")
        for spelling in spellings
        for level in SCOWL_LEVELS
    ]
    return {
        word: level
        for level, path in sorted(files, reverse=True)
        for word in plain_words(read_source(path, SCOWL_REMEDY).split())
    }


def npm_words(node_modules: Path) -> frozenset[str]:
    return plain_words(read_source(node_modules / "word-list/words.txt", NPM_REMEDY).split())


def npm_flagged_words(node_modules: Path) -> frozenset[str]:
    cuss = read_source(node_modules / "cuss/index.js", NPM_REMEDY)
    naughty = read_source(node_modules / "naughty-words/en.json", NPM_REMEDY)
    # cuss rates a word 0 when it is unlikely to be a profanity (adult, angry).
    rated = re.findall(r"^ +([a-z]+): [12],?$", cuss, re.MULTILINE)
    return plain_words([*rated, *json.loads(naughty)])


def labelled_words(path: Path) -> frozenset[str]:
    """Words separated by white space; `#` starts a comment."""
    return frozenset(re.sub("#.*", "", read_source(path, LABELS_REMEDY)).split())


def labelled_lines(path: Path) -> dict[str, list[str]]:
    """The lines of a table, by the word in their first column; `#` starts a comment line."""
    by_word = defaultdict(list)
    for line in read_source(path, LABELS_REMEDY).splitlines():
        if line and not line.startswith("#"):
            by_word[line.partition("\t")[0]].append(line)
    return dict(by_word)
