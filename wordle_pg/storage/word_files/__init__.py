"""Reading the player's own words, in the forms that people save and paste them in.

Each format has a module that finds the entries, and is imported only when a list needs it.
"""

import re
from functools import partial
from itertools import islice
from pathlib import Path

from wordle_pg.errors import BadInput
from wordle_pg.storage.text import decode
from wordle_pg.storage.word_files.entries import Found, sift
from wordle_pg.storage.word_files.lines import read_lines
from wordle_pg.wording import _
from wordle_pg.wordle_game.readings import Choices, Reading

MEGABYTES = 16
LARGEST = MEGABYTES * 2**20
BLOCK = 2**16
# The Markdown parser needs some 2 KB a line. A longer text is a bare list, and is read as lines.
LONGEST_MARKDOWN = 1_000_000
HEAD = 8192
CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff\x1a]")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
PAGE = re.compile(r"\s*<(?:\?xml|!doctype|html|body|table|[ou]l|\w+>\s*<)", re.IGNORECASE)
# A fence, the rule under a table's header, a list's item, a link or strong emphasis.
MARKDOWN = re.compile(
    r"^ *(?:```|~~~|\|? *:?-+:? *\| *:?-|\| *:?-+:? *\||(?:[-*+]|\d+[.)]) )|\]\(|\*\*\w",
    re.MULTILINE,
)
FENCE = re.compile(r"^ *(?:```|~~~)", re.MULTILINE)
# A bracket where a value can begin and then, after any comments, a string or a key.
LITERAL = re.compile(
    r"""(?:^|=|\(|vec!|\[\](?:string)?|export\ default|[ \t]return|(?:\wOf|\.of|asList)(?=\())
        [ \t]*[\[{(](?:[\s\[{(]|(?://|\#).*\n|/\*[^*]*\*/){0,99}(?:["'`]|(?<=[{\s])\w+:)""",
    re.MULTILINE | re.VERBOSE,
)
SPLIT_STRING = re.compile(r"""=\s*["'`]{1,3}([^"'`]+)["'`]{1,3}\s*(?:\.strip\(\))?\.split""")


def read_word_file(path: Path, choices: Choices = Choices()) -> Reading:
    data = contents(path)
    if data.startswith(b"PK\x03\x04"):
        from wordle_pg.storage.word_files.workbooks import read_workbook

        return sift(read_workbook(data, str(path), choices), choices)
    text = decode(data)
    if not is_text(text[:HEAD]):
        message = _("{path} is not a text file. Save it as plain text, CSV or .xlsx.")
        raise BadInput(message.format(path=path))
    return read_words(text, choices)


def read_words(text: str, choices: Choices = Choices()) -> Reading:
    """A file's text, or what was typed or pasted."""
    visible = INVISIBLE.sub("", COLOUR_CODE.sub("", text))
    plain = LINE_END.sub("\n", ODD_SPACE.sub(" ", visible))
    return sift(find_entries(plain, choices), choices)


def is_text(head: str) -> bool:
    """One stray control character does not make a file binary."""
    return not head.startswith(("%PDF", "{\\rtf")) and len(CONTROL.findall(head)) * 50 <= len(head)


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Reading up to the limit, rather than asking the size, also covers pipes and devices.
            data = b"".join(islice(iter(partial(file.read, BLOCK), b""), LARGEST // BLOCK + 1))
    except OSError as error:
        message = _("Cannot read {path}: {reason}.")
        raise BadInput(message.format(path=path, reason=error.strerror)) from error
    if len(data) > LARGEST:
        message = _("{path} is larger than {limit} MB, the limit for a word file.")
        raise BadInput(message.format(path=path, limit=MEGABYTES))
    return data


def find_entries(text: str, choices: Choices) -> Found:
    """The text itself shows its format: a name can mislead, and what is pasted has none."""
    head = text[:HEAD]
    if PAGE.match(head):
        from wordle_pg.storage.word_files.markup import page_text

        return read_lines(page_text(text), choices)
    is_marked = FENCE.search(head) or (MARKDOWN.search(head) and not LITERAL.search(head))
    if is_marked and len(text) <= LONGEST_MARKDOWN:
        from wordle_pg.storage.word_files.markdown import read_markdown

        return read_markdown(text, choices, read_unmarked)
    return read_unmarked(text, choices)


def read_unmarked(text: str, choices: Choices) -> Found:
    if ".split" in text and (strings := SPLIT_STRING.findall(text)):
        return read_lines("\n".join(strings), choices)
    if literal := LITERAL.search(text[:HEAD]):
        from wordle_pg.storage.word_files.literals import read_literals

        if found := read_literals(text, literal.start(), choices):
            return found
    return read_lines(text, choices)
