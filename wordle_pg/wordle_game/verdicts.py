"""What the game says when it ends."""

from wordle_pg.wordle_game.game import Game, Status

PRAISE = ("Incredible!", "Brilliant!", "Excellent!", "Well played!", "Nicely done!")


def verdict(game: Game) -> str:
    """Congratulation by the number of guesses, or commiseration."""
    if game.status is Status.LOST:
        return "Better luck next time." if game.gave_up else "Hard luck!"
    if game.tries_left == 0 and len(game.guesses) > game.rules.boards:
        return "Just in time!"
    return PRAISE[min(len(game.guesses) - game.rules.boards, len(PRAISE) - 1)]


def outcome(game: Game) -> str:
    """`You found CRANE in 3 guesses.` or `The word was CRANE.`"""
    words = ", ".join(game.answers).upper()
    if game.status is Status.WON:
        return f"You found {words} in {counted(len(game.guesses), 'guess', 'guesses')}."
    return f"The word was {words}." if game.rules.boards == 1 else f"The words were {words}."


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
