"""One way of reading text, however it was saved."""

import codecs
import re

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
HEAD = 4096
CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def encoding_of(head: bytes) -> str:
    """The encoding that a file's first bytes show. UTF-8 also stands for Windows-1252."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0:HEAD:2].count(0), head[1:HEAD:2].count(0)
    if abs(even - odd) * 4 > len(head[:HEAD]):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with no byte order marks and with `\\n` for every line ending."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def is_text(head: bytes) -> bool:
    return not head.startswith(b"%PDF") and not CONTROL.search(decode(head))
