"""JSON, and the lists and objects of source code."""

import json
import re
from collections.abc import Iterator, Sequence

from wordle_pg.storage.word_files.entries import Found, is_playable, joined, shown
from wordle_pg.storage.word_files.lines import read_lines
from wordle_pg.storage.word_files.names import (
    KNOWN_NAMES,
    MEANING_NAMES,
    OTHER_NAMES,
    WORD_NAMES,
    name_of,
)
from wordle_pg.storage.word_files.tables import (
    MOST_COLUMNS,
    SAMPLE,
    mostly,
    read_rows,
    read_table,
)
from wordle_pg.wordle_game.readings import EVERY_WORD, Choices, Pick, Skip

DEEPEST = 20
TOKEN = re.compile(
    r"""(?://|\#)[^\n]* | /\*.*?(?:\*/|\Z)
      | (?P<string>"[^"\\\n]*(?:\\.[^"\\\n]*)*" | '[^'\\\n]*(?:\\.[^'\\\n]*)*' | `[^`]*`)
      | (?P<name>\w+) | (?P<open>[\[{(]) | (?P<close>[\]})]) | (?P<key>[:=]) | (?P<end>[,;])""",
    re.VERBOSE | re.DOTALL,
)

Member = tuple[str, object]


def read_literals(text: str, start: int, choices: Choices) -> Found | None:
    """None when the brackets hold no strings, and so were only punctuation."""
    try:
        return read_value(json.loads(text, parse_int=str), choices)
    except (json.JSONDecodeError, RecursionError):
        line_start = text.rfind("\n", 0, start) + 1
    value = loose_value(text[line_start:])
    above = [(Skip.ASIDE, line) for line in text[:line_start].split("\n") if line[:1].isalpha()]
    return joined([Found(skipped=above), read_value(value, choices)]) if value else None


def loose_value(code: str) -> object:
    """What `json` refuses: trailing commas, comments, other quotes, and the code around a list."""
    values = [member for member in members(TOKEN.finditer(code), 0) if is_data(member[1])]
    if len(values) == 1:
        return values[0][1]
    if all(isinstance(value, dict) and not key for key, value in values):
        return [value for _key, value in values]
    return {key or str(number): value for number, (key, value) in enumerate(values, 1)}


def is_data(value: object) -> bool:
    return isinstance(value, list | dict) and bool(value)


def members(tokens: Iterator[re.Match[str]], depth: int) -> list[Member]:
    """The values up to the closing bracket, each with the name or key before it, if any."""
    found: list[Member] = []
    key, last = "", None
    for token in tokens:
        kind, text = token.lastgroup, token[0]
        if kind == "close" and depth:
            break
        if kind == "string":
            found.append((key, unquoted(text)))
        elif kind == "open" and depth < DEEPEST:
            found += [(key, value) for value in bracketed(text, members(tokens, depth + 1))]
        elif kind == "key" and last and not key:
            key = str(found.pop()[1]) if last.lastgroup == "string" else last[0]
        elif kind == "name" and key and depth and last and last.lastgroup == "key":
            found.append((key, None))
        if kind == "end" or (kind in ("string", "open") and found and not depth):
            key = ""
        last = token if kind in ("string", "name", "key") else None
    return found


def bracketed(bracket: str, inner: Sequence[Member]) -> list[object]:
    """Round brackets with one thing inside are a call or a grouping, not a list."""
    values = [value for _key, value in inner]
    if not inner or (bracket == "(" and len(inner) == 1):
        return list(filter(is_data, values))
    return [dict(inner) if all(key for key, _value in inner) else values]


def unquoted(string: str) -> str:
    try:
        return str(json.loads(f'"{string[1:-1]}"'))
    except json.JSONDecodeError:
        return string[1:-1].replace("\\", "")


def read_value(value: object, choices: Choices) -> Found:
    if isinstance(value, list):
        return read_array(value, choices)
    if isinstance(value, dict):
        return read_object(value, choices)
    return read_lines(text_of(value), choices)


def read_object(table: dict[str, object], choices: Choices) -> Found:
    """An object holds lists of words, is one record, or has the words as its keys."""
    lists = {key: value for key, value in table.items() if holds_words(key, value, choices, 0)}
    named = [key for key in lists if name_of(key) in WORD_NAMES]
    if lists and (named or len(table) < 10 or len(lists) * 2 > len(table)):
        return read_lists(lists, named or list(lists), choices)
    if is_record(table):
        return read_array([table], choices)
    if all(isinstance(value, dict) for value in table.values()):
        records = [{"key": key, **value} for key, value in table.items() if isinstance(value, dict)]
        return read_array(records, choices)
    return read_table((), [[key, text_of(value)] for key, value in table.items()], choices)


def holds_words(key: str, value: object, choices: Choices, depth: int) -> bool:
    is_named = name_of(key) in WORD_NAMES
    if isinstance(value, list):
        facts = [is_data(item) or is_playable(text_of(item), choices) for item in value[:SAMPLE]]
        return bool(value) and (is_named or sum(facts) * 2 >= len(facts))
    if isinstance(value, dict) and depth < DEEPEST:
        names = {name_of(name) for name in list(value)[:MOST_COLUMNS]}
        if is_named and key.endswith("s"):
            return bool(value)
        # What has a meaning is a word, and its lists are only about it.
        if names & MEANING_NAMES and not names & WORD_NAMES:
            return False
        inner = (item for item in value.items() if name_of(item[0]) not in OTHER_NAMES)
        return any(holds_words(*item, choices, depth + 1) for item in inner)
    return isinstance(value, str) and name_of(key) in ("words", "answers", "wordlist") and not depth


def read_lists(lists: dict[str, object], keys: Sequence[str], choices: Choices) -> Found:
    wanted = [key for key in lists if shown(key).lower() == (choices.column or "").lower()]
    inner = choices._replace(column=None) if wanted or choices.column == EVERY_WORD else choices
    keys = wanted or (list(lists) if choices.column == EVERY_WORD else keys)
    found = joined([read_value(lists[key], inner) for key in keys])
    if len(lists) == 1:
        return found
    taken = shown(keys[0]) if len(keys) == 1 else EVERY_WORD
    labels = [*map(shown, list(lists)[:MOST_COLUMNS]), EVERY_WORD]
    return found._replace(column=Pick(taken, tuple(label for label in labels if label != taken)))


def is_record(table: dict[str, object]) -> bool:
    names = [name_of(key) for key in list(table)[:SAMPLE]]
    return not WORD_NAMES.isdisjoint(names) and mostly([name in KNOWN_NAMES for name in names])


def read_array(items: Sequence[object], choices: Choices) -> Found:
    records = [item for item in items if isinstance(item, dict)]
    if any(name_of(k) in WORD_NAMES and is_data(v) for r in records[:9] for k, v in r.items()):
        return joined([read_value(item, choices) for item in items])
    if is_scattered_object(records[:SAMPLE]):
        return read_object({k: v for record in records for k, v in record.items()}, choices)
    if records:
        keys = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))[
            :MOST_COLUMNS
        ]
        rows = [[text_of(record.get(key)) for key in keys] for record in records]
        loose = Found([(item, "") for item in items if isinstance(item, str)])
        return joined([read_table(keys, rows, choices), loose])
    if any(isinstance(item, list) for item in items):
        return read_rows([strings_in(item, 0) for item in items], choices)
    return Found((item, "") for item in items if isinstance(item, str))


def is_scattered_object(records: Sequence[dict[str, object]]) -> bool:
    """As in `[{"apple": "a fruit"}, {"river": "a stream"}]`."""
    keys = [key for record in records for key in record]
    return len(set(keys)) == len(keys) == len(records) > 1


def strings_in(value: object, depth: int) -> list[str]:
    if isinstance(value, list | dict) and depth < DEEPEST:
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in strings_in(item, depth + 1)]
    return (
        [str(value)] if isinstance(value, str | int | float) and not isinstance(value, bool) else []
    )


def text_of(value: object) -> str:
    return value if isinstance(value, str) else "; ".join(strings_in(value, 0))
