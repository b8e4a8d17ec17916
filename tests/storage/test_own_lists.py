import pytest

from tests.games import Program, refused_with
from wordle_pg.app.settings import key_rows
from wordle_pg.errors import BadInput
from wordle_pg.storage.own_lists import opened, own_list
from wordle_pg.storage.word_files import LARGEST, read_word_file
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.marks import symbols


@pytest.fixture
def saved(tmp_path):
    def save(content, name="words.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def test_mixed_lengths_keep_the_games_and_report_the_rest(saved):
    path = saved("cat\ncrane\npool\ndon't\nslate\nжизнь\n12345\n")
    program = Program("--answers", path)
    assert program.game.puzzle.words.answers == ("crane", "slate")
    assert program.told[0].startswith("words.txt: Skipped 2 words that are not 5 letters long.")
    assert program.told[-1].endswith("letters that the game lacks: don't; жизнь")
    assert Program("--answers", path, "--length", 4).game.answers == ("pool",)


def test_a_list_of_one_length_sets_the_length(saved):
    program = Program("--answers", saved("pool\ncat"))
    assert (program.game.rules.length, program.game.rules.tries) == (4, 5)
    assert program.told[0].startswith("words.txt: Skipped 1 word that is not 4 letters long.")


def test_answers_are_always_accepted_and_allowed_replaces_the_built_in_guesses(saved):
    answers, allowed = saved("zzzzz qqqqq"), saved("slate", "allowed.txt")
    assert Program("--answers", answers, "--number", 0).enter("qqqqq", "terms").told == []
    program = Program("--answers", answers, "--allowed", allowed, "--number", 0)
    assert program.enter("qqqqq", "slate", "terms").told == ["Not in word list"]
    assert Program("--allowed", allowed, "--number", 0).game.answers == built_in(5).answers[:1]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "no usable word"),
        ("word,meaning,count", "no usable word. Skipped as a title or header"),
        ("ox", "no usable word. Skipped as not 3 to 10 letters long: ox"),
        ("жизнь", "--keep-accents keeps them"),
        ("pool\nbanana", r"has no 5-letter word. Use --length 4 \| 6 \| any"),
        (b"PK\x03\x04crane", "is not a workbook"),
        (b"%PDF-1.7 crane", "is not a text file"),
        (b"{\\rtf1 crane}", "is not a text file"),
        (bytes(5000), "is not a text file"),
        ("[" * 100_000, "no usable word"),
    ],
    ids=lambda value: str(len(value)),
)
def test_an_unusable_file_is_refused_with_the_reason(saved, content, reason):
    with pytest.raises(BadInput, match=reason):
        Program("--answers", saved(content))


def test_the_size_limit(saved):
    full = b"crane" + b" " * (LARGEST - 5)
    assert read_word_file(saved(full)).words == ("crane",)
    with pytest.raises(BadInput, match="larger than 16 MB"):
        read_word_file(saved(full + b" "))


def test_mild_words_are_held_back_unless_they_are_the_players_own_guesses(saved):
    ours, theirs = (
        Program(option, saved("crane idiot")).game.puzzle.words
        for option in ("--answers", "--allowed")
    )
    assert ("idiot" in ours.indelicate, theirs.indelicate) == (True, frozenset())
    assert "whore" in ours.offensive == theirs.offensive
    assert "idiot" not in ours.offensive


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"Cannot read .*nowhere\.txt: No such file"):
        Program("--answers", tmp_path / "nowhere.txt")


@pytest.mark.parametrize("mode", [(), ("--evil",)])
def test_a_game_resumes_after_its_word_file_has_changed_or_gone(saved, mode):
    path = saved("zzzzz qqqqq xxxxx")
    game = Program("--answers", path, *mode).enter("slate").game
    for change in (lambda: saved("crane"), path.unlink):
        change()
        opened.cache_clear()
        own_list.cache_clear()
        assert Program("--answers", path, *mode).game == Program().game == game
    assert Program().win().told == []


def test_another_word_file_is_other_rules(saved):
    Program("--answers", saved("zzzzz qqqqq")).enter("slate")
    assert Program("--answers", saved("crane", "other.txt")).game.answers == ("crane",)


def test_the_reading_is_named_with_the_way_to_another(saved):
    path = saved("English,Spanish\napple,manzana\nriver,arroyos")
    assert Program("--answers", path).told == [
        "words.txt: Read column “English”. For another reading, use --column Spanish.",
        "words.txt: Skipped as a title or header: English Spanish",
    ]
    assert Program("--answers", path, "--column", "spanish", "--number", 0).game.answers == (
        "manzana",
    )


def test_accents_are_dropped_with_a_note_or_kept_with_their_keys(saved):
    options = "--answers", saved("pöytä\nkoira"), "--word", "PÖYTÄ"
    dropped = Program(*options)
    assert "--keep-accents keeps them" in dropped.told[0]
    assert symbols(dropped.enter("koira").game.clues[0][0].marks) == "-+--+"
    kept = Program(*options, "--keep-accents").enter("koira", "ÄÄÄÖÖ")
    assert [symbols(row.marks) for row in kept.game.clues[0]] == ["-----", "~--~-"]
    assert key_rows(kept.game.alphabet, "")[1] == "asdfghjkläö"


@pytest.mark.parametrize("layout", ["", "AZERTY"])
def test_a_list_in_another_script_gets_that_scripts_keyboard(saved, layout):
    program = Program("--answers", saved("чайка"), "--keep-accents").enter("ЖИЗНЬ")
    assert program.game.guesses == ("жизнь",)
    assert key_rows(program.game.alphabet, layout)[0].startswith("йцукен")


@pytest.mark.parametrize(("word", "guess"), [("cat", "zzz"), ("strawberry", "z" * 10)])
def test_any_letters_are_a_guess_at_a_length_that_has_no_dictionary(saved, word, guess):
    program = Program("--answers", saved(word)).enter(guess, "z" + "-" * (len(word) - 1))
    assert program.game.guesses == (guess,)
    assert program.win().game.over


@pytest.mark.parametrize(
    "options", [("--length", 3), ("--length", "any"), ("--keep-accents",), ("--column", 2)]
)
def test_options_for_own_words_need_a_file(options):
    with refused_with("--answers FILE"):
        Program(*options)
