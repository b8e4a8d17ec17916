"""Hints as sentences."""

import re
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from wordle_pg.lessons.hints import (
    Differing,
    Rung,
    Whereabouts,
    latest_hint,
    nudge_for,
    whereabouts,
)
from wordle_pg.lessons.spots import Spot, spot_in
from wordle_pg.wording import _, ngettext
from wordle_pg.wording.phrases import board_name, either, labelled, number, ordinal, word_count
from wordle_pg.wording.reasons import why_suggested
from wordle_pg.wordle_game.alphabet import Alphabet, capitals, fold
from wordle_pg.wordle_game.game import Game, open_boards
from wordle_pg.wordle_game.marks import Rows
from wordle_pg.wordle_game.review import Advice, Suggestion
from wordle_pg.wordle_game.words import Words

MANY = 20


def hint_text(game: Game, advice: Advice | None) -> str:
    """The latest hint of this turn. Only the last step needs the solver's advice."""
    rung, spot = latest_hint(game), spot_in(game, len(game.guesses))
    if rung is Rung.MEANING:
        return _("It means: {meaning}").format(meaning=meaning_of(game))
    if rung is Rung.IMPLIED:
        return implied(spot)
    if rung is Rung.GUESS and advice and advice.suggestions:
        return suggested(game, advice.suggestions[0], spot.pools)
    nearest = min(range(len(spot.pools)), key=lambda board: len(spot.pools[board]))
    return of_open_board(game, nearest, nudge(spot.clues[nearest], spot.pools[nearest]))


def of_open_board(game: Game, place: int, text: str) -> str:
    return (
        labelled(board_name(open_boards(game)[place] + 1), text) if game.rules.boards > 1 else text
    )


def meaning_of(game: Game) -> str:
    """Of the first open board that has one, with the word itself blanked."""
    meanings = game.puzzle.words.meanings
    word = next(
        b.answer for b in sorted(game.boards, key=attrgetter("solved")) if b.answer in meanings
    )
    hide = partial(blanked, word, game.alphabet)
    return re.sub(r"\w+", hide, meanings[word])


def blanked(answer: str, alphabet: Alphabet, found: re.Match[str]) -> str:
    return "…" if fold(found[0], alphabet).startswith(answer) else found[0]


def implied(spot: Spot) -> str:
    count = len(spot.words)
    if len(spot.pools) > 1:
        counts = " · ".join(number(len(pool)) for pool in spot.pools)
        return _("Possible answers on each open board: {counts}").format(counts=counts)
    if not spot.clues[0] and count > MANY:
        text = _("It could be any of {words}. A good start has no letter twice.")
        return text.format(words=word_count(count))
    fit = ngettext(
        "Only {count} possible answer is left.", "{count} possible answers are left.", count
    )
    found = whereabouts(spot.clues[0])
    is_news = found and len(found.places) < len(spot.words[0]) - 1
    return " ".join(
        [fit.format(count=number(count)), *([placed(found)] if found and is_news else [])]
    )


def placed(found: Whereabouts) -> str:
    *first, last = map(ordinal, found.places)
    must, may = (
        _("{letter} must be the {nth} letter."),
        _("{letter} is the {first} or {nth} letter."),
    )
    text = may if first else must
    return text.format(letter=capitals(found.letter), first=", ".join(first), nth=last)


def nudge(rows: Rows, candidates: Words) -> str:
    """A hint that gives no word away."""
    found = nudge_for(rows, candidates)
    if isinstance(found, Whereabouts):
        return placed(found)
    if isinstance(found, Differing):
        return _("The possible answers differ in their {nth} letter.").format(
            nth=ordinal(found.place)
        )
    text = _("Find out whether the word has {letters}. Even a no narrows it down.")
    return text.format(letters=either(found.letters))


def suggested(game: Game, best: Suggestion, pools: Sequence[Words]) -> str:
    if (best.word,) in pools:
        text = _("The answer must be {word}.").format(word=capitals(best.word))
        return of_open_board(game, pools.index((best.word,)), text)
    sure, unsure = _("Try {word}."), _("My best guess so far is {word}.")
    opening = (sure if best.proven else unsure).format(word=capitals(best.word))
    return f"{opening} {why_suggested(best.word, pools, game.rules.evil)}"
