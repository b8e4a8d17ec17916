"""Reasons as sentences."""

from collections.abc import Sequence

from wordle_pg.lessons.faults import Fault, Mistake
from wordle_pg.lessons.reasons import MOST_NAMED, Merit, Reason, Strength, own_merit
from wordle_pg.wording import _, ngettext
from wordle_pg.wording.modes import try_count
from wordle_pg.wording.phrases import number, ordinal, percent, sample, together, word_count
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.review import Judgement
from wordle_pg.wordle_game.words import Words


def reason_text(reason: Reason, verdict: Judgement, stranger: bool = False) -> str:
    """Of a `stranger`'s puzzle we know only which words are likely."""
    if reason.fault is None:
        safest = _("{word} was a little slow, but it was the safest guess.")
        return f"{safest.format(word=capitals(reason.guess))} {merit_text(reason.merit)}"
    fault = fault_text(reason.guess, reason.fault, stranger)
    if reason.fault.mistake is Mistake.ONLY_WORD:
        return fault
    return " ".join([fault, merit_text(reason.merit), *risk_text(reason.guess, verdict)])


def fault_text(guess: str, fault: Fault, stranger: bool = False) -> str:
    return fault_form(fault, stranger).format(
        guess=capitals(guess),
        letters=together(fault.letters or guess),
        pattern=capitals(fault.letters),
        words=named(fault.words or (guess,)),
        total=word_count(len(fault.words)),
        count=number(fault.figure),
        tries=try_count(fault.figure),
        nth=ordinal(fault.figure) if fault.mistake is Mistake.OLD_PLACE else "",
    )


def fault_form(fault: Fault, stranger: bool) -> str:
    match fault.mistake:
        case Mistake.ONLY_WORD if fault.figure > 1 and not stranger:
            return _("One board was down to {words}. Playing it first would have given free clues.")
        case Mistake.ONLY_WORD if stranger:
            return _("Of the likely answers, only {words} was left.")
        case Mistake.ONLY_WORD:
            return _("Only {words} was left.")
        case Mistake.LAST_TRY:
            return _("It was the last try, and {guess} was not among the words left.")
        case Mistake.TWO_WORDS:
            return _("It was down to {words}, so there was no need for a test word.")
        case Mistake.HARD_TRAP:
            return _("{guess} could lock you into {pattern}, with {total} to try and only {tries}.")
        case Mistake.TRAP:
            return _("{pattern} is a trap: {guess} cannot tell {words} apart.")
        case Mistake.RULED_OUT:
            return ngettext(
                "The letter {letters} was already ruled out, so that tile told you nothing.",
                "The letters {letters} were already ruled out, so those tiles told you nothing.",
                len(fault.letters),
            )
        case Mistake.OLD_PLACE:
            return _("You already knew that {letters} is not the {nth} letter.")
        case Mistake.DOUBLE:
            return _("{guess} has {letters} twice, so it tries fewer letters.")
        case Mistake.RARE_LETTERS if fault.figure:
            return _("The letter {letters} was in only {count} of the {total} left.")
        case Mistake.RARE_LETTERS:
            return _("The letter {letters} was in none of the {total} left.")
        case Mistake.CANNOT_WIN:
            return _("{guess} was not among the words left, so it could not win.")
    if len(fault.words) > MOST_NAMED:
        return _("{guess} could leave as many as {total}.")
    if len(fault.words) > 1:
        return _("{guess} cannot tell {words} apart.")
    return _("{guess} was close to the best.")


def named(words: Words) -> str:
    return together(sorted(words)) if len(words) <= MOST_NAMED else sample(sorted(words), 4)


def merit_text(merit: Merit) -> str:
    return merit_form(merit).format(
        word=capitals(merit.guess),
        letters=together(merit.letters or merit.guess),
        words=named(merit.words or (merit.guess,)),
        count=number(merit.figure),
    )


def merit_form(merit: Merit) -> str:
    match merit.strength:
        case Strength.COULD_WIN:
            return _("{word} was among the words left, so it could have been right.")
        case Strength.TELLS_APART:
            return _("{word} tests {letters}, so it tells {words} apart.")
        case Strength.LEAVES_FEW:
            return ngettext(
                "{word} tests {letters}, and leaves at most {count} word.",
                "{word} tests {letters}, and leaves at most {count} words.",
                merit.figure,
            )
        case Strength.LEAVES_FEW_ON_EACH:
            return ngettext(
                "{word} tests {letters}, and leaves at most {count} word on any board.",
                "{word} tests {letters}, and leaves at most {count} words on any board.",
                merit.figure,
            )
        case Strength.MORE_GROUPS:
            return _("{word} tests {letters}, and splits the words further, into {count} groups.")
    return _("{word} tests {letters}, and what it leaves is easier to finish.")


def risk_text(guess: str, verdict: Judgement) -> list[str]:
    if not verdict.risk or verdict.win_chance is None or verdict.safest_win_chance is None:
        return []
    chance, safest = percent(verdict.win_chance), percent(verdict.safest_win_chance)
    if verdict.safest_win_chance == 1:
        text = _("With it you can always win; after {guess} your chance is {chance}.")
    elif chance == safest:
        text = _("It is also a little safer than {guess}.")
    else:
        text = _("With it your chance of winning is {safest}; after {guess} it is {chance}.")
    return [text.format(guess=capitals(guess), chance=chance, safest=safest)]


def why_suggested(word: str, pools: Sequence[Words], evil: bool = False) -> str:
    """It names no other word, so it spoils nothing. An evil answer is never hit by chance."""
    merit = own_merit(pools, word)
    if merit.strength is Strength.COULD_WIN:
        return _("It fits every clue.")
    can_win = any(word in pool for pool in pools)
    chance = (
        _("It could be the answer.") if can_win else _("It is unlikely to be the answer itself.")
    )
    return tests_text(merit) if evil else f"{tests_text(merit)} {chance}"


def tests_text(merit: Merit) -> str:
    if merit.strength is Strength.LEAVES_FEW_ON_EACH:
        return _("It tests {letters}.").format(letters=together(merit.letters))
    return ngettext(
        "It tests {letters}, and leaves at most {count} word.",
        "It tests {letters}, and leaves at most {count} words.",
        merit.figure,
    ).format(letters=together(merit.letters), count=number(merit.figure))


def mistake_names() -> dict[Mistake, str]:
    """Each is a habit, for the statistics."""
    no_need, trapped = _("Testing when you could go for the win"), _("Guessing through a trap")
    return {
        Mistake.ONLY_WORD: _("Missing the one word that fits"),
        Mistake.LAST_TRY: no_need,
        Mistake.TWO_WORDS: no_need,
        Mistake.CANNOT_WIN: no_need,
        Mistake.HARD_TRAP: trapped,
        Mistake.TRAP: trapped,
        Mistake.RULED_OUT: _("Using letters that are already ruled out"),
        Mistake.OLD_PLACE: _("Putting a yellow letter back in its old place"),
        Mistake.DOUBLE: _("Using a letter twice too early"),
        Mistake.RARE_LETTERS: _("Testing rare letters before common ones"),
        Mistake.WIDE: _("Leaving too many words alike"),
    }
