"""What was wrong with a guess, in terms that a player can check on the board."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from wordle_pg.lessons.spots import Spot, groups_of, largest_group, pattern_of
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import BLANK
from wordle_pg.wordle_game.marks import ABSENT, CORRECT, PRESENT, key_marks
from wordle_pg.wordle_game.words import Words

RARE = 0.06


class Mistake(Enum):
    """The values are stored."""

    ONLY_WORD = "only word"
    LAST_TRY = "last try"
    TWO_WORDS = "two words"
    HARD_TRAP = "hard trap"
    TRAP = "trap"
    RULED_OUT = "ruled out"
    OLD_PLACE = "old place"
    DOUBLE = "double"
    RARE_LETTERS = "rare letters"
    CANNOT_WIN = "cannot win"
    WIDE = "wide"


class Fault(NamedTuple):
    """`letters` may be a trap's pattern. `figure` is a place, or counts words, tries or boards."""

    mistake: Mistake
    letters: str = ""
    words: Words = ()
    figure: int = 0


def fault_of(spot: Spot, guess: str, better: str) -> Fault:
    """The plainest thing that is true of the guess and not of the better one."""
    checks = SEVERAL_BOARDS if len(spot.pools) > 1 else EVIL if spot.evil else ONE_BOARD
    found = (fault for check in checks for fault in check(spot, guess, better))
    return next(found, Fault(Mistake.WIDE, words=largest_group(guess, spot.pools)))


def only_word(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    if (better,) in spot.pools and (guess,) not in spot.pools:
        yield Fault(Mistake.ONLY_WORD, words=(better,), figure=len(spot.pools))


def needless_probe(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    if guess not in spot.words and spot.tries == 1:
        yield Fault(Mistake.LAST_TRY, words=spot.words)
    if guess not in spot.words and len(spot.words) == 2:
        yield Fault(Mistake.TWO_WORDS, words=spot.words)


def hard_trap(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    """With all letters but one held in place, each later guess tests only one."""
    if spot.difficulty is not Difficulty.NORMAL and spot.tries:
        for marks, words in groups_of(guess, spot.words):
            if marks.count(CORRECT) == len(guess) - 1 and len(words) >= max(2, spot.tries):
                yield Fault(Mistake.HARD_TRAP, pattern_of(words), words, spot.tries - 1)


def trap(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    alike = largest_group(guess, spot.pools)
    pattern = pattern_of((guess, *alike))
    is_family = guess in spot.words and len(alike) > 1 and pattern.count(BLANK) == 1
    if is_family and len(groups_of(better, alike)) > 1:
        yield Fault(Mistake.TRAP, pattern, alike)


def ruled_out(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    greys = [{a for a, mark in key_marks(rows).items() if mark is ABSENT} for rows in spot.clues]
    dead = set.intersection(*greys)
    if sum(letter in dead for letter in guess) > sum(letter in dead for letter in better):
        yield Fault(Mistake.RULED_OUT, "".join(a for a in dict.fromkeys(guess) if a in dead))


def old_place(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    for row in spot.clues[0]:
        for place, (letter, mark) in enumerate(zip(*row)):
            if mark is PRESENT and guess[place] == letter != better[place]:
                yield Fault(Mistake.OLD_PLACE, letter, figure=place)


def double(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    twice = [letter for letter in guess if guess.count(letter) == 2]
    if twice and len(set(better)) > len(set(guess)) and splits_worse(spot, guess, better):
        yield Fault(Mistake.DOUBLE, twice[0])


def rare_letters(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    """`figure` is of the words that have the rarest."""
    counts = {a: sum(a in word for word in spot.words) for a in guess if a not in better}
    rarest = min(counts, key=counts.__getitem__, default="")
    if rarest and counts[rarest] <= RARE * len(spot.words) and splits_worse(spot, guess, better):
        yield Fault(Mistake.RARE_LETTERS, rarest, spot.words, counts[rarest])


def cannot_win(spot: Spot, guess: str, better: str) -> Iterator[Fault]:
    if guess not in spot.words and better in spot.words and not splits_worse(spot, guess, better):
        yield Fault(Mistake.CANNOT_WIN)


def splits_worse(spot: Spot, guess: str, better: str) -> bool:
    return len(largest_group(guess, spot.pools)) > len(largest_group(better, spot.pools))


# An evil answer dodges, so a guess gains nothing by being one of the words left.
EVIL = (only_word, trap, ruled_out, old_place, double, rare_letters)
SEVERAL_BOARDS = (only_word, ruled_out, double)
ONE_BOARD = (
    *(only_word, needless_probe, hard_trap, trap),
    *(cannot_win, ruled_out, old_place, double, rare_letters),
)
