"""What 1.1.0 added and stored, seen from outside. These tests stay for good."""

import inspect
import json
import shutil
from pathlib import Path

import pytest

import wordle_pg

LISTS = "--language --column --sheet --keep-accents"
FLAGS = {
    "": f"{LISTS} --interface",
    "play": f"{LISTS} --interface",
    "solve": f"{LISTS} --boards --everyday --show-held-back",
    "autoplay": f"{LISTS} --everyday",
    "review": f"{LISTS} --everyday",
    "spoil": LISTS,
    "tweet": LISTS,
    "backup": "FILE",
    "restore": "FILE",
}
TYPED = """QUIT HELP HARD EASY STAT 0042 /new /daily /hint /review /drill /share /giveup /solve
    /words /missed /back /challenge /code"""
FOLDER, BACKUP = (Path(__file__).with_name(name) for name in ("folder-1.1.0", "backup-1.1.0.zip"))
# The daily of 2026-12-25; answer number 42 and its code; and the first answer of seed 7.
LANGUAGES = {
    "es": ("CAMPO", "ruedo", "5XNC-M4WK-9XRX-H75C", "norma"),
    "fr": ("CASTE", "peche", "525B-TWWZ-V836-HM7D-K", "score"),
    "de": ("BÜGEL", "loben", "5Q25-JVR7-X47H-MNNP", "wiese"),
    "pt": ("BOLHA", "madre", "53WR-269S-XQDV-WSVQ-5", "labio"),
    "nl": ("GENOT", "drang", "53J3-TTCC-5PTZ-TDDZ-K", "gebod"),
}


@pytest.fixture
def figures(run):
    return lambda line: json.loads(run(*line.split(), "--json").stdout)


@pytest.fixture(params=["folder", "backup"])
def folder(request, home, run):
    """Three English dailies and one in each other language; a reviewed loss, with its drills; two
    saved lists; a game played elsewhere; and an unfinished game."""
    if request.param == "folder":
        shutil.copytree(FOLDER, home)
    else:
        restored = run("restore", BACKUP)
        assert (restored.returncode, restored.stderr) == (0, "")
        assert "13 games" in restored.stdout
    return home


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(run, command):
    assert {*FLAGS[command].split(), "--version"} <= set(run(*command.split(), "-h").stdout.split())


def test_typed_commands(run):
    assert set(TYPED.split()) <= set(run("play", input="/help\n").stdout.split())


def test_solve_json(figures):
    answer = figures("solve slate=--+-- crony=--~+- --show-held-back --everyday")
    assert (answer["candidates"], answer["also_possible"][0]) == (["piano"], "guano")
    assert (answer["held_back"], answer["held_back_words"]) == (0, [])


def test_solve_json_of_several_boards(figures):
    answer = figures("solve --boards 2 slate=--+--,+++-- crony=--~+-,-----")
    assert [board["candidates"] for board in answer["boards"]] == [["piano"], ["slash"]]
    assert ("slabs" in answer["boards"][1]["also_possible"], answer["boards"][1]["held_back"]) == (
        True,
        0,
    )
    assert answer["suggestions"][0]["word"] in ("piano", "slash")


def test_review_json(figures):
    answer = figures("review --word crane salet brace crane --everyday")
    assert all(0 <= answer[name] <= 100 for name in ("skill", "luck"))
    first, second, _ = answer["turns"]
    assert (first["groups"][:3], sum(first["best_groups"])) == ([205, 160, 96], 2161)
    assert (second["win_chance"], second["safest_win_chance"], "reason" in second) == (1, 1, True)


def test_review_json_of_several_boards(run, figures):
    run("play", "--daily", "2026-12-25", "--boards", 2, input="creed\nreign\n")
    assert [turn["guess"] for turn in figures("review")["guesses"]] == ["creed", "reign"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_daily_words_numbers_codes_and_seeds(run, language):
    daily, numbered, code, seeded = LANGUAGES[language]
    assert run("spoil", "--language", language, "--date", "2026-12-25").stdout.split()[-1] == daily
    typed = f"{numbered}\n/challenge\n/code {code}\n{numbered}\n"
    shown = run("play", "--language", language, "--interface", "en", "--number", 42, input=typed)
    assert (code in shown.stdout, shown.stdout.count("in 1 guess")) == (True, 2)
    assert wordle_pg.new_game(seed=7, language=language).answers == (seeded,)


def test_python_arguments():
    def arguments(function):
        return [(p.name, p.kind.name) for p in inspect.signature(function).parameters.values()]

    assert ("language", "KEYWORD_ONLY") in arguments(wordle_pg.new_game)
    assert ("everyday", "KEYWORD_ONLY") in arguments(wordle_pg.suggest)
    assert [name for name, _ in arguments(wordle_pg.suggest)[:2]] == ["game", "think"]
    game = wordle_pg.play(wordle_pg.new_game("BÜGEL", language="de"), "loben")
    assert (game.answers, game.clues[0][0].marks) == (("bügel",), (1, 0, 1, 2, 0))
    assert len(wordle_pg.suggest(game, everyday=True)[0].word) == 5


def test_its_statistics_results_and_game_played_elsewhere(folder, figures):
    expected = {"played": 11, "wins": 9, "losses": 2, "current_streak": 0, "max_streak": 6}
    assert figures("stats").items() >= (expected | {"distribution": {"1": 6, "2": 3}}).items()
    lines = [(each / "results.txt").read_text().splitlines() for each in (folder, FOLDER)]
    assert lines[0] == lines[1]
    assert [turn["guess"] for turn in figures("review")["turns"]] == ["slate", "crier", "fried"]


def test_its_games_lists_and_drills(folder, run):
    assert "SLATE --~~-" in run("play", input="/drill\n").stdout
    lists = "/words\n/play Week 3\n/hint\nelephant\n/missed\napple\n/words\n/play Suomi\n/giveup\n"
    shown = run("play", input=f"piano\n/daily 2026-12-19\n{lists}").stdout
    for text in ("PIANO in 2 guesses", "MACHO in 2 guesses", "big animal", "APPLE in 1 guess"):
        assert text in shown
    assert "PÖYTÄ" in shown or "KOIRA" in shown
    german = run("play", "--language", "de", "--interface", "en", "--daily", "2026-12-20")
    assert "GLANZ in 1 guess" in german.stdout
