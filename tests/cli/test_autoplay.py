import json
import os
import sys
from pathlib import Path

import pytest

from wordle_pg.storage.word_lists import built_in

RILLS = ["drill", "frill", "grill", "krill", "trill"]


@pytest.fixture
def figures(run):
    return lambda *args: json.loads(run("autoplay", "--json", *args).stdout)


@pytest.fixture
def original(reference):
    lists = {name: reference / f"original_{name}.txt" for name in ("answers", "allowed")}
    return "--all", "--answers", lists["answers"], "--allowed", lists["allowed"]


@pytest.fixture
def rills(tmp_path):
    (tmp_path / "rills").write_text(" ".join(RILLS))
    return "--answers", "rills", "--allowed", "rills"


def test_one_game_is_shown_as_a_grid_and_not_recorded(run, home):
    done = run("autoplay", "--word", "roots", "--opener", "robot")
    assert done.stdout.startswith("ROBOT\n++-~~\n")
    assert "ROOTS\n+++++\nThe bot found ROOTS in" in done.stdout
    assert not home.exists()


def test_many_games_end_with_the_figures_the_failed_words_and_the_last_game(run, rills):
    shown = run("autoplay", "--all", "--tries", 3, *rills).stdout
    assert "Games: 5 · Wins: 3 · Losses: 2\nGuesses: 12 · 2.4000 a game\n 1 █" in shown
    assert "Failed: KRILL TRILL\n\nThe last game:\nDRILL\n-++++" in shown
    assert "The bot missed TRILL.\n" in shown
    assert "Time taken" in shown


def test_every_built_in_answer_is_won(figures):
    found = figures("--all", "--think", 0)
    assert list(found["paths"]) == list(built_in(5).answers)
    assert all(path[-1] == answer for answer, path in found["paths"].items())
    assert found["total_guesses"] == sum(int(n) * wins for n, wins in found["distribution"].items())
    assert (found["losses"], found["proven"]) == (0, False)


def test_hard_mode_reaches_the_record_with_proof(figures, original):
    found = figures(*original, "--opener", "salet", "--hard", "--think", 60)
    assert (found["total_guesses"], found["losses"], found["proven"]) == (8122, 0, True)


def test_the_frequency_bot_gives_its_known_table(figures, original):
    found = figures(*original, "--strategy", "frequency")
    assert list(found["distribution"].values()) == [1, 146, 896, 983, 237, 39]
    assert " ".join(found["failed"]) == (
        "joker boxer wound right baste batch stash hound vaunt willy match catty shave"
    )
    assert found["paths"]["shave"] == ["slate", "share", "shake", "shame", "shade", "shape"]


def test_a_seed_repeats_and_no_answer_comes_twice_before_the_list_is_used_up(figures, rills):
    first, second = (figures("--count", 5, "--seed", 3, *rills)["paths"] for _ in range(2))
    assert list(first) == list(second)
    assert sorted(first) == RILLS


def test_secrets_need_not_be_answers_and_set_the_length(figures, tmp_path):
    (tmp_path / "secrets").write_text("dogs\nzzzq\n")
    found = figures("--secrets", "secrets", "--tries", 9, "--think", 0)
    assert (found["games"], found["failed"], found["paths"]["dogs"][-1]) == (2, ["zzzq"], "dogs")


def test_all_answers_are_shared_out_among_several_boards(figures, rills):
    found = figures("--all", "--boards", 2, *rills)
    assert (found["games"], found["wins"], sorted(found["paths"])) == (3, 3, RILLS)


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["--all", "--evil"], "--all and --evil"),
        (["--secrets", "missing"], "Cannot read"),
        (["--opener", "zzzzz"], "not in the word list"),
    ],
)
def test_options_that_cannot_work_are_refused(run, args, reason):
    done = run("autoplay", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_ends_endless_play_with_the_figures_so_far():
    import pexpect

    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    child = pexpect.spawn(
        sys.executable,
        ["-m", "wordle_pg", "autoplay", "--endless", "--strategy", "frequency"],
        cwd=Path(__file__).parents[2],
        env=env | {"TERM": "xterm-256color"},
        timeout=60,
    )
    child.expect(r"[0-9]{3}/\?")
    child.sendintr()
    child.expect(r"Games: [0-9,]{3}")
    child.expect("Time taken")
    child.expect(pexpect.EOF)
    assert child.wait() == 130


def test_the_record_and_the_original_answers_as_secrets(run, reference):
    answers, allowed = reference / "original_answers.txt", reference / "original_allowed.txt"
    lists = ("--answers", answers, "--allowed", allowed)
    record = run("autoplay", "--all", "--opener", "salet", "--think", 60, "--json", *lists)
    assert json.loads(record.stdout).items() >= {"total_guesses": 7920, "proven": True}.items()
    secrets = json.loads(run("autoplay", "--secrets", answers, "--json").stdout)
    assert secrets["wins"] >= 2308
    assert secrets["total_guesses"] / secrets["games"] <= 3.58
