"""Streaks and figures."""

from dataclasses import replace

from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import shape
from wordle_pg.wording.phrases import clock
from wordle_pg.wordle_game.rules import Rules


def streak_line(streak: int, rules: Rules) -> str:
    return _("Daily streak{shape}: {days}").format(shape=shape_note(rules), days=streak)


def shape_note(rules: Rules) -> str:
    """Says which daily is meant, unless it is the usual one."""
    traits = ", ".join(shape(replace(rules, evil=False)))
    return f" ({traits})" if traits else ""


def countdown(seconds: float) -> str:
    return _("Next puzzle in {time}").format(time=clock(seconds))
