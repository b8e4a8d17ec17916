"""What `solve` and `autoplay` print and ask. They speak English, and are no part of the game."""
