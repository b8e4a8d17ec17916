"""The names of the kinds of game."""

from collections.abc import Iterator

from wordle_pg.wording import _, ngettext
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Kind, Mode, Rules, has_usual_tries


def mode_name(mode: Mode) -> str:
    """What sets a game apart, such as `Daily, 4 boards`."""
    name = mode_phrase(mode)
    return name[:1].upper() + name[1:]


def mode_phrase(mode: Mode) -> str:
    """The same within a sentence."""
    kind, traits = kind_names()[mode.kind], [*shape(mode.rules), *limits(mode.rules)]
    is_unusual = mode.rules != Rules(language=mode.rules.language)
    return ", ".join(traits if mode.kind is Kind.CLASSIC and is_unusual else [kind, *traits])


def kind_names() -> dict[Kind, str]:
    return {
        Kind.CLASSIC: _("classic"),
        Kind.DAILY: _("daily"),
        Kind.PAST_DAILY: _("past daily"),
        Kind.PRACTICE: _("practice"),
        Kind.CHALLENGE: _("challenge"),
        Kind.OWN_LIST: _("own list"),
        Kind.ELSEWHERE: _("played elsewhere"),
    }


def shape(rules: Rules) -> Iterator[str]:
    if rules.language != "en":
        yield rules.language.upper()
    if rules.evil:
        yield _("evil")
    if rules.length != 5:
        yield ngettext("{count} letter", "{count} letters", rules.length).format(count=rules.length)
    if rules.boards != 1:
        yield ngettext("{count} board", "{count} boards", rules.boards).format(count=rules.boards)


def limits(rules: Rules) -> Iterator[str]:
    if not has_usual_tries(rules):
        yield try_count(rules.tries) if rules.tries else _("no limit")
    if rules.difficulty is not Difficulty.NORMAL:
        yield _("hard") if rules.difficulty is Difficulty.HARD else _("strict")


def try_count(tries: int) -> str:
    return ngettext("{count} try", "{count} tries", tries).format(count=tries)


def difficulty_names() -> dict[Difficulty, str]:
    return dict(zip(Difficulty, (_("Normal"), _("Hard"), _("Strict"))))
