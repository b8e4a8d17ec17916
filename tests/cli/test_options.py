import json
import sys
from tempfile import TemporaryDirectory

import pytest

from tests.games import Program
from wordle_pg import __version__
from wordle_pg.cli import stats
from wordle_pg.cli.arguments import parse
from wordle_pg.cli.main import main
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.rules import Rules

CODE = "5766-FSSM-CZ5T"


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("--length 4", Rules(4, 5)),
        ("--word BANANA --tries 3", Rules(6, 3)),
        ("--boards 4 --length 4 --daily", Rules(4, 8, boards=4)),
        ("--evil --hard", Rules(5, None, Difficulty.HARD, evil=True)),
        ("--hard --strict --number 0", Rules(difficulty=Difficulty.STRICT)),
        (f"--code {CODE} --hard --tries 2", Rules(5, 2, Difficulty.HARD)),
    ],
)
def test_options_combine(options, rules):
    assert Program(*options.split()).game.rules == rules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --word crane --number 0", "--word and --number each choose the answer"),
        (f"play --daily --code {CODE}", "--daily and --code each choose"),
        ("play --evil --daily", "--daily and --evil each choose"),
        ("play --boards 2 --number 0", "--number names one answer"),
        ("play --boards 2 --evil", "Evil mode needs one board"),
        ("play --boards 4 --strict", "Strict mode needs one board"),
        ("play --boards 3", "--boards"),
        ("play --length 9", "--length"),
        ("play --tries 0", "from 1 to 99"),
        ("play --word crane --length 6", "--length 6 does not fit a word of 5 letters"),
        ("play --word zzzzz", "not in the word list"),
        ("play --word cr4ne", "not a word of 4 to 8 letters"),
        ("play --number 99999", "run from 0 to"),
        ("play --daily 2026-02-30", "not a date"),
        ("play --code 5766-FSSM-CZ5X", "not a challenge code"),
        (f"play --code {CODE} --length 4", "This code is for --length 5"),
        ("plya", "There is no command 'plya'"),
        ("--bogus", "--bogus"),
        ("review --word crane", "Give the guesses too"),
        ("review --hard --word crane brace moist", "MOIST cannot have been played: 2nd letter"),
        ("review --hard", "--hard needs --word"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


def test_help_and_version(run):
    assert run("--version").stdout == f"Wordle PG {__version__}\n"
    assert "autoplay  Let the bot play" in run("help").stdout == run("--help").stdout
    assert "--plain" in run("help", "play").stdout


def test_solve_takes_marks_after_a_space_too():
    assert parse(["solve", "crane", "-~--+", "--hard"]).rows == ["crane=-~--+"]


def test_stats_prints_the_figures_and_a_chart(run, home):
    Program("--word", "crane").enter("slate", "crane").enter("hard").enter("/giveup")
    out = run("stats").stdout
    assert "All time\nPlayed 2 · Win % 50 · Wins in a row 0 · Most in a row 1\n" in out
    assert "   1 0\n   2 ██" in out
    assert "Hard: Played 1 · Win % 0" in out
    assert str(home / "results.txt") in out


def test_stats_fails_when_the_ledger_cannot_be_read(run, home):
    (home / "results.txt").mkdir(parents=True)
    result = run("stats", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "Cannot read" in result.stderr


def test_review_of_the_last_game_adds_up(run):
    assert run("review").returncode == 1
    Program("--word", "crane", "--hard").enter("salet", "brace", "crane")
    review = json.loads(run("review", "--json", "--think", "0.2").stdout)
    turns = review["turns"]
    assert [turn["guess"] for turn in turns] == ["salet", "brace", "crane"]
    assert [turn["words_after"] for turn in turns] == [*(t["words_before"] for t in turns[1:]), 1]
    assert review["par"] + sum(turn["cost"] - turn["luck"] for turn in turns) == pytest.approx(3)


def test_review_of_a_game_from_elsewhere_with_an_answer_that_we_lack(run):
    out = run("review", "--word", "terms", "salet", "audio", "terms", "--think", "0.2").stdout
    assert "TERMS +++++" in out
    assert "I don't have this puzzle's list" in out


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("logged_in", [False, True])
def test_with_no_display_the_terminal_game_is_offered(run, monkeypatch, logged_in):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    # A socket's path must be short, or Wayland's library adds a complaint.
    with TemporaryDirectory() as folder:
        result = run(env={"XDG_RUNTIME_DIR": folder} if logged_in else {})
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 2)
    assert "no display" in result.stderr
    assert "python main.py play" in result.stderr


def test_an_unexpected_error_is_logged_and_its_place_named(capsys, monkeypatch, home):
    monkeypatch.setattr(stats, "run", lambda _: 1 / 0)
    assert main(["stats"]) == 1
    assert str(home / "errors.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
