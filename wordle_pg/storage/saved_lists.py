"""The player's named lists and their headway, in the history's notebook."""

from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from wordle_pg.storage.history import notebook
from wordle_pg.storage.own_lists import alphabet_for, own_words
from wordle_pg.storage.word_lists import built_in, language_of
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.courses import Course, Headway, OwnList, course_of
from wordle_pg.wordle_game.readings import Reading
from wordle_pg.wordle_game.refusals import Objection, Refused
from wordle_pg.wordle_game.words import WordList, lengths_of, of_length

LISTS, HEADWAY = "lists", "list headway"


def own_list_of(
    title: str, reading: Reading, language: str, guesses: tuple[str, ...] = ()
) -> OwnList:
    alphabet_for(reading.words + guesses, language)
    any_letters = not guesses and is_foreign(reading.words, language)
    return OwnList(title, reading.words, reading.meanings, language, guesses, any_letters)


def is_foreign(words: tuple[str, ...], language: str) -> bool:
    """Our dictionary is no use for a list of names, or for one in another language."""
    lengths = [n for n in lengths_of(words) if n in language_of(language).lengths]
    known = [w in built_in(n, language).accepted for n in lengths for w in of_length(words, n)]
    return sum(known) * 2 < len(known)


def words_at(own: OwnList, word: str) -> WordList:
    """The list's words that are as long as this one."""
    alphabet = alphabet_for(own.words + own.guesses, own.language)
    answers, guesses = of_length(own.words, len(word)), of_length(own.guesses, len(word))
    if not answers:
        raise Refused(Objection.UNKNOWN_WORD, word=capitals(word))
    words = own_words(own.key, answers, guesses, own.meanings, alphabet, own.language)
    return replace(words, any_letters=True) if own.any_letters else words


def keep_list(own: OwnList, db: Connection) -> None:
    notebook.put(LISTS, own.key, vars(own) | {"meanings": dict(own.meanings)}, db)


def keep_headway(key: str, headway: Headway, db: Connection) -> None:
    notebook.put(HEADWAY, key, headway._asdict(), db)


def remove_list(key: str, db: Connection) -> None:
    for section in (LISTS, HEADWAY):
        notebook.remove(section, key, db)


def load_courses(db: Connection) -> dict[str, Course]:
    """The list that was saved last comes first."""
    headways = notebook.entries(HEADWAY, db)
    bodies = reversed(notebook.entries(LISTS, db).items())
    return {key: course for key, body in bodies for course in parsed(body, headways.get(key))}


def parsed(body: Any, headway: Any) -> Iterator[Course]:
    """Nothing for an entry that is not a list, as from a backup that was edited by hand."""
    try:
        words, guesses = tuple(body["words"]), tuple(body["guesses"])
        own = OwnList(**body | {"words": words, "guesses": guesses})
        texts = [own.title, own.language, *own.meanings.values()]
        if words and "".join(words + guesses).isalpha() and "".join(texts).isprintable():
            yield course_of(own, Headway(**headway or {}))
    except (AttributeError, KeyError, TypeError):
        return
