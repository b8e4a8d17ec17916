"""Reading, keeping and following the player's own lists."""

from datetime import date
from functools import partial
from pathlib import Path

from wordle_pg.app.list_errands import (
    FollowList,
    KeepList,
    ListErrand,
    ListsLoaded,
    ReadWords,
    RemoveList,
    Source,
    WordsRead,
)
from wordle_pg.app.messages import Followed, Message
from wordle_pg.errors import BadInput
from wordle_pg.storage import saved_lists
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.own_lists import alphabet_for
from wordle_pg.storage.word_lists import language_of
from wordle_pg.wordle_game.courses import after_move
from wordle_pg.wordle_game.game import Game


def carry_out(errand: ListErrand, database: Database, today: date) -> list[Message]:
    match errand:
        case ReadWords(source, language):
            return [words_read(source, language)]
        case FollowList(game):
            return followed(game, database)
        case KeepList(title, reading, language):
            own = saved_lists.own_list_of(title, reading, language)
            database.write(partial(saved_lists.keep_list, own))
            return []
        case RemoveList(key):
            database.write(partial(saved_lists.remove_list, key))
    return [ListsLoaded(tuple(database.read(saved_lists.load_courses).values()))]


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


def followed(game: Game, database: Database) -> list[Message]:
    course = database.read(saved_lists.load_courses).get(game.puzzle.words.name)
    if course is None or game.rules.boards > 1 or game.rules.evil:
        return []
    if (game.begun or game.over) and game.answers[0] in course.own.words:
        headway = after_move(course.headway, game)
        if headway != course.headway:
            database.write(partial(saved_lists.keep_headway, course.own.key, headway))
        course = course._replace(headway=headway)
    return [Followed(game.id, course)]
