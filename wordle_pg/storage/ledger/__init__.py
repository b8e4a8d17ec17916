"""results.txt: one line for each finished game, only ever appended to."""
