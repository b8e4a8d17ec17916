"""From an entry as it was written to a word and its meaning, or to a reason for skipping it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from wordle_pg.wordle_game.alphabet import fold, spells, with_accents
from wordle_pg.wordle_game.readings import Choices, Pick, Reading, Skip
from wordle_pg.wordle_game.rules import OWN_LENGTHS

LONGEST_ENTRY = 400
LONGEST_MEANING = 200
LONGEST_SHOWN = 40
LETTER = re.compile(r"[^\W\d_]")
# A bullet, a box to tick, a letter, a number or a date.
MARKER = re.compile(
    r"""^\s*(?:[-*+>]\s+(?:\[[ xX]\]\s)? | [•·◦▪‣●○☐\uf0b7] | \(?[a-z]\)
        | \#?\d[\d./-]{0,10}:?\ +(?:[-\u2013]\ )? | \(?\d{1,9}[.):])\s*""",
    re.VERBOSE,
)
EDGES = re.compile(r"^[\W_]+|(?<![\W_])[^\w\u0300-\u036f]+$|_+$")
# What a dictionary puts after its headword: a pronunciation, a part of speech, another script.
PARTS_OF_SPEECH = "n|v|vt|vi|a|ad|adj|adv|art|conj|interj|num|prep|pron"
GLOSS = (
    r"(?<=\w)(?: ?\d)?(?: *[\[(\uff08\u3010\u02c8]| +/(?=\S)"
    rf"| +(?=(?:{PARTS_OF_SPEECH})\.))|(?<=[A-Za-z]) ?(?=[\u2e80-\u9fff\uac00-\ud7af])"
)
HEADWORD_END = re.compile(GLOSS)
PRONUNCIATION = re.compile(r"^\W*?(?:\[[^\]]*\]|/[^/]*/)\s*")
SOUND = re.compile(r"\[sound:[^\]]*\]")
FIRST_IDEOGRAPH = "\u2e80"

Headword = tuple[str, str]


class Found(NamedTuple):
    """Entries as written, each with its meaning or "", and what a format's rules set aside."""

    entries: Iterable[Headword] = ()
    skipped: Sequence[tuple[Skip, str]] = ()
    column: Pick = Pick()
    sheet: Pick = Pick()


def joined(parts: Sequence[Found]) -> Found:
    return Found(
        chain.from_iterable(part.entries for part in parts),
        [skip for part in parts for skip in part.skipped],
        next((part.column for part in parts if part.column.others), Pick()),
    )


def headings(titles: Iterable[str]) -> Found:
    return Found(skipped=[(Skip.HEADING, title) for title in titles])


def sift(found: Found, choices: Choices) -> Reading:
    words: dict[str, None] = {}
    meanings: dict[str, str] = {}
    skipped: dict[Skip, dict[str, None]] = defaultdict(dict)
    accented = ""
    for why, text in found.skipped:
        if has_letter(text):
            skipped[why][shown(text)] = None
    for text, meaning in found.entries:
        # Most entries are plain words, which need none of the work below.
        if text.isascii() and text.isalpha() and len(text) in OWN_LENGTHS:
            word, gloss = text.lower(), ""
        else:
            written, gloss = headword(text)
            word = spelled(written, choices)
            accented = accented or (written if is_accented(written, choices) else "")
            if fault := flaw(word, choices):
                if has_letter(word):
                    skipped[fault][shown(word if fault is Skip.LENGTH else written)] = None
                continue
        if word in words:
            skipped[Skip.REPEAT][word] = None
        words[word] = None
        if (meaning or gloss) and word not in meanings and (told := meaning_in(meaning or gloss)):
            meanings[word] = told
    reasons = {why: tuple(skipped[why]) for why in Skip if why in skipped}
    return Reading(tuple(words), meanings, reasons, found.column, found.sheet, accented)


def headword(text: str) -> Headword:
    """`3. <b>apple</b> (n.)` is `apple` and `(n.)`. No work is done on an overlong entry."""
    start = MARKER.sub("", without_markup(text[:LONGEST_ENTRY]))
    if end := HEADWORD_END.search(start):
        return EDGES.sub("", start[: end.start()]), start[end.start() :]
    return EDGES.sub("", start) + ("…" if text[LONGEST_ENTRY:].strip() else ""), ""


def without_markup(text: str) -> str:
    if "<" in text or "&" in text:
        from wordle_pg.storage.word_files.markup import page_text

        text = page_text(text)
    return " ".join(SOUND.sub("", text).split())


def spelled(written: str, choices: Choices) -> str:
    return with_accents(written) if choices.keep_accents else fold(written, choices.alphabet)


def is_accented(written: str, choices: Choices) -> bool:
    """Whether keeping accents would give another word. Chinese and its kin are not spelled."""
    word = with_accents(written)
    is_word = word.isalpha() and len(word) in OWN_LENGTHS and word < FIRST_IDEOGRAPH
    return is_word and not (choices.keep_accents or spells(word, choices.alphabet))


def flaw(word: str, choices: Choices) -> Skip | None:
    if not word.isalpha():
        return Skip.PHRASE if " " in word else Skip.LETTERS
    if not (choices.keep_accents or spells(word, choices.alphabet)):
        return Skip.LETTERS
    return None if len(word) in OWN_LENGTHS else Skip.LENGTH


def is_playable(text: str, choices: Choices) -> bool:
    return flaw(spelled(headword(text)[0], choices), choices) is None


def has_letter(text: str) -> bool:
    return LETTER.search(text) is not None


def meaning_in(text: str) -> str:
    """A pronunciation would give the word away, and a number is no meaning."""
    meaning = PRONUNCIATION.sub("", without_markup(text[: LONGEST_MEANING * 10]))
    return shown(meaning, LONGEST_MEANING) if has_letter(meaning) else ""


def shown(text: str, longest: int = LONGEST_SHOWN) -> str:
    """One short line with no control characters, so that it stays text wherever it is shown."""
    line = " ".join(unicodedata.normalize("NFC", text[: longest * 2]).split())
    if not line.isprintable():
        line = "".join(filter(str.isprintable, line))
    return line if len(line) <= longest else line[: longest - 1] + "…"
