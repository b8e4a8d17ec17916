"""What a drill asks, and what it says of an answer."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from wordle_pg.lessons.drills import Drill, is_right
from wordle_pg.lessons.faults import Mistake
from wordle_pg.lessons.reasons import own_merit, reason_for
from wordle_pg.lessons.spots import Spot
from wordle_pg.wording import _, ngettext
from wordle_pg.wording.modes import difficulty_names
from wordle_pg.wording.phrases import sample
from wordle_pg.wording.reasons import fault_text, merit_text, mistake_names, reason_text
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.review import Grade, Judgement, grade
from wordle_pg.wordle_game.words import Words

MOST_LISTED = 10


def question(drill: Drill, spot: Spot) -> str:
    if drill.played:
        task = _("You played {word} here. Find a better guess.").format(word=capitals(drill.played))
    else:
        task = _("A classic trap. Find the guess that gets you out.")
    listed = _("Left: {words}.").format(words=sample(listed_first(spot.words), MOST_LISTED))
    return f"{task} {listed}" if drill.rows else task


def listed_first(words: Words) -> list[str]:
    """The list has the likeliest words first."""
    return [*sorted(words[:MOST_LISTED]), *words[MOST_LISTED:]]


def situation(game: Game) -> str:
    tries = [tries_left_count(game.tries_left)] if game.tries_left else []
    levels = difficulty_names()
    level = [] if game.rules.difficulty is Difficulty.NORMAL else [levels[game.rules.difficulty]]
    return " · ".join([*tries, *level])


def tries_left_count(count: int) -> str:
    return ngettext("{count} try left", "{count} tries left", count).format(count=count)


def headline(guess: str, verdict: Judgement, revealed: bool) -> str:
    if revealed:
        return _("The best guess is {word}.").format(word=capitals(verdict.best_guess))
    if grade(verdict) is Grade.BEST:
        return _("Yes! {word} is as good as it gets.").format(word=capitals(guess))
    text = (
        _("Yes, {word} is a good guess.")
        if is_right(verdict)
        else _("You can do better than {word}.")
    )
    return text.format(word=capitals(guess))


def feedback(spot: Spot, guess: str, verdict: Judgement, revealed: bool) -> str:
    """The better word is not given away while the player may still find it."""
    if is_right(verdict):
        praise = merit_text(own_merit(spot.pools, verdict.best_guess if revealed else guess))
        close = _("{word} was a little better.").format(word=capitals(verdict.best_guess))
        return praise if revealed or grade(verdict) is Grade.BEST else f"{praise} {close}"
    reason = reason_for(spot, guess, verdict.best_guess)
    if revealed or reason.fault is None:
        return reason_text(reason, verdict)
    if reason.fault.mistake is Mistake.ONLY_WORD:
        return _("There is a word that must be the answer.")
    return fault_text(guess, reason.fault)


def closing(right: int, done: int) -> str:
    rest = _("Nothing more is due. Your next games will bring new positions.")
    score = _("You got {right} of {done} at the first try.").format(right=right, done=done)
    return f"{score} {rest}" if done else rest


def commonest_mistake(notes: Mapping[str, Any]) -> str | None:
    """From the notebook's mistakes of the latest reviewed games."""
    names = {mistake.value: name for mistake, name in mistake_names().items()}
    recent = notes.get("recent")
    games = (
        [ids for ids in recent.values() if isinstance(ids, list)]
        if isinstance(recent, dict)
        else []
    )
    habits = Counter(names[str(each)] for ids in games for each in ids if str(each) in names)
    if not habits:
        return None
    [(habit, count)] = habits.most_common(1)
    text = ngettext(
        "{habit}: {count} time in your latest reviews.",
        "{habit}: {count} times in your latest reviews.",
        count,
    )
    return text.format(habit=habit, count=count)
