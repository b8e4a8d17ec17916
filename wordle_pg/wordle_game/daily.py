"""The calendar of daily puzzles."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple

from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.refusals import Objection, Refused
from wordle_pg.wordle_game.rules import Rules

FIRST_DAY = date(2021, 6, 19)
ONE_DAY = timedelta(days=1)


class Daily(NamedTuple):
    """How one day's puzzle went."""

    day: date
    length: int
    boards: int
    status: Status
    on_time: bool


def day_number(day: date) -> int:
    """Counted in calendar days, so a change of the clocks cannot shift it."""
    return (day - FIRST_DAY).days


def read_day(text: str) -> date:
    # Four-digit years only, and short of the calendar's end, so that every day has a next.
    with suppress(ValueError):
        if parts := re.fullmatch(r"([1-8]\d{3})-(\d\d?)-(\d\d?)", text):
            return date(*map(int, parts.groups()))
    raise Refused(Objection.NOT_A_DATE, text=text)


def daily_word(answers: tuple[str, ...], day: date) -> str:
    return answers[day_number(day) % len(answers)]


def next_midnight(today: date) -> datetime:
    return datetime.combine(today + ONE_DAY, time())


def on_time(day: date, begun: date, finished: date) -> bool:
    """A daily begun on its day counts for that day, even when midnight passes meanwhile."""
    return begun == day and finished <= day + ONE_DAY


def daily_streak(played: Collection[Daily], today: date) -> int:
    """Days in a row won on time. Today's puzzle breaks nothing until it is lost."""
    won = {daily.day for daily in played if daily.status is Status.WON and daily.on_time}
    over = {daily.day for daily in played if daily.status is not Status.PLAYING}
    last = today if today in over else today - ONE_DAY
    return next(days for days in count() if last - days * ONE_DAY not in won)


def dailies_for(rules: Rules, played: Collection[Daily]) -> list[Daily]:
    """Each length and number of boards has its own daily, and so its own streak."""
    return [d for d in played if (d.length, d.boards) == (rules.length, rules.boards)]
