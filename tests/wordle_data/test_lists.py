"""The committed word data, read directly. No source package is needed."""

import os
import re
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from wordle_data.scripts.english.frozen_order import replace_in_place

DATA = Path(__file__).resolve().parents[2] / "wordle_data"
LENGTHS = (4, 5, 6, 7, 8)
# Days, numbers and challenge codes index the lists. A word replaced in place may change a digest;
# nothing may change a count.
RELEASED = {
    4: (1446, "0a84e87b703d"),
    5: (2161, "d7218dd85ddb"),
    6: (2447, "b4b825dce950"),
    7: (1835, "4bfbb6af6759"),
    8: (1688, "e6264f68b6fd"),
}

every_length = pytest.mark.parametrize("length", LENGTHS)


@cache
def lines(name):
    text = (DATA / name).read_bytes().decode()
    assert text.endswith("\n")
    return text[:-1].split("\n")


def answers(length=5):
    return lines("wordle_words.txt" if length == 5 else f"wordle_words_{length}.txt")


def allowed(length=5):
    return lines("allowed_words.txt" if length == 5 else f"allowed_words_{length}.txt")


def everyday(length=5):
    return lines("everyday_words.txt" if length == 5 else f"everyday_words_{length}.txt")


def of_every_length(word_list):
    return {word for length in LENGTHS for word in word_list(length)}


def labelled(name):
    return {word for line in lines(name) for word in line.partition("#")[0].split()}


def original(name):
    folder = os.environ.get("WORDLE_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDLE_REFERENCE_DATA does not name a folder with the original game's lists")
    return set(Path(folder, name).read_text(encoding="utf-8").split())


@every_length
@pytest.mark.parametrize("word_list", [answers, allowed, everyday])
def test_a_list_holds_distinct_lower_case_words_of_its_length(word_list, length):
    words = word_list(length)
    shape = re.compile(f"[a-z]{{{length}}}")
    assert [word for word in words if not shape.fullmatch(word)] == []
    assert len(set(words)) == len(words)


@every_length
def test_answers_are_everyday_words_and_those_are_accepted(length):
    assert set(answers(length)) < set(everyday(length)) < set(allowed(length))


@pytest.mark.parametrize(
    ("length", "fewest"), [(4, 1400), (5, 2000), (6, 1500), (7, 1500), (8, 1500)]
)
def test_there_are_enough_answers(length, fewest):
    assert fewest <= len(answers(length)) <= 3500


@every_length
def test_the_released_order_is_frozen(length):
    digest = sha256(" ".join(answers(length)).encode()).hexdigest()[:12]
    assert (len(answers(length)), digest) == RELEASED[length]


def test_most_answers_are_original_answers():
    assert len(original("original_answers.txt") & set(answers())) >= 0.88 * len(answers())


def test_every_original_answer_is_accepted():
    assert original("original_answers.txt") <= set(allowed())


def test_nearly_every_original_guess_is_accepted():
    guesses = original("original_allowed.txt")
    assert len(guesses & set(allowed())) >= 0.97 * len(guesses)


def test_the_words_of_the_examples_are_accepted():
    words = "crane roots robot rover those dread terse abide cynic cecum salet"
    assert set(f"{words} dole pool moon soon odor".split()) <= of_every_length(allowed)


@pytest.mark.parametrize(
    "word",
    ["dogs", "terms", "women", "asked", "wryer", "nuder", "gonna", "maria", "lynch", "walking"],
)
def test_an_unfair_word_is_a_guess_but_no_answer(word):
    assert word in allowed(len(word))
    assert word not in answers(len(word))


def test_guesses_go_from_base_words_over_inflections_to_obscure_words():
    rank = allowed().index
    assert rank("house") < rank("crane") < rank("sedge") < rank("terms") < rank("salet")
    assert rank("sedge") < rank("asked") < rank("salet")


@pytest.mark.parametrize("word", ["fried", "geese", "women", "teeth", "ramen", "guano", "mochi"])
def test_an_ordinary_word_that_is_no_answer_ranks_far_ahead_of_obscure_ones(word):
    rank = allowed().index
    assert word not in answers()
    assert rank(word) < 3000 < 5000 < min(map(rank, ["crwth", "clart", "blert", "aalii", "tarse"]))


def test_recent_words_are_accepted():
    words = "wifi vlog mochi queso janky unsee tarse matcha selfie mixtape keychain sriracha"
    assert set(words.split()) <= of_every_length(allowed)


@pytest.mark.parametrize(
    "kind",
    [
        "fudgy flowy snuggly",
        "bootcamp icecream wishlist firepit",
        "favs mins algo unpause",
        "elven dwarven orcish",
        "irish korean monday april",
        "lotta woulda woah",
    ],
)
def test_ordinary_words_that_the_dictionaries_lack_are_accepted(kind):
    assert set(kind.split()) <= of_every_length(allowed) - set(lines("offensive_words.txt"))


@pytest.mark.parametrize("word", ["whorl", "thrum", "maven", "grist"])
def test_a_bookish_word_is_no_everyday_word_but_still_a_likely_secret(word):
    assert word not in everyday()
    assert allowed().index(word) < allowed().index("terms")


@pytest.mark.parametrize("word", ["terf", "terfs", "incel", "incels", "simps", "cucked", "libtard"])
def test_a_recent_insult_is_held_back(word):
    assert word in lines("offensive_words.txt")
    assert word not in labelled("mild_words.txt")


def test_no_everyday_word_is_offensive_or_mild():
    assert not of_every_length(everyday) & set(lines("offensive_words.txt"))


def test_known_words_and_their_forms_are_everyday_words():
    words = "cats wifi asked geese women tears adieu ramen unzip pianos walking podcast children"
    assert set(words.split()) <= of_every_length(everyday)


def test_obscure_words_and_forced_forms_are_not_everyday_words():
    words = "alit crwth clart salet tarse pyxes nimbi aftos wryer acutes bewared"
    assert set(words.split()) <= of_every_length(allowed) - of_every_length(everyday)


def test_the_labels_of_everyday_words_are_honoured():
    known = labelled("labels/known_words.txt") | labelled("labels/recent_words.txt")
    rare = labelled("labels/struck_words.txt") | labelled("labels/niche_words.txt")
    rare |= labelled("labels/bookish_words.txt")
    assert known <= of_every_length(everyday)
    assert rare <= of_every_length(allowed) - of_every_length(everyday)


def test_the_labelled_files_are_honoured():
    offensive = set(lines("offensive_words.txt"))
    assert not labelled("labels/excluded_words.txt") & of_every_length(answers)
    assert not labelled("labels/harmless_words.txt") & offensive
    assert labelled("labels/offensive_supplement.txt") & of_every_length(allowed) <= offensive


def test_offensive_words_are_guesses_and_never_answers():
    offensive = lines("offensive_words.txt")
    assert offensive == sorted(set(offensive))
    assert set(offensive) <= of_every_length(allowed) - of_every_length(answers)


def test_an_inflection_is_offensive_but_a_look_alike_is_not():
    offensive = set(lines("offensive_words.txt"))
    assert {"moron", "morons", "lynched"} <= offensive
    assert not {"spiced", "tested", "abiding", "hoses", "pudding"} & offensive


def test_an_excluded_word_is_replaced_in_place():
    released = ["one", "bad", "two"]
    assert replace_in_place(released, {"two", "one", "new"}, ["spare"]) == ["one", "new", "two"]
    assert released == ["one", "bad", "two"]


def test_new_words_do_not_lengthen_a_released_list():
    assert replace_in_place(["two", "one"], {"one", "two", "new"}, []) == ["two", "one"]


def test_a_reserve_steps_in_and_then_keeps_its_place():
    rebuilt = replace_in_place(["bad", "one"], {"one"}, ["one", "spare", "other"])
    assert rebuilt == ["spare", "one"]
    assert replace_in_place(rebuilt, {"one", "new"}, ["other", "spare"]) == rebuilt


def test_a_list_never_shrinks():
    with pytest.raises(ValueError, match="replace bad"):
        replace_in_place(["one", "bad"], {"one"}, [])


def test_a_missing_source_is_named_with_its_remedy(tmp_path):
    script = "wordle_data.scripts.english.build_words"
    command = [sys.executable, "-m", script, "--npm", tmp_path, "--output", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, cwd=DATA.parent)
    assert result.returncode == 1
    cause, remedy = result.stderr.splitlines()
    assert "words.txt" in cause
    assert "npm install" in remedy
    assert list(tmp_path.iterdir()) == []


def test_mild_words_come_from_the_offensive_ones():
    assert {"idiot"} <= labelled("mild_words.txt") <= set(lines("offensive_words.txt"))
