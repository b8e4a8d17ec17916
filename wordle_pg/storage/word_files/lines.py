"""Plain text: what separates its cells, and which lines are titles."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wordle_pg.storage.word_files.entries import (
    GLOSS,
    LONGEST_ENTRY,
    MARKER,
    Found,
    Headword,
    has_letter,
    headings,
    joined,
)
from wordle_pg.storage.word_files.names import LIST_NAMES, TITLE_WORDS, name_of
from wordle_pg.storage.word_files.tables import (
    MOST_TITLES,
    SAMPLE,
    WORD,
    TableRow,
    every_cell,
    every_word,
    has_columns,
    header_place,
    is_one_length,
    is_phrase,
    mostly,
    read_rows,
    words_in,
)
from wordle_pg.wordle_game.readings import EVERY_WORD, Choices, Pick

# A # may also head the column of row numbers, or begin a number.
COMMENT_LINE = re.compile(r"^[ \t]*(?:#(?![,;\t|]|\d+[,;\t|. ])|//|\"?sep=.).*", re.MULTILINE)
COMMENT = re.compile(r"(?:#(?!\d)| // ).*")
# Anki's exports say which of their columns are not the note's own.
ANKI_COLUMN = re.compile(r"^#(?:guid|notetype|deck|tags) column: ?(\d{1,3})$", re.MULTILINE)
HUNSPELL = re.compile(r"\s*\d+\s*\n(?:.*\n){0,200}?\w+/\w")
FLAGS = re.compile(r"[/\t].*")
UNDERLINE = re.compile(r"[-=_*~]{3,}")
DELIMITERS = "\t,;|"
DASH = r"(?<=\S) +(?:[-=]+>?|:+|→) +|(?<=\S) *[\u2013\u2014=\uff1a] *|(?<=\D):+ *| ?/{2,} ?"
MEANING_START = re.compile(DASH)
GAP = re.compile(r"(?<=\S) {2,}")
SEPARATOR = re.compile(f"(?P<dash>{DASH})|(?P<gloss>{GLOSS})|[,;|#]|(?P<gap>{GAP.pattern}(?=\\w))")
QUOTED = re.compile(r'^\s*"[^"]*"')
BETWEEN_WORDS = re.compile(r"[\t,;|/•·\u3001\uff0c]| {2,}| [-+&] |(?<!\S)\d+[.)] ")


def read_lines(text: str, choices: Choices) -> Found:
    if HUNSPELL.match(text[: SAMPLE * 40]):
        text = FLAGS.sub("", text)
    extras = {int(number) - 1 for number in ANKI_COLUMN.findall(text[: SAMPLE * 40])}
    lines = COMMENT_LINE.sub("", text).strip("\n").split("\n")
    top = [line[:LONGEST_ENTRY] for line in lines[: SAMPLE * 2] if has_letter(line)][:SAMPLE]
    separator = separator_of(top)
    if separator in ("", "#", "gloss"):
        heads, body = without_titles(lines)
        return joined([headings(heads), read_list(body, choices)])
    titles: list[str] = []
    if header_place(cells_of(top, separator)) is None:
        titles, lines = without_titles(lines)
        head = cells_of([line for line in top if line.strip() not in titles], separator)
        if not (choices.column or extras or is_table(head, separator)):
            return joined([headings(titles), read_list(lines, choices)])
        if separator == "dash" and not choices.column and is_labelled_lists(head):
            choices = choices._replace(column="2")
    rows = [row for row in cells_of(lines, separator) if any(row)]
    if extras:
        rows = [[cell for n, cell in enumerate(row) if n not in extras] for row in rows]
    return joined([headings(titles), read_rows(rows, choices, paired=True)])


def separator_of(top: Sequence[str]) -> str:
    """A delimiter that gives a header; else tabs; else what comes first in the most lines."""
    firsts = Counter(filter(None, map(first_separator, top)))
    if mostly(["\t" in line.strip() for line in top]):
        return "\t"
    for delimiter in DELIMITERS:
        if firsts[delimiter] and header_place(cells_of(top, delimiter)) is not None:
            return delimiter
    return firsts.most_common(1)[0][0] if firsts else ""


def first_separator(line: str) -> str:
    if "\t" in line.strip():
        return "\t"
    found = SEPARATOR.search(QUOTED.sub("", MARKER.sub("", line)).rstrip())
    return (found.lastgroup or found[0]) if found else ""


def cells_of(lines: Sequence[str], separator: str) -> list[list[str]]:
    if separator == "dash":
        return [MEANING_START.split(MARKER.sub("", line).strip(), maxsplit=1) for line in lines]
    if separator == "gap":
        return [GAP.split(MARKER.sub("", line).strip()) for line in lines]
    try:
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # Quotes that do not pair up are just text, and must not swallow the rows below.
        return [line.split(separator) for line in lines]


def is_table(rows: Sequence[TableRow], separator: str) -> bool:
    """A dash or a tab sets off a meaning more surely than a comma does."""
    pairs = [row for row in rows if len(row) == 2 and all(map(has_letter, row))]
    if separator == "dash":
        return len(pairs) * 2 >= len(rows) > 0 and not has_chains(rows)
    if separator in "\t|" and pairs and max(map(len, rows)) == 2:
        return any(is_phrase(row[1]) for row in pairs) or has_columns(rows)
    return has_columns(rows)


def has_chains(rows: Sequence[TableRow]) -> bool:
    """As in `apple - river - lemon`, where the dashes are only commas."""
    tails = [MEANING_START.split(row[1]) for row in rows if len(row) == 2]
    parts = [part for tail in tails for part in tail]
    return len(parts) > len(tails) and not any(map(is_phrase, parts))


def is_labelled_lists(rows: Sequence[TableRow]) -> bool:
    """As in `Animals: horse, tiger, zebra`, but not `happy: glad, merry`."""
    return all(len(row) == 2 and row[0][:1].isupper() and len(words_in(row[1])) > 2 for row in rows)


def without_titles(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """A title ends in a colon, is underlined, or stands on top and is unlike what follows."""
    titles: list[str] = []
    body: list[str] = []
    for line, below in zip_longest(lines, lines[1:], fillvalue=""):
        if line.endswith((":", ": ")) or (
            below[:1] in "-=_*~" and is_underlined(line, below, body)
        ):
            titles.append(line.strip())
        else:
            body.append(line)
    for _title in range(MOST_TITLES):
        start = next((n for n, line in enumerate(body) if has_letter(line)), len(body))
        if not is_title(body[start : start + SAMPLE]):
            break
        titles.append(body[start].strip())
        body = body[start + 1 :]
    return titles, body


def is_underlined(line: str, below: str, above: Sequence[str]) -> bool:
    """A rule under the last of several lines divides the list instead."""
    return bool(UNDERLINE.fullmatch(below.strip())) and not (above and has_letter(above[-1]))


def is_title(lines: Sequence[str]) -> bool:
    rest = [line for line in lines[1:] if has_letter(line)]
    if not rest or len(lines[0]) > SAMPLE:
        return False
    first = COMMENT.sub("", lines[0]).strip(" \t,;")
    if name_of(first) in LIST_NAMES and len(WORD.findall(first)) == 1:
        return True
    if MARKER.match(first):
        return False
    if is_announcement(first, rest[0]):
        return True
    if first_separator(first) or len(split_at_marks(first)) > 1:
        return False
    words, below = words_of(first), [word for line in rest for word in words_of(line)]
    has_odd_length = is_one_length(below, least=3) and not is_one_length([*words, *below])
    is_set_off = not has_letter(lines[1]) and all(map(has_letter, lines[2:4]))
    if len(words) > 1 and has_odd_length:
        return True
    has_odd_case = (first.islower(), first.isupper()) not in {
        (b.islower(), b.isupper()) for b in below
    }
    is_named = len(words) == 2 and not TITLE_WORDS.isdisjoint(map(str.lower, words))
    return has_odd_case and (has_odd_length or is_set_off or is_named)


def is_announcement(line: str, below: str) -> bool:
    """As in `My spelling words` and `Week 3`, but not `week 120` above `month 80`."""
    words = split_at_marks(line)[0].split()
    if len(words) < 2 or not line[0].isupper() or first_separator(line) not in ("", ","):
        return False
    is_counted = words[1].isdigit() and below.split()[-1].isdigit()
    is_named = not TITLE_WORDS.isdisjoint(map(str.lower, words))
    return is_named and not is_counted and not is_one_length(words) and len(words) < 7


def words_of(line: str) -> list[str]:
    """The first words of a line, which are enough to judge it by."""
    words = WORD.findall(COMMENT.sub("", line[: LONGEST_ENTRY * 2]))
    return list(filter(has_letter, words))[:20]


def read_list(lines: Sequence[str], choices: Choices) -> Found:
    """Lines that make no table: each has one entry, or several."""
    body = [COMMENT.sub("", line) if "#" in line or "/" in line else line for line in lines]
    top = [line[:LONGEST_ENTRY] for line in body[: SAMPLE * 2] if has_letter(line)]
    if choices.column == EVERY_WORD:
        return Found(every_word([body]), column=Pick(EVERY_WORD, ("1",)))
    if is_spaced(top):
        return read_spaced(body, top, choices)
    if has_chains(cells_of(top, "dash")):
        body = [MEANING_START.sub(",", line) for line in body]
    separators = set(map(first_separator, top))
    if separators & set(DELIMITERS) and not separators & {"dash", "gloss"}:
        return every_cell([split_at_marks(line) for line in body if line.strip()])
    return Found(entries_in(body))


def read_spaced(lines: Sequence[str], top: Sequence[str], choices: Choices) -> Found:
    texts = (MARKER.sub("", line) for line in lines if has_letter(line))
    if choices.column or is_glossary(top):
        return read_rows([text.split(maxsplit=1) for text in texts], choices, paired=True)
    words = (part for text in texts for word in text.split() for part in split_at_marks(word))
    is_plain = len(top) == 1 or is_one_length([word for line in top for word in words_of(line)])
    pick = Pick() if is_plain else Pick(EVERY_WORD, ("1",))
    return Found(((word, "") for word in words), column=pick)


def is_spaced(top: Sequence[str]) -> bool:
    """Whether spaces separate entries. Where commas or lines do, spaces make a phrase."""
    lines = [MARKER.sub("", line).strip(" \t,;") for line in top]
    if any(map(first_separator, lines)) and not mostly([len(line) > SAMPLE for line in lines]):
        return False
    counts = [len(line.split()) for line in lines if not first_separator(line)]
    if not counts or max(counts) == 1:
        return False
    if is_one_length([word for line in lines for word in words_of(line)]):
        return max(counts) > 3 or not mostly([count == 1 for count in counts])
    return 1 not in counts or (max(counts) > 2 and mostly([count > 2 for count in counts[:-1]]))


def is_glossary(top: Sequence[str]) -> bool:
    """Words such as `a` and `of` after the first show that the rest of the line explains it."""
    rests = [words_of(line)[1:] for line in top]
    return len(top) > 1 and mostly([any(len(word) < 3 for word in rest) for rest in rests])


def split_at_marks(line: str) -> list[str]:
    return [line] if line.isalpha() else BETWEEN_WORDS.split(line)


def entries_in(lines: Sequence[str]) -> Iterator[Headword]:
    for line in lines:
        if line.isalpha():
            yield line, ""
            continue
        text = MARKER.sub("", line).strip()
        kind = first_separator(text[:LONGEST_ENTRY])
        if kind == "gloss":
            yield text, ""
        elif kind == "dash":
            word, *meaning = MEANING_START.split(text, maxsplit=1)
            yield word, "".join(meaning)
        else:
            yield from ((part, "") for part in split_at_marks(text))
