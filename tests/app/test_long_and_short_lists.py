"""A word file of twenty thousand answers, and one of two."""

from itertools import pairwise, product

from tests.games import Program
from wordle_pg.wording.hints import hint_text


def test_a_very_long_list_gets_a_hint_once_few_enough_words_are_left(tmp_path):
    words = list(map("".join, product("abcdefgh", repeat=5)))[:20_000]
    (tmp_path / "many.txt").write_text("\n".join(words))
    program = Program("--answers", tmp_path / "many.txt", "--word", "defgh").enter("abccd")
    program.enter("/hint", "/hint", "/hint").wait_for_solver()
    assert 500 < len(program.screen.advice.candidates[0]) < 1000
    assert hint_text(program.game, program.screen.advice).startswith("Try ")


def test_a_list_that_is_used_up_never_begins_again_with_the_last_word(tmp_path):
    (tmp_path / "two.txt").write_text("apple\nriver")
    words = [Program("--answers", tmp_path / "two.txt").win().game.answers for _game in range(24)]
    assert all(word != after for word, after in pairwise(words))
