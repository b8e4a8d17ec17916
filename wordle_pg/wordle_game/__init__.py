"""Every rule of the game, as pure functions of immutable values."""
