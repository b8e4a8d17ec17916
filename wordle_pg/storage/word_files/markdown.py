"""Markdown: the words are in its lists, tables and code blocks, and not in the text around them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wordle_pg.storage.word_files.entries import MARKER, Found, headings, joined
from wordle_pg.storage.word_files.lines import read_lines
from wordle_pg.storage.word_files.tables import is_phrase, mostly, read_table, words_in
from wordle_pg.wordle_game.readings import Choices, Skip

LONGEST_MARKED_UP = 2000
# Inline markup is parsed line by line, and only where there is some.
BLOCKS = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["inline", "code", "lheading"])
)
INLINE = MarkdownIt("commonmark")


class Chunk(NamedTuple):
    """`kind` is heading, item, text, fence, header or row. Only a table's have several cells."""

    kind: str
    cells: list[str]
    depth: int = 0


def read_markdown(text: str, choices: Choices, read_code: Callable[[str, Choices], Found]) -> Found:
    blocks = list(without_groups(list(blocks_of(BLOCKS.parse(text)))))
    prose = [block for block in blocks if block.kind == "text"]
    # A few bullets among many plain lines are a slip, not the structure.
    if all(block.kind in ("text", "item", "heading") for block in blocks) and is_list(
        prose, blocks
    ):
        blocks = [b._replace(kind="item") if b.kind == "text" else b for b in blocks]
    titles = headings(block.cells[0] for block in blocks if block.kind == "heading")
    asides = [(Skip.ASIDE, block.cells[0]) for block in blocks if block.kind == "text"]
    parts = [titles, Found(skipped=asides)]
    kept = (block for block in blocks if block.kind not in ("heading", "text"))
    for kind, group in groupby(kept, lambda block: block.kind.replace("header", "row")):
        if kind == "row":
            parts += read_tables(list(group), choices)
        elif kind == "item":
            parts.append(read_lines("\n".join(block.cells[0] for block in group), choices))
        else:
            parts += [read_code(block.cells[0], choices) for block in group]
    return joined(parts)


def is_list(prose: Sequence[Chunk], blocks: Sequence[Chunk]) -> bool:
    items = sum(block.kind == "item" for block in blocks)
    lone = sum(not is_phrase(words_in(block.cells[0])[0]) for block in prose)
    return lone > items or not items


def read_tables(blocks: Sequence[Chunk], choices: Choices) -> Iterator[Found]:
    starts = [place for place, block in enumerate(blocks) if block.kind == "header"]
    for start, end in zip(starts, [*starts[1:], len(blocks)]):
        header, *rows = (block.cells for block in blocks[start:end])
        yield headings([" ".join(header)])
        yield read_table(header, rows, choices)


def blocks_of(tokens: Sequence[Token]) -> Iterator[Chunk]:
    cells: list[str] = []
    for place, token in enumerate(tokens):
        if token.type == "fence":
            yield Chunk("fence", [token.content])
        elif token.type == "tr_close":
            yield Chunk("header" if tokens[place - 1].tag == "th" else "row", cells)
            cells = []
        elif token.type == "inline" and tokens[place - 1].tag in ("th", "td"):
            cells.append(plain(token.content))
        elif token.type == "inline":
            yield from lines_of(token, tokens[place - 1], tokens[place - 2])


def lines_of(token: Token, opening: Token, parent: Token) -> Iterator[Chunk]:
    first, *rest = map(plain, token.content.split("\n"))
    if opening.type == "heading_open":
        yield Chunk("heading", [first])
    elif parent.type == "list_item_open":
        # The marker stays, since an item is never a title.
        yield Chunk("item", [f"- {first}"], token.level)
    else:
        rest = [first, *rest]
    yield from (
        Chunk("item" if MARKER.match(line) else "text", [line], token.level) for line in rest
    )


def without_groups(blocks: Sequence[Chunk]) -> Iterator[Chunk]:
    """An item with others under it is their title if they are words. If not, they explain it."""
    place = 0
    while place < len(blocks):
        block, end = blocks[place], place + 1
        while block.kind == "item" and end < len(blocks) and blocks[end].depth > block.depth:
            end += 1
        below = [MARKER.sub("", other.cells[0]) for other in blocks[place + 1 : end]]
        if below and mostly([is_phrase(line.split(":")[0].split(" - ")[0]) for line in below]):
            yield block._replace(cells=[f"{block.cells[0].rstrip(':')}: {below[0]}"])
            place = end
        else:
            yield Chunk("heading", [MARKER.sub("", block.cells[0])]) if below else block
            place += 1


def plain(line: str) -> str:
    if len(line) > LONGEST_MARKED_UP or not any(
        mark in line for mark in ("*", "_", "`", "](", "\\")
    ):
        return line
    spans = INLINE.parseInline(line)[0].children or []
    return "".join(span.content for span in spans if span.type in ("text", "code_inline"))
