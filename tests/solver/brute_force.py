"""Perfect play by trying everything and asking the game's own rules, for tiny lists."""

from functools import cache

from hypothesis import strategies as st

from wordle_pg.wordle_game.clues import Difficulty, ignored_clue
from wordle_pg.wordle_game.marks import Row, is_win, partition

LOSS = 10**7
# Words that differ in one or two places form traps, which make probes and hard mode matter.
TRAPPED = st.builds("{}{}ab".format, st.sampled_from("cdefghij"), st.sampled_from("ack"))
ANY = st.text("abcdefghijk", min_size=4, max_size=4)


def perfect_play(probes, difficulty):
    """`total(guess, words, tries, rows)` and `totals(words, tries, rows)` for each sensible guess.

    A total is the guesses made, added up over the words, and LOSS for each word that is lost.
    """

    def total(guess, words, tries, rows=()):
        parts = partition(guess, words).items()
        return len(words) + sum(rest(Row(guess, m), part, tries - 1, rows) for m, part in parts)

    @cache
    def totals(words, tries, rows=()):
        legal = [guess for guess in probes + words if not ignored_clue(guess, rows, difficulty)]
        sensible = [guess for guess in legal if guess in words or len(partition(guess, words)) > 1]
        return {guess: total(guess, words, tries, rows) for guess in sensible}

    def rest(row, words, tries, rows):
        if is_win(row.marks) or tries == 0:
            return 0 if is_win(row.marks) else LOSS * len(words)
        rows = () if difficulty is Difficulty.NORMAL else (*rows, row)
        return 1 if len(words) == 1 else min(totals(words, tries, rows).values())

    return total, totals
