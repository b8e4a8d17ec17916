"""What the solver's figures mean to a player: lessons, habits, hints and drills, as values."""
