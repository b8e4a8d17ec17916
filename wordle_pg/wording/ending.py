"""What the game says when it ends."""

from wordle_pg.wording.catalogue import _, ngettext
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.words import Definition


def verdict(game: Game) -> str:
    """Congratulation by the number of guesses, or commiseration."""
    if game.status is Status.LOST:
        return _("Better luck next time.") if game.gave_up else _("Hard luck!")
    spare = len(game.guesses) - game.rules.boards
    if game.tries_left == 0 and spare:
        return _("Just in time!")
    praise = (_("Incredible!"), _("Brilliant!"), _("Excellent!"), _("Well played!"))
    return praise[spare] if spare < len(praise) else _("Nicely done!")


def outcome(game: Game) -> str:
    """`You found CRANE in 3 guesses.` or `The word was CRANE.`"""
    spellings, count = game.puzzle.words.spellings, len(game.guesses)
    words = capitals(", ".join(spellings.get(word, word) for word in game.answers))
    if game.status is Status.WON:
        text = ngettext(
            "You found {words} in {count} guess.", "You found {words} in {count} guesses.", count
        )
    else:
        text = ngettext("The word was {words}.", "The words were {words}.", game.rules.boards)
    return text.format(words=words, count=count)


def definition_line(definition: Definition) -> str:
    """Only English words have definitions, so their labels stay in English."""
    base = "" if definition.base == definition.word else f", from {definition.base}"
    return (
        f"({definition.part}{base}) {definition.meaning}" if definition.part else definition.meaning
    )
