"""What the solver's figures mean to a player: reasons, hints and drills, as pure values."""
