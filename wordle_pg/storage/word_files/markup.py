"""The text of HTML or XML: a web page, or a field of a flash card."""

import re
from html.parser import HTMLParser

INLINE = frozenset({"a", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "u"})
CELLS = frozenset({"td", "th", "dd"})
UNSEEN = frozenset({"script", "style", "title"})
TITLES = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "caption"})
# The parser of older Pythons raises at `<![`, and is very slow over tags that are never closed.
NOT_TEXT = re.compile(r"<!--.*?(?:-->|\Z)|<!\[CDATA\[|\]\]>", re.DOTALL)
NOT_A_TAG = re.compile(r"<(?:(?=!\[)|(?![^<>]*>))")


class PageText(HTMLParser):
    """A block becomes a line, a table's cells are parted by tabs, and a heading ends in a colon."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.unseen = self.in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.unseen = tag in UNSEEN
        if tag in CELLS:
            self.parts.append("\t" if self.in_cell or tag == "dd" else "")
            self.in_cell = True
        elif tag in ("tr", "dt") or not (tag in INLINE or self.in_cell):
            self.parts.append("\n")
            self.in_cell = False
        elif tag not in INLINE:
            self.parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self.unseen = False
        self.in_cell = self.in_cell and tag not in ("table", "dl")
        if tag in TITLES:
            self.parts.append(":\n")

    def handle_data(self, data: str) -> None:
        if not self.unseen and (data.strip() or "\n" not in data):
            self.parts.append(data.replace("\n", " ") if self.in_cell else data)


def page_text(markup: str) -> str:
    page = PageText()
    page.feed(NOT_A_TAG.sub("&lt;", NOT_TEXT.sub("", markup)))
    page.close()
    return "".join(page.parts)
