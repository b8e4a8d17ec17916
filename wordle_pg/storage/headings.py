"""Telling a word file's title or table header from its entries."""

import re
from collections.abc import Sequence
from statistics import median

WORD = re.compile(r"[^\W\d_]+")
UNDERLINE = re.compile(r"[-=_*~|:+ ]{3,}")
COLUMN_NAMES = frozenset(
    {"word", "words", "answer", "answers", "guesses", "solution", "solutions", "wordlist", "wordle"}
)
LABELS = COLUMN_NAMES | {"list", "letter", "letters", "count", "frequency", "allowed", "title"}
MOST_HEADINGS = 5
LONGEST_HEADING = 200
SAMPLE = 40


def count_headings(lines: Sequence[str]) -> int:
    """How many of the first lines, none of them blank, stand above the entries."""
    top = [line[: LONGEST_HEADING + 1] for line in lines[:SAMPLE]]
    count = 0
    while count < min(MOST_HEADINGS, len(top) - 1) and is_heading(top[count], top[count + 1 :]):
        count += 1
    return count


def is_heading(line: str, below: Sequence[str]) -> bool:
    """One odd trait may be a slip, such as a capital from autocorrect; two make a heading."""
    words = WORD.findall(line.lower())
    if len(line) > LONGEST_HEADING:
        return False
    if not words or line.endswith(":") or UNDERLINE.fullmatch(below[0]):
        return True
    if len(words) == 1 and words[0] in COLUMN_NAMES and not has_digit(line):
        return True
    # The lines just below may be further headings, so judge by the later ones.
    body = below[min(MOST_HEADINGS, len(below) // 2) :]
    traits = (
        not LABELS.isdisjoint(words),
        all(casing(line) != casing(other) for other in body),
        has_other_shape(line, body),
        all(has_digit(line) != has_digit(other) for other in body),
        has_other_lengths(words, body),
    )
    is_a_list = len(words) > 2 and is_delimited(line) and len(set(map(len, words))) == 1
    return sum(traits) >= 2 and not is_a_list


def has_other_shape(line: str, body: Sequence[str]) -> bool:
    if median(len(WORD.findall(other)) for other in body) <= 1 < len(WORD.findall(line)):
        return True
    return " " in line and not is_delimited(line) and all(map(is_delimited, body))


def has_other_lengths(words: Sequence[str], body: Sequence[str]) -> bool:
    # The last word of a long line may have been cut off by the sampling.
    whole = [WORD.findall(line)[: -1 if len(line) > LONGEST_HEADING else None] for line in body]
    lengths = {len(word) for line in whole for word in line}
    return len(lengths) == 1 and any(len(word) not in lengths for word in words)


def casing(line: str) -> tuple[bool, bool]:
    return line.islower(), line.isupper()


def has_digit(line: str) -> bool:
    return any(map(str.isdigit, line))


def is_delimited(line: str) -> bool:
    return any(delimiter in line for delimiter in ",;\t")
