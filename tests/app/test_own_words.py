from functools import partial
from itertools import pairwise

import pytest

from tests.games import Program, refused_with
from wordle_pg.app.messages import Backspace, Dropped, Enter, Escape, Pasted, Typed
from wordle_pg.app.screens.own_words import Aside, Chose, Deed, Reread
from wordle_pg.storage.history import notebook
from wordle_pg.wordle_game.readings import Choices, Skip
from wordle_pg.wordle_game.rules import Kind

WORDS = ("cat", "apple", "giraffe", "strawberry")
SHEET = "cat - a small pet\napple - round fruit\nice cream\ngiraffe\nstrawberry"


def with_list(text=SHEET, title="Week 3"):
    return Program().enter("/words").send(Pasted(text), Typed(title), Enter())


def lists():
    courses = Program().enter("/words").screen.courses
    return {course.own.title: course.own.words for course in courses}


def play(program, count, lose=()):
    """The words that come, each won or given up, and then left for the next."""
    words = []
    for _game in range(count):
        words += program.game.answers
        program.enter("/giveup" if words[-1] in lose else words[-1], "")
    return words


def test_a_pasted_list_is_shown_before_anything_is_saved_or_played():
    program = Program().enter("/words").send(Pasted(SHEET))
    reading = program.screen.read.reading
    assert (reading.words, reading.skipped) == (WORDS, {Skip.PHRASE: ("ice cream",)})
    assert lists() == {}


def test_a_typed_list_is_read_after_an_empty_line_and_survives_escape():
    keys = [Typed("Cat"), Enter(), Typed("dogg"), Backspace(), Escape()]
    program = Program().enter("/words").send(*keys, Enter(), Enter())
    assert program.screen.read.reading.words == ("cat", "dog")


def test_a_file_dropped_on_a_game_is_previewed_and_named_after_the_file(tmp_path):
    path = tmp_path / "Pets.csv"
    path.write_text("English,Spanish\ncat,gato\ndog,perro")
    for _twice in range(2):
        program = Program().enter("HELP").send(Dropped(str(path)))
        assert (program.screen.aside, program.state.panel) == (Aside.PREVIEW, None)
        program.send(Reread(Choices(column="Spanish")), Enter())
    assert lists() == {"Pets": ("gato", "perro"), "Pets 2": ("gato", "perro")}


def test_a_file_that_cannot_be_read_says_why_and_cannot_be_saved(tmp_path):
    program = Program().send(Dropped(str(tmp_path / "gone.txt")), Enter())
    assert "No such file" in program.screen.read.trouble
    assert lists() == {}


def test_each_word_comes_once_a_round_at_its_own_length_and_never_twice_running():
    words = play(with_list(), 24)
    assert all(sorted(words[n : n + 4]) == sorted(WORDS) for n in range(0, 24, 4))
    assert all(word != after for word, after in pairwise(words))


def test_progress_is_kept_from_one_launch_to_the_next():
    first = play(with_list(), 3)
    program = Program().enter("/words", "/play week 3")
    assert sorted([*first, *program.game.answers]) == sorted(WORDS)
    assert program.screen.course.headway.played == tuple(first)
    assert program.game.puzzle.kind is Kind.OWN_LIST


def test_missed_words_come_again_until_they_are_found():
    program = with_list()
    play(program, 4, lose=("cat", "giraffe"))
    assert sorted(play(program.enter("/missed"), 2, lose=("cat",))) == ["cat", "giraffe"]
    assert play(program.enter("/missed"), 1) == ["cat"]
    assert program.enter("/missed").told == ["There is no missed word to try again"]


def test_a_resumed_game_goes_on_with_its_list_and_keeps_its_meanings():
    with_list("cat - a small pet\ndog - a loyal pet").enter("zzz")
    program = Program()
    assert program.game.puzzle.words.meanings["cat"] == "a small pet"
    assert sorted(play(program, 2)) == ["cat", "dog"]


def test_a_list_is_replaced_by_name_edited_and_removed():
    with_list()
    program = with_list("lemon\nmango", "WEEK 3").enter("/words")
    assert lists() == {"Week 3": ("lemon", "mango")}
    edit = Chose(Deed.EDIT, program.screen.courses[0].own)
    program.send(edit, Typed("peach"), *[Enter()] * 3)
    assert lists() == {"Week 3": ("lemon", "mango", "peach")}
    program.enter("/words", "/remove 1", "/back", "/new")
    assert (lists(), program.game.puzzle.words.name) == ({}, "")


def test_editing_gives_back_the_same_words_and_meanings():
    program = with_list().enter("/words")
    own = program.screen.courses[0].own
    reading = program.send(Chose(Deed.EDIT, own), Enter()).screen.read.reading
    assert (reading.words, reading.meanings) == (own.words, own.meanings)


@pytest.mark.parametrize(("text", "taken"), [("apple\nriver", 0), ("perro\nleche", 1), ("cat", 1)])
def test_any_letters_are_a_guess_only_where_our_dictionary_is_no_use(text, taken):
    program = with_list(text)
    assert len(program.enter("z" * program.game.rules.length).game.guesses) == taken


def test_the_daily_after_a_list_has_five_letters():
    assert with_list("cat").enter("/daily").game.rules.length == 5


def test_a_stored_entry_that_is_no_list_is_passed_over():
    program = with_list()
    for key, body in enumerate([7, {"words": []}, {"words": [3], "guesses": []}]):
        program.runtime.disk.database.write(partial(notebook.put, "lists", str(key), body))
    assert lists() == {"Week 3": WORDS}


class TestLengthAny:
    @pytest.fixture
    def options(self, tmp_path):
        (tmp_path / "week.txt").write_text(SHEET)
        return "--answers", tmp_path / "week.txt", "--length", "any"

    def test_plays_the_whole_file_and_remembers_it(self, options):
        assert sorted(play(Program(*options), 2) + play(Program(*options), 2)) == sorted(WORDS)
        assert lists() == {"week.txt": WORDS}

    def test_numbers_count_through_every_length(self, options):
        assert Program(*options, "--number", 3).game.answers == ("strawberry",)
        assert Program(*options).enter("0").game.answers == ("cat",)

    def test_a_seed_gives_the_same_games_whatever_was_played(self, options):
        first = play(Program(*options, "--seed", 1), 6)
        assert first == play(Program(*options, "--seed", 1), 6)
        assert sorted(first[:4]) == sorted(WORDS)

    def test_needs_one_ordinary_board(self, options):
        with refused_with("one ordinary board"):
            Program(*options, "--evil")
