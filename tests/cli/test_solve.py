import json

import pytest


@pytest.fixture
def rills(tmp_path):
    (tmp_path / "answers").write_text("drill frill grill trill")
    (tmp_path / "allowed").write_text("fudgy brill krill")
    return "--answers", "answers", "--allowed", "allowed"


def test_json_has_the_words_left_and_the_best_guesses_and_loads_no_rich(run):
    done = run(
        "solve", "limit=-~--+", "--json", "--think", 60, env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    found = json.loads(done.stdout)
    assert "input" in found["candidates"]
    assert "unfit" not in found["candidates"]
    figures = [each["expected_guesses"] for each in found["suggestions"]]
    assert figures == sorted(figures)
    assert all(each["proven"] for each in found["suggestions"])
    assert "numpy" in done.stderr
    assert " rich" not in done.stderr


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["title=-~~~+"], "TITLE marked -~~~+ is impossible: no word could"),
        (["crane=+----", "cloud=-----"], "CLOUD marked ----- is impossible after the earlier"),
        (["crane=-----", "crane=+++++"], "impossible after"),
        (["zzzzq=++++-"], "No word in the list fits"),
        (["crane=+-"], "CRANE needs 5 marks, not 2"),
        (["crane"], "such as crane="),
        (["crane=-----", "tale=----"], "same length"),
        (["crane=-----", "--length", "6"], "does not fit"),
    ],
)
def test_bad_rows_are_refused_with_the_reason(run, rows, reason):
    done = run("solve", *rows, "--json")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert reason in done.stderr


def test_it_says_so_when_it_widens_past_the_answers(run, rills):
    done = run("solve", "fudgy=-----", "trill=-++++", *rills)
    assert "No word on the answer list fits" in done.stdout
    assert "2 words left\n  BRILL KRILL" in done.stdout


def test_the_guesses_set_the_length(run):
    assert "moon" in json.loads(run("solve", "dogs=-+--", "--json").stdout)["candidates"]


def test_a_conversation_with_slips_another_word_and_undo(run, rills):
    entries = ("undo", "gybbz", "~~~~~", "drill", "-++++", "list", "undo", "frill=bgggg", "undo")
    done = run("solve", *rills, input="\n".join([*entries, "---~-", "ggggg", "never read"]))
    expected = (
        *("4 words left", "nothing to undo", "is not a row of marks", "No word in the list fits"),
        *("Marks for FUDGY", "Marks for DRILL", "3 words left", "FRILL GRILL TRILL"),
        *(
            "4 words left",
            "DRILL GRILL TRILL",
            "4 words left",
            "1 word left",
            "Solved in 2 guesses.",
        ),
    )
    rest = done.stdout
    for text in expected:
        assert text in rest
        rest = rest.partition(text)[2]
    assert (done.returncode, done.stderr, rest) == (0, "", "\n")


@pytest.mark.parametrize("ending", ["", "QUIT\n-----\n"])
def test_impossible_marks_are_asked_for_again_until_the_player_leaves(run, ending):
    done = run("solve", "--opener", "title", "--think", 0, input=f"-~~~+\n{ending}")
    assert (done.returncode, done.stdout.count("Marks for TITLE")) == (0, 2)
    assert "impossible" in done.stdout
