"""Hints as sentences."""

from wordle_pg.wording.catalogue import _
from wordle_pg.wording.phrases import number, ordinal, words_left_count
from wordle_pg.wordle_game.advice import Advice
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.hints import hint_step, open_candidates, open_place, useful_letter


def hint_text(game: Game, advice: Advice | None) -> str:
    """The latest hint of this turn. Only the first step can do without the solver's advice."""
    if hint_step(game) < 2 or advice is None or not advice.suggestions:
        return count_hint(game)
    best = advice.suggestions[0].word
    if hint_step(game) > 2:
        return _("Best guess: {word}").format(word=capitals(best))
    if letter := useful_letter(game, best):
        return _("Try a word with {letter}").format(letter=capitals(letter))
    place = open_place(game)
    text = _("Try {letter} as the {nth} letter")
    return text.format(letter=capitals(best[place]), nth=ordinal(place))


def count_hint(game: Game) -> str:
    counts = [len(words) for words in open_candidates(game)]
    if len(counts) == 1:
        return words_left_count(counts[0])
    return _("Words left: {counts}").format(counts=" · ".join(map(number, counts)))
