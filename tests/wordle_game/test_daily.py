from datetime import date, datetime, timedelta

import pytest

from tests.games import TODAY, refused_with
from wordle_pg.wordle_game.daily import (
    Daily,
    dailies_for,
    daily_streak,
    day_number,
    next_midnight,
    on_time,
    read_day,
)
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.rules import Rules


def days_ago(days, status=Status.WON, punctual=True):
    return Daily(TODAY - timedelta(days), 5, 1, status, punctual)


def test_day_numbers():
    days = (date(2021, 6, 19), date(2022, 3, 14), date(2024, 3, 15))
    assert [day_number(day) for day in days] == [0, 268, 1000]
    assert next_midnight(date(2026, 12, 31)) == datetime(2027, 1, 1)


@pytest.mark.parametrize(
    ("played", "streak"),
    [
        ([], 0),
        ([days_ago(0), days_ago(1), days_ago(2)], 3),
        ([days_ago(1), days_ago(2)], 2),
        ([days_ago(0, Status.PLAYING), days_ago(1)], 1),
        ([days_ago(0, Status.LOST), days_ago(1)], 0),
        ([days_ago(0), days_ago(2)], 1),
        ([days_ago(2)], 0),
        ([days_ago(0), days_ago(1, punctual=False), days_ago(2)], 1),
    ],
)
def test_daily_streak(played, streak):
    assert daily_streak(played, TODAY) == streak


def test_a_daily_may_be_finished_after_midnight_but_not_begun_late():
    one, two = TODAY + timedelta(1), TODAY + timedelta(2)
    assert on_time(TODAY, TODAY, TODAY)
    assert on_time(TODAY, TODAY, one)
    assert not on_time(TODAY, TODAY, two)
    assert not on_time(TODAY, one, one)


def test_each_shape_has_its_own_dailies():
    played = [days_ago(0), days_ago(0)._replace(length=4), days_ago(0)._replace(boards=2)]
    assert dailies_for(Rules(), played) == played[:1]


def test_reading_a_day():
    assert read_day("2024-3-05") == date(2024, 3, 5)
    for text in ("2024-02-30", "15/03/2024", "24-03-15", "9999-12-31", ""):
        with refused_with("is not a date such as"):
            read_day(text)
