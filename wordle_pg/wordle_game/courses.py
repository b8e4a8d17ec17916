"""Playing through a list of the player's own: each word once, and the missed ones again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.puzzles import shuffled
from wordle_pg.wordle_game.rules import Rules, has_usual_tries, reshaped


@dataclass(frozen=True)
class OwnList:
    """Words of any lengths. `guesses` replace our dictionary, and `any_letters` does without."""

    title: str
    words: tuple[str, ...]
    meanings: Mapping[str, str] = field(hash=False)
    language: str = "en"
    guesses: tuple[str, ...] = ()
    any_letters: bool = False

    @property
    def key(self) -> str:
        return list_key(self.title)


def list_key(title: str) -> str:
    """What a saved list is stored under, and the name of the `WordList`s that are made of it."""
    return f"list {title}"


class Headway(NamedTuple):
    """`played` is this round's words. A word stays `missed` until it is found. `again` go next."""

    played: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    again: tuple[str, ...] = ()
    last: str = ""


class Course(NamedTuple):
    """A list, and how far the player is with it."""

    own: OwnList
    headway: Headway = Headway()


def course_of(own: OwnList, headway: Headway) -> Course:
    """A list may have been edited since, and the words that it lost no longer count."""
    kept = frozenset(own.words).__contains__
    played, missed, again = (tuple(filter(kept, words)) for words in headway[:3])
    return Course(own, Headway(played, missed, again, headway.last))


def is_through(course: Course) -> bool:
    return len(course.headway.played) == len(course.own.words) and not course.headway.again


def ready(course: Course) -> Course:
    """Once every word has had its turn, another round begins."""
    return (
        course._replace(headway=course.headway._replace(played=()))
        if is_through(course)
        else course
    )


def with_missed_first(course: Course) -> Course:
    return course._replace(headway=course.headway._replace(again=course.headway.missed))


def next_word(course: Course, seed: str) -> str:
    """The word just played comes again only when no other is due."""
    played = frozenset(course.headway.played)
    due = course.headway.again or [word for word in course.own.words if word not in played]
    return min(shuffled(due, seed), key=course.headway.last.__eq__)


def after_move(headway: Headway, game: Game) -> Headway:
    """A word that is begun counts as missed until it is found, so leaving it loses nothing."""
    word = game.answers[0]
    missed = without(headway.missed, word) + (() if game.status is Status.WON else (word,))
    return Headway(
        (*without(headway.played, word), word), missed, without(headway.again, word), word
    )


def without(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    return tuple(other for other in words if other != word)


def rules_for(word: str, rules: Rules, language: str) -> Rules:
    """One board at the word's length. Tries that the player chose stay."""
    fitted = replace(reshaped(rules, len(word), boards=1, evil=False), language=language)
    return fitted if has_usual_tries(rules) else replace(fitted, tries=rules.tries)
