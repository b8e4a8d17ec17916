import json

import pytest

from tests.games import Program
from wordle_pg.errors import BadInput
from wordle_pg.storage.own_lists import opened, own_list
from wordle_pg.storage.word_files import LARGEST, read_word_file
from wordle_pg.storage.word_lists import built_in

WORDS = ("crane", "crepe", "guess", "slate")
LINES = "\n".join(WORDS)
FORMS = {
    "no final newline": LINES,
    "CRLF": "\r\n".join(WORDS) + "\r\n",
    "CR": "\r".join(WORDS),
    "blank lines and spaces": "\n\n " + " \n\n\t".join(WORDS) + "\xa0\n",
    "upper case": LINES.upper(),
    "first word capitalised": LINES.capitalize(),
    "commas": ", ".join(WORDS),
    "semicolons": ";".join(WORDS),
    "tabs": "\t".join(WORDS),
    "spaces": "crane crepe\nguess slate",
    "uneven lines": "crane, crepe\nguess\nslate",
    "quotes": "\"crane\",\n'crepe',\n“guess”\n\u2018slate\u2019",
    "JSON": json.dumps(["crane", "crêpe", "guess", "slate"], indent=2),
    "JSON object": json.dumps({"title": "Mixed words", "words": WORDS}),
    "JSON under any key": json.dumps({"name": "thing", "items": WORDS}),
    "JSON counts": json.dumps(dict.fromkeys(WORDS, 3)),
    "JSON records": json.dumps([{"Word": word, "kind": "plain"} for word in WORDS]),
    "comments": "# about these words\ncrane # a large heron\n// other notes\ncrepe\nguess\nslate",
    "table": "word,count\n" + "\n".join(f"{word},{n}" for n, word in enumerate(WORDS)),
    "table under a title": "My great list\n\nterm;score\n" + "\n".join(f"{w};0,5" for w in WORDS),
    "table of text": "n,Word,meaning\n" + "\n".join(f'1,{w},"large, white heron"' for w in WORDS),
    "table from a spreadsheet": "sep=;\nWord;;\n" + ";;\n".join(WORDS) + "\n;;",
    "table with a gap": "word,count\ncrane,\ncrepe,n/a\nguess,1\nslate,2",
    "table with a total": "word,count\ncrane,1\ncrepe,2\nguess,3\nslate,4\nTotal,10",
    "Markdown table": "| Word | Note |\n|---|---|\n" + "\n".join(f"| {w} | fine |" for w in WORDS),
    "Markdown fence": f"```plain\n{LINES}\n```",
    "numbered": "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)),
    "bullets": "\n".join(f"- {word}" for word in WORDS),
    "duplicates": LINES + "\nCRANE\ncrêpe",
    "accents": LINES.replace("crepe", "Crêpe"),
    "decomposed accents": LINES.replace("crepe", "cre\u0302pe"),
    "title": f"My Wordle words\n{LINES}",
    "title of five-letter words": f"Great picks\n\n{LINES}",
    "lower-case title": f"my top picks\n{LINES}",
    "one-word title": f"Animals\n{LINES}",
    "column name": f"words\n{LINES}",
    "title with a colon": f"picks:\n{LINES}",
    "underlined title": f"picks\n=====\n{LINES}",
    "two titles": f"Family night list\nSaved 2026-01-05\n{LINES}",
    "title over one line": "Daily words\n" + " ".join(WORDS),
    "title over commas": "some other picks\n" + ",".join(WORDS),
    "title over JSON": "Five letter words\n" + json.dumps(WORDS),
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="words.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_list(saved, form):
    file = read_word_file(saved(FORMS[form]))
    assert (file.by_length, file.entries) == ({5: WORDS}, 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_every_encoding_gives_the_clean_list(saved, encoding):
    assert read_word_file(saved(FORMS["accents"].encode(encoding))).by_length == {5: WORDS}


def test_a_first_word_is_not_mistaken_for_a_title(saved):
    for text in ("count\ncrane\nslate", "Title\nCrane\nSlate", "words", "crane slate\nbrick"):
        assert read_word_file(saved(text)).by_length == {5: tuple(text.lower().split())}


def test_an_uneven_first_line_of_entries_is_kept(saved):
    assert len(read_word_file(saved("crane, slate, words\nmoist\ndumpy")).by_length[5]) == 5
    assert len(read_word_file(saved("apple\nlemon\t12\nmango\t3")).by_length[5]) == 3


def test_total_is_a_word_unless_it_adds_up_the_table(saved):
    assert read_word_file(saved("crane,3\ntotal,2")).by_length == {5: ("crane", "total")}


def test_a_title_over_one_long_line(saved):
    words = built_in(5).answers[:200]
    assert read_word_file(saved("my own list\n" + " ".join(words))).by_length == {5: words}


def test_mixed_lengths_keep_the_games_and_report_the_rest(saved):
    path = saved("cat\ncrane\npool\ndon't\nslate\nжизнь\n12345\n")
    program = Program("--answers", path)
    assert program.game.puzzle.words.answers == ("crane", "slate")
    assert program.told == ["words.txt: skipped 4 entries that are not 5 letters from A to Z."]
    assert Program("--answers", path, "--length", 4).game.answers == ("pool",)


def test_a_list_of_one_length_sets_the_length(saved):
    program = Program("--answers", saved("pool\ncat"))
    assert (program.game.rules.length, program.game.rules.tries) == (4, 5)
    assert program.told == ["words.txt: skipped 1 entry that is not 4 letters from A to Z."]


def test_answers_are_always_accepted_and_allowed_replaces_the_built_in_guesses(saved):
    answers, allowed = saved("zzzzz qqqqq"), saved("slate", "allowed.txt")
    assert Program("--answers", answers, "--number", 0).enter("qqqqq", "terms").told == []
    program = Program("--answers", answers, "--allowed", allowed, "--number", 0)
    assert program.enter("qqqqq", "slate", "terms").told == ["Not in word list"]
    assert Program("--allowed", allowed, "--number", 0).game.answers == built_in(5).answers[:1]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "no usable word: it has no words"),
        ("# nothing\n", "no usable word: it has no words"),
        ("cat\ndog", "no usable word: none is 4 to 8 letters from A to Z"),
        ("pool\nbanana", "has no 5-letter word. Use --length 4 or 6"),
        (b"PK\x03\x04crane", "is not a text file"),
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
    assert read_word_file(saved(full)).by_length == {5: ("crane",)}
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


def test_a_quoted_table_with_a_short_row(saved):
    table = '"note", "word"\n"large, white", "crane"\n"other"\n"brown", "slate"'
    assert read_word_file(saved(table)).by_length == {5: ("crane", "slate")}


def test_a_long_first_line_is_never_a_title(saved):
    words = built_in(5).answers[:60]
    text = " ".join(words[:50]).upper() + "\n" + "\n".join(words[50:])
    assert read_word_file(saved(text)).by_length == {5: words}
