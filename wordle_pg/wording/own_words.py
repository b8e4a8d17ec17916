"""What is said about the player's own lists: how one was read, and how far it has been played."""

from collections.abc import Iterator, Sequence

from wordle_pg.wording import _, ngettext
from wordle_pg.wording.phrases import number
from wordle_pg.wordle_game.courses import Course
from wordle_pg.wordle_game.readings import EVERY_WORD, Reading, Skip
from wordle_pg.wordle_game.words import of_length

MOST_NAMED = 4


def skip_reasons() -> dict[Skip, str]:
    return {
        Skip.HEADING: _("Skipped as a title or header: {entries}"),
        Skip.PHRASE: _("Skipped as more than one word: {entries}"),
        Skip.ASIDE: _("Skipped as text around the list: {entries}"),
        Skip.LENGTH: _("Skipped as not 3 to 10 letters long: {entries}"),
        Skip.LETTERS: _("Skipped for signs or letters that the game lacks: {entries}"),
        Skip.ARTICLE: _("Played without the word before it: {entries}"),
        Skip.REPEAT: _("Listed more than once: {entries}"),
    }


def skip_line(reading: Reading, why: Skip, most: int = MOST_NAMED) -> str:
    return skip_reasons()[why].format(entries=some(reading.skipped[why], most))


def some(texts: Sequence[str], most: int) -> str:
    """The first few as they were written, and a count of the rest."""
    shown, more = "; ".join(texts[:most]), len(texts) - most
    text = ngettext("{words} and {count} more", "{words} and {count} more", more)
    return text.format(words=shown, count=number(more)) if more > 0 else shown


def choice_notes(reading: Reading, prefix: str) -> Iterator[str]:
    """`prefix` makes an option of the command line, or a typed command."""
    taken, others = reading.column
    if others:
        text = _("Read column “{name}”. For another reading, use {option}.")
        if taken == EVERY_WORD:
            text = _("Read every word. For another reading, use {option}.")
        yield text.format(name=taken, option=option(prefix + "column", others))
    if reading.sheet.others:
        text = _("Read sheet “{name}”. For another, use {option}.")
        yield text.format(
            name=reading.sheet.taken, option=option(prefix + "sheet", reading.sheet.others)
        )
    if reading.accented:
        text = _("Accents and other alphabets were dropped, as in “{word}”. {option} keeps them.")
        yield text.format(word=reading.accented, option=prefix + "keep-accents")


def option(name: str, values: Sequence[str]) -> str:
    return f"{name} {' | '.join(values[: MOST_NAMED * 2])}"


def file_notes(name: str, reading: Reading, length: int | None) -> list[str]:
    """For the command line. With no `length`, words of every length are played."""
    reasons = [why for why in reading.skipped if why is not Skip.REPEAT]
    notes = [*choice_notes(reading, "--"), *(skip_line(reading, why) for why in reasons)]
    return [f"{name}: {note}" for note in [*other_lengths_note(reading, length), *notes]]


def other_lengths_note(reading: Reading, length: int | None) -> list[str]:
    count = len(reading.words) - len(of_length(reading.words, length)) if length else 0
    text = ngettext(
        "Skipped {count} word that is not {length} letters long. --length any plays it too.",
        "Skipped {count} words that are not {length} letters long. --length any plays them too.",
        count,
    )
    return [text.format(count=number(count), length=length)] if count else []


def no_words_note(name: str, reading: Reading) -> str:
    causes = [skip_line(reading, why) + "." for why in reading.skipped]
    start = _("{path} has no usable word.").format(path=name)
    return " ".join([start, *causes, *choice_notes(reading, "--")])


def played_count(course: Course) -> str:
    played, total = len(course.headway.played), len(course.own.words)
    text = ngettext("{played} of {total} played", "{played} of {total} played", played)
    return text.format(played=number(played), total=number(total))


def missed_count(course: Course) -> str:
    missed = len(course.headway.missed)
    return ngettext("{count} missed", "{count} missed", missed).format(count=number(missed))


def progress_line(course: Course) -> str:
    missed = [missed_count(course)] if course.headway.missed else []
    return " · ".join([played_count(course), *missed])


def course_line(course: Course) -> str:
    return f"{course.own.title} · {played_count(course)}"


def missed_offer(course: Course) -> str:
    count = len(course.headway.missed)
    text = ngettext("Try the missed word again", "Try the {count} missed words again", count)
    return text.format(count=number(count))
