"""Every reason is true of its position. The checks use nothing but `mark`."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.games import game_of, word_list
from wordle_pg import coach
from wordle_pg.lessons.debrief import debrief_of, luck_figure
from wordle_pg.lessons.faults import Mistake
from wordle_pg.lessons.reasons import Strength
from wordle_pg.lessons.spots import spot_in
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wording.review import reason_of
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import objection_to, play
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, mark


def sizes(guess, words):
    return Counter(mark(guess, word) for word in words)


def worst(guess, spot):
    return max(max(sizes(guess, pool).values()) for pool in spot.pools)


def is_true_fault(fault, guess, better, spot):
    words, rows = spot.words, spot.clues[0]
    tiles = [(place, *tile) for row in rows for place, tile in enumerate(zip(*row))]
    alike = len(sizes(guess, fault.words)) == 1 and any(
        set(fault.words) <= set(p) for p in spot.pools
    )
    family = all(a in ("_", b) for word in fault.words for a, b in zip(fault.letters, word))
    match fault.mistake:
        case Mistake.ONLY_WORD:
            return fault.words in spot.pools and len(fault.words) == 1 and guess != fault.words[0]
        case Mistake.LAST_TRY:
            return spot.tries == 1 and guess not in words
        case Mistake.TWO_WORDS:
            return fault.words == words and len(words) == 2 and guess not in words
        case Mistake.HARD_TRAP:
            greens = mark(guess, fault.words[0]).count(CORRECT)
            too_many = len(fault.words) > fault.figure == spot.tries - 1
            is_hard = spot.difficulty is not Difficulty.NORMAL
            return is_hard and alike and family and greens == len(guess) - 1 and too_many
        case Mistake.TRAP:
            return alike and family and fault.letters.count("_") == 1 and len(fault.words) > 1
        case Mistake.RULED_OUT:
            unused = not set(fault.letters) & set("".join(sum(spot.pools, ())))
            grey = {letter for _place, letter, each in tiles if each is ABSENT}
            return unused and set() < set(fault.letters) <= grey & set(guess)
        case Mistake.OLD_PLACE:
            was_yellow = (fault.figure, fault.letters, PRESENT) in tiles
            return was_yellow and guess[fault.figure] == fault.letters
        case Mistake.DOUBLE:
            return guess.count(fault.letters) == 2 and len(set(guess)) < len(set(better))
        case Mistake.RARE_LETTERS:
            having = sum(fault.letters in word for word in words)
            return fault.letters in guess and having == fault.figure and fault.words == words
        case Mistake.CANNOT_WIN:
            return guess not in words and better in words
    return alike and len(fault.words) == worst(guess, spot)


def is_true_merit(merit, guess, spot):
    better, pools = merit.guess, [merit.words] if merit.words else spot.pools
    places = [n for n, letter in enumerate(better) if letter in merit.letters]
    varying = {
        better[n] for n in places for p in pools if len({m[n] for m in sizes(better, p)}) > 1
    }
    if varying != set(merit.letters):
        return False
    match merit.strength:
        case Strength.COULD_WIN:
            return any(better in pool for pool in spot.pools)
        case Strength.TELLS_APART:
            apart = len(sizes(better, merit.words)) == len(merit.words) > 1
            return apart and any(set(merit.words) <= set(pool) for pool in spot.pools)
        case Strength.LEAVES_FEW | Strength.LEAVES_FEW_ON_EACH:
            return merit.figure == worst(better, spot)
        case Strength.MORE_GROUPS:
            return merit.figure == len(sizes(better, spot.words)) > len(sizes(guess, spot.words))
    return bool(merit.letters)


def careless_game(seed):
    """On a short list that is full of traps, so that a review is quick and exact."""
    dice, answers = Random(seed), built_in(5).answers
    traps = [word for word in answers if word[1:] in ("atch", "ight", "ound", "ower")]
    words = word_list(
        " ".join(dict.fromkeys(traps + dice.sample(answers, 40))), " ".join(answers[:150])
    )
    words = replace(words, allowed=tuple(dict.fromkeys(words.allowed)))
    boards = dice.choice([1, 1, 1, 2])
    difficulty = dice.choice(list(Difficulty)) if boards == 1 else Difficulty.NORMAL
    secrets = " ".join(dice.sample(traps if seed % 2 else words.answers, boards))
    game = game_of(secrets, words=words, difficulty=difficulty, tries=dice.randint(3, 6))
    while not game.over:
        pool = spot_in(game, len(game.guesses)).words if dice.random() < 0.5 else words.allowed
        game = play(game, dice.choice([word for word in pool if not objection_to(game, word)]))
    return game


@cache
def reasoned_turns():
    games = map(careless_game, range(120))
    debriefs = [(game, debrief_of(game, list(coach.review(game))[-1])) for game in games]
    return [(game, each) for game, debrief in debriefs for each in debrief.turns]


def test_every_reason_is_true_of_its_position():
    for _game, each in reasoned_turns():
        if each.reason:
            fault, merit, better = each.reason.fault, each.reason.merit, each.turn.best_guess
            assert merit.guess == better
            assert is_true_merit(merit, each.guess, each.spot), each
            assert fault is None or is_true_fault(fault, each.guess, better, each.spot), each


def test_the_games_meet_every_kind_of_mistake():
    assert {each.mistake for _game, each in reasoned_turns()} == {None, *Mistake}


def test_every_risky_or_costly_turn_has_a_reason_that_names_a_word():
    for game, each in reasoned_turns():
        if each.turn.risk or each.turn.cost >= 0.25:
            assert each.turn.best_guess.upper() in reason_of(game, each)


def test_the_coach_and_the_solver_see_the_same_words():
    for _game, each in reasoned_turns():
        assert set(each.turn.words_before) in map(set, each.spot.pools)


@pytest.mark.parametrize(("luck", "figure"), [(-9, 0), (-0.6, 16), (0, 50), (0.6, 83), (9, 99)])
def test_luck_is_about_the_share_of_games_that_are_less_lucky(luck, figure):
    assert luck_figure(luck) == figure
