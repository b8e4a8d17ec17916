"""Reading, keeping, following and dealing from the player's own lists."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wordle_pg.app.messages import Followed
from wordle_pg.app.screens.own_words import (
    FollowList,
    KeepList,
    ListsLoaded,
    LoadLists,
    ReadWords,
    RemoveList,
    Source,
    WordsRead,
)
from wordle_pg.errors import BadInput
from wordle_pg.runtime.disk import Disk, Replies, carry_out
from wordle_pg.storage import saved_lists
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.own_lists import WordFiles, alphabet_for, file_title, opened
from wordle_pg.storage.word_lists import language_of
from wordle_pg.wording import _
from wordle_pg.wordle_game import courses
from wordle_pg.wordle_game.courses import Course, Headway, after_move
from wordle_pg.wordle_game.daily import daily_word
from wordle_pg.wordle_game.game import Puzzle
from wordle_pg.wordle_game.puzzles import Request, accepted_word, numbered_answer
from wordle_pg.wordle_game.rules import Kind, checked


@carry_out.register
def read_list(effect: ReadWords, disk: Disk) -> Replies:
    return [words_read(effect.source, effect.language)]


@carry_out.register
def load_lists(effect: LoadLists, disk: Disk) -> Replies:
    return [ListsLoaded(tuple(disk.database.read(saved_lists.load_courses).values()))]


@carry_out.register
def keep_list(effect: KeepList, disk: Disk) -> None:
    own = saved_lists.own_list_of(effect.title, effect.reading, effect.language)
    disk.write(partial(saved_lists.keep_list, own))


@carry_out.register
def remove_list(effect: RemoveList, disk: Disk) -> Replies:
    disk.write(partial(saved_lists.remove_list, effect.key))
    return load_lists(LoadLists(), disk)


def words_read(source: Source, language: str) -> WordsRead:
    """A refusal stays in view, since it takes longer to read than a passing message."""
    from wordle_pg.storage.word_files import read_word_file, read_words

    path, choices = (
        Path(source.path),
        source.choices._replace(alphabet=language_of(language).alphabet),
    )
    try:
        reading = read_word_file(path, choices) if source.path else read_words(source.text, choices)
        alphabet_for(reading.words, language)
    except BadInput as error:
        return WordsRead(source, trouble="".join(filter(str.isprintable, str(error))))
    return WordsRead(source, reading, path.stem)


@carry_out.register
def follow_list(effect: FollowList, disk: Disk) -> Replies:
    game = effect.game
    course = disk.database.read(saved_lists.load_courses).get(game.puzzle.words.name)
    if course is None or game.rules.boards > 1 or game.rules.evil:
        return []
    if (game.begun or game.over) and game.answers[0] in course.own.words:
        headway = after_move(course.headway, game)
        if headway != course.headway:
            disk.write(partial(saved_lists.keep_headway, course.own.key, headway))
        course = course._replace(headway=headway)
    return [Followed(game.id, course)]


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
