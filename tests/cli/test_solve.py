import json
import re
from contextlib import redirect_stdout
from io import StringIO

import pytest

from tests.games import refused_with
from tests.wordle_game.test_share_grids import BLUE_WIN, IN_DOUBT, RED_WIN, UNKNOWN_COLOURS
from wordle_pg.cli import solve
from wordle_pg.cli.arguments import parse

GRID = "Wordle 1,234 X/6*\n\n⬜⬜🟩⬜⬜\n⬜⬜🟨🟩⬜"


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
        (["title=-~~~+"], "Row 1 (TITLE) cannot be right about T."),
        (["crane=+----", "cloud=-----"], "Rows 1 and 2 (CRANE, CLOUD) disagree about C."),
        (["crane=-----", "crane=+++++"], "disagree about C"),
        (["crane=+++++", "slate=--+-+"], "The game is over"),
        (["crane=-----,-----"], "for each board that is not solved: 1 in all"),
        (["--boards", "2", "crane=+++++,-----", "moist=-----,-----"], "1 in all"),
        (["--boards", "2", "crane=-----,+----", "cloud=-----,-----"], "Board 2: Rows 1 and 2"),
        ([GRID, "slate", "crony", "--boards", "2"], "This grid is for --boards 1"),
        ([GRID, "slate"], "a word for each row: 2, not 1"),
        ([GRID, "slate", "crony", "guano"], "a word for each row: 2, not 3"),
        ([GRID, "slate", "crow's"], "letters that this game lacks"),
        ([IN_DOUBT, "slate"], "can be read in two ways"),
        (["6️⃣🟥\n5️⃣8️⃣"], "has only scores"),
        (["#SUTOM #3 1/6\n🟥🟥🟥🟥🟥🟥🟥🟥🟥", "boulanger"], "no 9-letter words"),
        (["zzzzq=++++-"], "No word in the list fits"),
        (["crane=+-"], "CRANE needs 5 marks, not 2"),
        (["crane"], "such as crane="),
        (["crane=-----", "tale=----"], "same length"),
        (["crane=-----", "--length", "6"], "does not fit"),
    ],
)
def test_bad_rows_are_refused_with_the_reason(rows, reason):
    with refused_with(re.escape(reason)):
        solve.run(parse(["solve", *rows, "--json"]))


def test_a_refusal_is_one_line_on_stderr(run):
    done = run("solve", "title=-~~~+", "--json")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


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
    assert "Row 1 (TITLE) cannot be right about T." in done.stdout


def solved(*arguments):
    with redirect_stdout(StringIO()) as printed:
        solve.run(parse(["solve", *map(str, arguments), "--json"]))
    return json.loads(printed.getvalue())


@pytest.mark.parametrize(
    ("rows", "likely", "other"),
    [("slate=--+-- crony=--~+-", "piano", "guano"), ("trace=----+ sling=~---~", "goose", "geese")],
)
def test_accepted_words_that_fit_follow_the_likely_ones(run, rows, likely, other):
    found, text = solved(*rows.split()), run("solve", *rows.split()).stdout
    assert (found["candidates"], found["also_possible"][0]) == ([likely], other)
    assert f"1 word left on the answer list\n  {likely.upper()}\nAlso possible" in text
    assert other.upper() in text
    assert text.count("proven") == text.count("proven for the answer list") > 0


def test_a_word_that_is_held_back_is_counted_and_shown_on_request(run):
    found = solved("queen=++++-")
    assert (found["candidates"], found["held_back"], found["suggestions"]) == ([], 1, [])
    assert "queer" not in str(found)
    assert solved("queen=++++-", "--show-held-back")["held_back_words"] == ["queer"]
    before, _, after = run("solve", input="queen ++++-\nlist\nreveal").stdout.partition("QUEER")
    assert (before.count("1 word that fits is held back"), bool(after)) == (2, True)


def test_no_guess_is_offered_when_the_tries_are_used_up(run):
    text = run("solve", "--tries", 1, "crane=-----").stdout
    assert "The tries are used up." in text
    assert "proven" not in text


def test_more_rows_than_the_usual_tries_mean_a_longer_game():
    rows = [f"{letter}ight=-++++" for letter in "efmnrstw"]
    assert solved(*rows[:6])["suggestions"] == []
    assert solved(*rows)["suggestions"][0]["word"] == "light"


def test_a_solved_board_takes_no_more_marks():
    found = solved("--boards", 2, "slate=+++++,--+--", "crony", "--~+-")
    assert [board["candidates"] for board in found["boards"]] == [["slate"], ["piano"]]
    assert found["boards"][1]["also_possible"][0] == "guano"
    assert found["suggestions"][0]["word"] == "piano"


def test_a_conversation_about_two_boards(run):
    done = run("solve", "--boards", 2, input="slate\n-----\n+++++,--+--\ncrony --~+-\nggggg\n")
    assert "for each board that is not solved: 2 in all" in done.stdout
    assert done.stdout.endswith("Solved in 3 guesses.\n")


def test_a_grid_given_with_its_words():
    assert solved(GRID, "slate", "CRONY")["candidates"] == ["piano"]


@pytest.mark.parametrize("words", ["slate\ncrony", "slate, crony", "slat\nslate\n\ncrony"])
def test_the_rows_of_a_pasted_grid_wait_for_their_words(run, words):
    done = run("solve", input=f"{GRID}\n\nWordleBot\nSkill 91/99\n#wordle example.org\n{words}\n")
    assert done.stdout.count("Marks for") == 2
    assert "SLATE\n--+--\nCRONY\n--~+-\n1 word left on the answer list\n  PIANO" in done.stdout


def test_guesses_keep_the_letters_of_their_language():
    assert "sueño" in solved("--language", "es", "DUEÑO=-++++")["candidates"]


def test_a_list_of_ones_own_brings_its_letters_and_its_length(tmp_path):
    (tmp_path / "finnish").write_text("pöytä koira kissa", encoding="utf-8")
    (tmp_path / "short").write_text("cat cot dog")
    finnish = solved("--answers", tmp_path / "finnish", "--keep-accents", "pöytä=-----")
    assert sorted(finnish["candidates"]) == ["kissa", "koira"]
    assert solved("--answers", tmp_path / "short", "cat=+-+")["candidates"] == ["cot"]


@pytest.mark.parametrize(
    ("grid", "words", "answer"),
    [
        (BLUE_WIN, "adieu story storm", "storm"),
        (RED_WIN, "tiers taire", "taire"),
        (UNKNOWN_COLOURS, "slate crony canny", "piano"),
        (GRID.replace("Wordle 1,234 X/6*", "Le Mot 38 💀/6"), "slate crony", "piano"),
    ],
)
def test_other_games_grids(grid, words, answer):
    assert solved(grid, words)["candidates"] == [answer]


def test_the_conversation_goes_on_after_shares_that_cannot_be_used(run):
    lines = ["6️⃣🟥", IN_DOUBT, "slate", "#SUTOM #3 1/6", 9 * "🟥", "boulanger"]
    lines += [BLUE_WIN, "adieu story storm"]
    text = run("solve", input="\n".join(lines)).stdout
    for said in ("only scores", "in two ways", "no 9-letter words", "Solved in 3 guesses"):
        assert said in text


def test_words_of_another_language_are_noticed(run):
    assert "--language fr" in run("solve", RED_WIN, "tiers", "taire", "--json").stderr
    assert run("solve", RED_WIN, "tiers", "taire", "--json", "--language", "fr").stderr == ""


def test_the_text_has_the_accents_and_json_has_the_games_letters(run):
    rows = "--language", "es", "caido=++++-"
    assert "caida" in solved(*rows)["candidates"]
    text = run("solve", *rows).stdout
    assert "CAÍDA" in text
    assert "CAIDA" not in text
