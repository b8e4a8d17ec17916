from wordle_pg.wordle_game.stats import Result, Stats, bars, tally

LOSS = Result(False, 6)


def win(guesses):
    return Result(True, guesses)


def test_tally():
    stats = tally([win(4), win(3), win(4), LOSS, win(8)])
    assert stats == Stats(
        5, 4, current_streak=1, max_streak=3, distribution=((3, 1), (4, 2), (8, 1))
    )
    assert (stats.losses, stats.win_percent) == (1, 80)
    assert bars(stats) == [(1, 0), (2, 0), (3, 1), (4, 2), (5, 0), (6, 0), (8, 1)]


def test_a_loss_ends_the_streak():
    stats = tally([win(3), LOSS, LOSS])
    assert (stats.current_streak, stats.max_streak, stats.win_percent) == (0, 1, 33)


def test_nothing_played():
    assert tally([]) == Stats(0, 0, 0, 0, ())
    assert tally([]).win_percent == 0


def test_only_a_perfect_record_is_100_percent():
    assert tally([win(3)] * 999 + [LOSS]).win_percent == 99
    assert tally([win(3)]).win_percent == 100
