"""Games that a coach easily gets wrong, as the player reads them."""

import json
import re

from tests.games import Program
from tests.lessons.test_hints import challenge, hints
from wordle_pg.wordle_game.marks import fits


def line_of(text, start):
    [line] = [line for line in map(str.strip, text.splitlines()) if line.startswith(start)]
    return line


def test_the_turn_that_lost_is_named_with_the_word_that_always_wins(run):
    text = run("review", "--word", "catch", "slate", "match", "patch", "batch", "hatch", "watch")
    lesson, reason = text.stdout.splitlines()[:2]
    assert lesson == "HATCH is where the game slipped away."
    assert "WHICH tests" in reason
    assert reason.endswith("With it you can always win; after HATCH your chance is 67%.")
    assert "Risky" in line_of(text.stdout, "HATCH -++++")


def test_an_opener_that_leaves_a_usual_number_of_words_had_ordinary_luck(run):
    text = run("review", "--word", "nylon", "crane", "nylon").stdout
    assert line_of(text, "CRANE ---~-").endswith("Best · 51 words left")
    assert line_of(text, "CRANE:").endswith("Ordinary luck")


def test_a_guess_that_tells_nothing_is_costly_and_is_never_praised(run):
    text = run("review", "--word", "melt", "tale", "corn").stdout
    assert text.startswith("CORN is the guess to learn from.")
    assert "Costly" in line_of(text, "CORN ----")
    assert not re.search(r"CORN.*(Best|Good|Fair|as good|well chosen)", text)


def test_an_opener_that_another_game_accepted_is_graded(run):
    done = run("review", "--word", "crane", "tarse", "crane", "--json")
    opener = json.loads(done.stdout)["turns"][0]
    assert (done.returncode, opener["guess"], opener["grade"]) == (0, "tarse", "best")


def test_hints_for_a_friends_word_count_it_among_those_left():
    program = challenge("guano").enter("slate", "crony")
    implied, _nudged, guess = hints(program)
    [left] = program.screen.advice.candidates
    assert {"piano", "guano"} <= set(left)
    assert all(fits(word, row) for word in left for row in program.game.clues[0])
    assert implied.startswith(f"{len(left)} possible answers are left.")
    assert guess.startswith("Try ")


def test_a_recent_insult_is_not_offered_though_it_is_as_good_as_the_best(run):
    found = json.loads(run("solve", "light=-++++", "--json").stdout)
    offered = [each["word"] for each in found["suggestions"]]
    assert len(offered) == 5
    assert "terfs" not in offered
    assert Program("--word", "night").enter("light", "terfs").game.guesses[-1] == "terfs"
