"""The calendar of daily puzzles."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from itertools import count

FIRST_DAY = date(2021, 6, 19)
ONE_DAY = timedelta(days=1)


def day_number(day: date) -> int:
    """Counted in calendar days, so a change of the clocks cannot shift it."""
    return (day - FIRST_DAY).days


def daily_word(answers: tuple[str, ...], day: date) -> str:
    return answers[day_number(day) % len(answers)]


def next_midnight(today: date) -> datetime:
    return datetime.combine(today + ONE_DAY, time())


def on_time(day: date, begun: date, finished: date) -> bool:
    """A daily begun on its day counts for that day, even when midnight passes meanwhile."""
    return begun == day and finished <= day + ONE_DAY


def daily_streak(won: Collection[date], lost: Collection[date], today: date) -> int:
    """Days in a row won on time. Today's puzzle breaks nothing until it is lost."""
    last = today if today in won or today in lost else today - ONE_DAY
    return next(days for days in count() if last - days * ONE_DAY not in won)
