"""The shipped definitions: one for every answer, plain, and the everyday sense first."""

import re
from collections import Counter
from pathlib import Path

import pytest

from wordle_data.scripts.english.definitions import table
from wordle_data.scripts.english.sources import BuildError, labelled_lines
from wordle_pg.storage.word_lists import definitions

DATA = Path(__file__).resolve().parents[2] / "wordle_data"
PARTS = {"noun", "verb", "adjective", "adverb"}
SMALL_PARTS = {"pronoun", "preposition", "conjunction", "interjection"}
BROKEN_OFF = re.compile(r"([.,:]|\b(an?|the|and|or|especially|usually|such as))$")

every_length = pytest.mark.parametrize("length", [4, 5, 6, 7, 8])


def lines(name):
    return (DATA / name).read_bytes().decode().removesuffix("\n").split("\n")


def rows(length):
    return [line.split("\t") for line in lines(f"definitions_{length}.tsv")]


@every_length
def test_the_shipped_file_is_what_the_build_gives_for_every_answer(length):
    answers = lines("wordle_words.txt" if length == 5 else f"wordle_words_{length}.txt")
    built = table(answers, labelled_lines(DATA / "labels/definitions.tsv"))
    assert lines(f"definitions_{length}.tsv") == built


@every_length
def test_every_line_is_well_formed(length):
    for word, base, part, meaning in rows(length):
        assert re.fullmatch("[a-z]+", base), word
        assert part in PARTS | SMALL_PARTS, word
        assert 0 < len(meaning) <= 110, word
        assert meaning.split(" ") == meaning.split(), word
        assert not re.search(r'[";()|]', meaning), word
        assert not BROKEN_OFF.search(meaning), word


@every_length
def test_a_word_has_three_lines_at_most_and_one_to_a_part(length):
    assert max(Counter(word for word, *_ in rows(length)).values()) <= 3
    assert max(Counter((word, part) for word, _, part, _ in rows(length)).values()) == 1


@every_length
def test_no_definition_is_only_its_own_word_again(length):
    short = [(word, meaning) for word, *_, meaning in rows(length) if len(meaning.split()) < 6]
    assert [word for word, meaning in short if word in re.findall("[a-z]+", meaning)] == []


@pytest.mark.parametrize(
    ("word", "base", "part", "phrase"),
    [
        ("dustpan", "dustpan", "noun", "sweep"),
        ("sticker", "sticker", "noun", "label"),
        ("sphere", "sphere", "noun", "like a ball"),
        ("cruise", "cruise", "noun", "vacation on a ship"),
        ("lettuce", "lettuce", "noun", "salad"),
        ("emperor", "emperor", "noun", "rules"),
        ("skeleton", "skeleton", "noun", "bones"),
        ("bark", "bark", "noun", "dog"),
        ("despite", "despite", "preposition", "without being stopped"),
        ("began", "begin", "verb", "started"),
        ("crane", "crane", "noun", "bird"),
        ("adder", "adder", "noun", "viper"),
        ("shrew", "shrew", "noun", "mammal"),
        ("igloo", "igloo", "noun", "snow"),
        ("stout", "stout", "adjective", "thick and strong"),
        ("whine", "whine", "verb", "complain"),
        ("nylon", "nylon", "noun", "clothes"),
        ("among", "among", "preposition", "in the middle"),
    ],
)
def test_the_everyday_sense_comes_first(word, base, part, phrase):
    first = definitions(word)[0]
    assert (first.base, first.part) == (base, part)
    assert phrase in first.meaning


def test_the_build_names_every_answer_without_a_definition():
    with pytest.raises(BuildError, match=r"ahoy, duck\.\nAdd one to labels/definitions"):
        table(["duck", "bird", "ahoy"], {"bird": ["our line"]})
