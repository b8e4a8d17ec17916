from wordle_pg.launch.pip_output import stage_of

NEEDED = ["pygame-ce>=2.5", "rich>=13"]
STEPS = [
    ("Looking in indexes: ...\n", set(), "Looking for the packages"),
    ("Collecting pygame-ce>=2.5\n  Downloading ...\n", set(), "Downloading pygame-ce"),
    ("Collecting rich>=13\nCollecting Pygments<3 (from rich)\n", set(), "Downloading Pygments"),
    ("Installing collected packages: Pygments, pygame-ce, rich\n", set(), "Pygments (1 of 3)"),
    ("", {"pip", "pygments", "pygame_ce"}, "Unpacking pygame-ce (2 of 3)"),
]


def test_the_bar_follows_pip_and_never_goes_back():
    output, percents = "", []
    for more, installed, doing in STEPS:
        output += more
        stage = stage_of(output, NEEDED, installed)
        assert stage.doing.endswith(doing)
        percents.append(stage.percent)
    assert percents == sorted(percents)
    assert percents[0] < percents[1] < percents[-1] < 100
