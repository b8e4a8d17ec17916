"""Dealing from a list of the player's own that is played whole, each word at its own length."""

from collections.abc import Sequence
from functools import partial

from wordle_pg.errors import BadInput
from wordle_pg.storage import saved_lists
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.own_lists import WordFiles, file_title, opened
from wordle_pg.wording.catalogue import _
from wordle_pg.wordle_game import courses
from wordle_pg.wordle_game.courses import Course, Headway
from wordle_pg.wordle_game.daily import daily_word
from wordle_pg.wordle_game.game import Puzzle
from wordle_pg.wordle_game.modes import Kind
from wordle_pg.wordle_game.puzzles import Request, accepted_word, numbered_answer
from wordle_pg.wordle_game.rules import checked


def list_puzzle(
    database: Database, files: WordFiles, request: Request, seed: str, seeded: Sequence[str] | None
) -> Puzzle | None:
    """None if the list has been removed. `seeded` is what a launch with a seed has dealt."""
    key = request.own_list or kept_file(database, files, request.rules.language)
    course = database.read(saved_lists.load_courses).get(key)
    if course is None:
        return None
    if not (word := named_word(request, course.own.words)):
        due = due_course(database, course, request.missed)
        word = courses.next_word(
            due if seeded is None or due.headway.again else replayed(due, seeded), seed
        )
    words = saved_lists.words_at(course.own, word)
    rules = checked(courses.rules_for(word, request.rules, course.own.language))
    return Puzzle(rules, words, ((accepted_word(words, word),),), kind=Kind.OWN_LIST)


def kept_file(database: Database, files: WordFiles, language: str) -> str:
    """A file that is played whole becomes a saved list, under the file's name."""
    assert files.answers
    guesses = opened(files.allowed, files, language).words if files.allowed else ()
    reading = opened(files.answers, files, language)
    own = saved_lists.own_list_of(file_title(files.answers.name), reading, language, guesses)
    stored = database.read(saved_lists.load_courses).get(own.key)
    if stored is None or stored.own != own:
        database.write(partial(saved_lists.keep_list, own))
    return own.key


def named_word(request: Request, words: tuple[str, ...]) -> str | None:
    """A number or a day counts through the words of every length."""
    if request.day is not None:
        return daily_word(words, request.day)
    return request.word if request.number is None else numbered_answer(words, request.number)


def due_course(database: Database, course: Course, missed: bool) -> Course:
    if missed and not course.headway.missed:
        raise BadInput(_("There is no missed word to try again"))
    due = courses.with_missed_first(course) if missed else courses.ready(course)
    if due.headway != course.headway:
        database.write(partial(saved_lists.keep_headway, course.own.key, due.headway))
    return due


def replayed(course: Course, seeded: Sequence[str]) -> Course:
    this_round = seeded[len(seeded) - len(seeded) % len(course.own.words) :]
    return Course(course.own, Headway(tuple(this_round), last=seeded[-1] if seeded else ""))
