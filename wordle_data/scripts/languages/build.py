"""Rebuild the lists in wordle_data/languages/ from unpacked packages; see ../README.md."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from wordle_data.scripts.english.frozen_order import replace_in_place, shuffled
from wordle_data.scripts.english.sources import BuildError
from wordle_data.scripts.languages.lexicon import read_lexicon
from wordle_data.scripts.languages.recipes import RECIPES, Recipe
from wordle_data.scripts.languages.selection import Lists, read_labels, select

LABELS = Path(__file__).parent / "labels"
LANGUAGES = Path(__file__).parents[2] / "languages"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder where the packages are unpacked")
    parser.add_argument("--language", choices=RECIPES, help="rebuild only this one")
    options = parser.parse_args()
    try:
        for code in [options.language] if options.language else RECIPES:
            print(build(code, options.sources))
    except (OSError, ImportError, ValueError, BuildError) as error:
        sys.exit(f"{error}\nSee wordle_data/scripts/README.md.")


def build(code: str, sources: Path) -> str:
    """Write one language's lists, and say what they hold."""
    folder, recipe = LANGUAGES / code, RECIPES[code]
    alphabet = json.loads((folder / "language.json").read_bytes())["alphabet"]
    lexicon = read_lexicon(code, recipe, sources)
    lists = select(lexicon, read_labels(LABELS / code), recipe, alphabet)
    released = read_released(folder / "wordle_words.txt")
    answers = replace_in_place(released, lists.answers, ()) if released else shuffled(lists.answers)
    write_lines(folder / "wordle_words.txt", answers)
    write_lines(folder / "allowed_words.txt", lists.spellings)
    write_lines(folder / "everyday_words.txt", sorted(lists.everyday))
    write_lines(folder / "offensive_words.txt", sorted(lists.offensive))
    write_lines(folder / "spellings.tsv", spelling_rows(lists, recipe))
    changes = [f"{new} replaces {old}" for old, new in zip(released, answers) if old != new]
    return "; ".join([f"{code}: {len(answers)} answers, {len(lists.spellings)} guesses", *changes])


def read_released(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split() if path.exists() else []


def spelling_rows(lists: Lists, recipe: Recipe) -> list[str]:
    spelled = {guess: with_ligature(word, recipe) for guess, word in lists.spellings.items()}
    return [f"{guess}\t{word}" for guess, word in sorted(spelled.items()) if guess != word]


def with_ligature(word: str, recipe: Recipe) -> str:
    return word.replace("oe", "œ") if any(part in word for part in recipe.ligatures) else word


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
