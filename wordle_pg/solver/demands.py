"""The rules' demands as filters of arrays."""

import numpy as np

from wordle_pg.solver.lexicon import Array, Lexicon
from wordle_pg.wordle_game.clues import Demand, Demands


def meets(lexicon: Lexicon, guesses: Array, demand: Demand) -> Array:
    """For each of the guesses, whether it meets the demand."""
    letter = lexicon.alphabet.get(demand.letter, -1)
    places = lexicon.letters if demand.place is None else lexicon.letters[[demand.place]]
    copies = np.count_nonzero(places.take(guesses, axis=1) == letter, axis=0)
    return np.asarray((copies >= demand.copies) == demand.wanted)


def permitted(lexicon: Lexicon, demands: Demands) -> Array:
    guesses = lexicon.probes
    for demand in demands:
        guesses = guesses[meets(lexicon, guesses, demand)]
    return guesses
