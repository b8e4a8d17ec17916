"""Rows of cells, from any format: which are the header, the words and the meanings."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import mode

from wordle_pg.storage.word_files.entries import (
    Found,
    Headword,
    has_letter,
    headword,
    is_playable,
    shown,
    without_markup,
)
from wordle_pg.storage.word_files.names import (
    KNOWN_NAMES,
    MEANING_NAMES,
    WORD_NAMES,
    name_of,
    place_of,
)
from wordle_pg.wordle_game.readings import EVERY_WORD, Choices, Pick, Skip

SAMPLE = 200
MOST_TITLES = 10
MOST_COLUMNS = 50
WORD = re.compile(r"[\w\u0300-\u036f'\u2019-]+")
NUMBER = re.compile(r"-?\d{1,18}(?:[.,]\d{1,18})?")
ITEM_NUMBER = re.compile(r" *\d+[.)] *\w+ *$")
ARTICLE = re.compile(
    r"^ *(?:(?:to|el|la|los|las|le|les|der|die|das|de|het|o|os) |l['\u2019])(?=\w+ *$)",
    re.IGNORECASE,
)
COMMA = re.compile("[,;]")

TableRow = Sequence[str]


def header_place(rows: Sequence[TableRow]) -> int | None:
    """The header is the first row of several cells, or follows it, as under a line of details."""
    top = [place for place, row in enumerate(rows[:MOST_TITLES]) if len(filled(row)) > 1]
    for place in top:
        if is_named(filled(rows[place])[:MOST_COLUMNS]):
            return place
    return top[0] if top and is_header(rows[top[0]], rows[top[0] + 1 : SAMPLE]) else None


def is_named(cells: TableRow) -> bool:
    """Several cells are names of columns, and one is that of the words or the meanings."""
    known = [name for name in map(name_of, cells) if name in KNOWN_NAMES]
    if len(known) < len(cells) and is_one_length(cells, least=3):
        return False
    return len(known) > 1 and not (WORD_NAMES | MEANING_NAMES).isdisjoint(known)


def is_header(row: TableRow, below: Sequence[TableRow]) -> bool:
    cells = filled(row)[:MOST_COLUMNS]
    if not any(len(other) > 1 for other in below) or is_one_length(cells, least=3):
        return False
    if any(cell[0].isdigit() for cell in cells):
        return False
    names = {name_of(cell) for cell in cells}
    if names <= KNOWN_NAMES or (names & WORD_NAMES and not is_definition(cells)):
        return True
    if all(cell[0].isupper() for cell in cells if has_letter(cell)) and is_lower_case(below):
        return True
    return any(has_letter(row[n]) and is_numbers(column(below, n)) for n in range(len(row[:9])))


def is_definition(cells: TableRow) -> bool:
    """As in `answer, a reply to a question`, where a header would have `part of speech`."""
    return len(cells) == 2 and " " in cells[1] and cells[0].islower()


def is_lower_case(rows: Sequence[TableRow]) -> bool:
    return mostly([next(filter(has_letter, row), "")[:1].islower() for row in rows])


def is_numbers(cells: TableRow) -> bool:
    return len(filled(cells)) > 1 and not any(map(has_letter, cells))


def is_one_length(words: TableRow, least: int = 1) -> bool:
    return len(words) >= least and len({len(headword(word)[0]) for word in words[:SAMPLE]}) == 1


def is_phrase(cell: str) -> bool:
    return " " in headword(cell)[0]


def mostly(facts: Sequence[bool]) -> bool:
    return sum(facts) * 2 > len(facts)


def filled(row: TableRow) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def column(rows: Sequence[TableRow], place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]


def has_columns(rows: Sequence[TableRow]) -> bool:
    """Whether rows with no header are a word and things about it, rather than several words."""
    texts = [list(filter(has_letter, row[:MOST_COLUMNS])) for row in rows[:SAMPLE]]
    several = [row for row in texts if len(row) > 1]
    if len(texts) < 2 or not mostly([len(row) > 1 for row in texts]):
        return False
    if all(map(is_numbered, several)):
        return False
    explained = sum(map(is_explained, several))
    if explained * 2 > len(several):
        return True
    if len(set(map(len, several))) > 1 or is_one_length([c for row in several for c in row]):
        return False
    if explained > 1 and explained * 4 >= len(several):
        return True
    if len(several[0]) == 2:
        return len(several) > 1
    return is_one_length(column(several, 0), least=3) or any(
        len(set(column(several, n))) * 2 <= len(several) for n in range(len(several[0]))
    )


def is_numbered(texts: TableRow) -> bool:
    """As on a worksheet in two columns: `1. said   6. water`."""
    return all(map(ITEM_NUMBER.match, texts[1:]))


def is_explained(texts: TableRow) -> bool:
    """A phrase follows the word or, in a pair, comes before it."""
    return any(map(is_phrase, texts if len(texts) == 2 else texts[1:]))


def read_rows(rows: Sequence[TableRow], choices: Choices, paired: bool = False) -> Found:
    """`paired` says that the rows are known to be entries with their meanings."""
    place = header_place(rows)
    if place is not None:
        found = read_table(rows[place], rows[place + 1 :], choices)
        titles = [(Skip.HEADING, " ".join(row)) for row in rows[: place + 1]]
        return found._replace(skipped=[*titles, *found.skipped])
    if paired or choices.column or has_columns(rows):
        return read_table((), rows, choices)
    return every_cell(rows)


def every_cell(rows: Sequence[TableRow]) -> Found:
    body, total = without_total(rows)
    sample = body[:SAMPLE]
    places = [n for n in range(9) if has_letter("".join(column(sample, n)))]
    widths = [len(filled(row)) for row in sample]
    is_grid = (
        len(places) > 1
        and len(sample) > 1
        and mode(widths) > 1
        and widths.count(mode(widths)) * 2 > len(widths)
    )
    pick = Pick(EVERY_WORD, tuple(str(n + 1) for n in places)) if is_grid else Pick()
    return Found(((cell, "") for row in body for cell in row), total, pick)


def read_table(header: TableRow, rows: Sequence[TableRow], choices: Choices) -> Found:
    body, total = without_total([row for row in rows if row != header])
    sample = body[:SAMPLE]
    width = min(MOST_COLUMNS, max(map(len, [header, *sample])))
    labels = [shown(name) or str(n + 1) for n in range(width) for name in column([header], n)]
    scores = [count_playable(column(sample, n), choices) for n in range(width)]
    usable = [label for label, score in zip(labels, scores) if score]
    if choices.column == EVERY_WORD or (not choices.column and is_series(header)):
        words = every_word(body) if choices.column else every_cell(body).entries
        return Found(words, total, Pick(EVERY_WORD, tuple(usable)))
    if not width:
        return Found()
    place = place_of(choices.column, labels) if choices.column else word_place(labels, scores)
    about = meaning_place(labels, sample, place)
    others = [label for label in usable if label != labels[place]]
    if not header and (others or about is not None):
        others.append(EVERY_WORD)
    articles = [(Skip.ARTICLE, cell) for cell in column(body, place) if ARTICLE.match(cell)]
    pick = Pick(labels[place], tuple(others))
    return Found(entries_at(body, place, about), [*total, *articles], pick)


def count_playable(cells: TableRow, choices: Choices) -> int:
    return sum(is_playable(without_article(words_in(cell)[0]), choices) for cell in set(cells))


def is_series(header: TableRow) -> bool:
    """Columns such as `Week 1` and `Week 2` are all words."""
    stems = [cell.rstrip("0123456789").lower() for cell in filled(header)]
    return len(stems) > 1 and len(set(stems)) == 1


def word_place(labels: TableRow, scores: Sequence[int]) -> int:
    """The column that is named for it, or else the first that has about as many words as any."""
    names = [name_of(label) for label in labels]
    named = [n for n, name in enumerate(names) if name in WORD_NAMES]
    open_places = [n for n, name in enumerate(names) if name not in MEANING_NAMES]
    places = named or [n for n in open_places if scores[n]] or range(len(labels))
    best = max(scores[n] for n in places)
    return next(n for n in places if scores[n] * 2 > best or not best)


def meaning_place(labels: TableRow, sample: Sequence[TableRow], word: int) -> int | None:
    """The column that is named for it, or else the first that reads like meanings."""
    others = [*range(word + 1, len(labels)), *range(word)]
    named = [n for n in others if name_of(labels[n]) in MEANING_NAMES]
    varied = [n for n in others if is_varied(filled(column(sample, n)))]
    worded = [n for n in varied if mostly(list(map(is_phrase, filled(column(sample, n)))))]
    return next(iter(named + worded + varied), None)


def is_varied(cells: TableRow) -> bool:
    """Unlike numbers, and unlike labels such as `noun`, which come again and again."""
    return len(set(filter(has_letter, cells))) * 2 > len(cells)


def entries_at(rows: Sequence[TableRow], place: int, about: int | None) -> Iterator[Headword]:
    for row in rows:
        meaning = row[about] if about is not None and about < len(row) else ""
        for word in words_in(row[place]) if place < len(row) else ():
            yield without_article(word), meaning


def without_article(cell: str) -> str:
    """Learners list `der Hund` and `to run`. English articles begin too many meanings to count."""
    return ARTICLE.sub("", cell)


def words_in(cell: str) -> TableRow:
    """A cell may list several words, as in `colour, color`."""
    if cell.isalpha() or not COMMA.search(cell):
        return [cell]
    parts = COMMA.split(without_markup(cell))
    are_words = mostly([not is_phrase(part) for part in parts[:9]])
    return parts if are_words and "(" not in cell else [cell]


def every_word(rows: Sequence[TableRow]) -> Iterator[Headword]:
    return ((word[0], "") for row in rows for cell in row for word in WORD.finditer(cell))


def without_total(rows: Sequence[TableRow]) -> tuple[Sequence[TableRow], list[tuple[Skip, str]]]:
    """A spreadsheet's last row may add up the others. TOTAL is a word too, so check the sum."""
    last = rows[-1] if rows else ()
    if [name_of(cell) for cell in filled(last)[:1]] == ["total"]:
        for place, cell in enumerate(last[:MOST_COLUMNS]):
            if NUMBER.fullmatch(cell.strip()) and added([cell]) == added(column(rows[:-1], place)):
                return rows[:-1], [(Skip.HEADING, " ".join(last))]
    return rows, []


def added(cells: TableRow) -> Decimal:
    numbers = (cell.replace(",", ".") for cell in filled(cells) if NUMBER.fullmatch(cell))
    return round(sum(map(Decimal, numbers), Decimal(0)), 6)
