"""Two programs on one game, in any order, while a third takes the lock now and then."""

import os
import sqlite3
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.games import MISSES, Program
from tests.storage.folders import THOROUGH, ledger, records, sql

either = st.sampled_from([0, 1])


class TwoPrograms(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.home = Path(self.scratch.name)
        os.environ["WORDLE_PG_HOME"] = self.scratch.name
        self.answer = Program("--daily").enter("salet").game.answers[0]
        self.programs = [self.launched(), self.launched()]
        self.lock, self.saved = None, ("playing", "salet")

    def launched(self):
        program = Program("--daily")
        program.runtime.disk.database.patience = 0
        return program

    @rule(who=either, entry=st.sampled_from([*MISSES, "answer", "/giveup", "/hint", "/daily"]))
    def enter(self, who, entry):
        self.programs[who].enter(self.answer if entry == "answer" else entry)

    @rule(who=either)
    def retry(self, who):
        self.programs[who].runtime.retry()
        self.programs[who].send()

    @precondition(lambda self: not self.lock)
    @rule(who=either)
    def relaunch(self, who):
        self.programs[who].runtime.close()
        self.programs[who] = self.launched()

    @rule(how=st.sampled_from(["IMMEDIATE", "EXCLUSIVE"]))
    def take_or_free_the_lock(self, how):
        if self.lock:
            self.lock = self.lock.close()
        else:
            self.lock = sqlite3.connect(self.home / "history.sqlite3")
            self.lock.execute(f"BEGIN {how}")

    @invariant()
    def no_saved_guess_is_erased_and_the_game_counts_once(self):
        if self.lock:
            return
        [now] = sql(self.home, "SELECT status, guesses FROM games")
        assert now[1].startswith(self.saved[1])
        assert self.saved[0] == "playing" or now == self.saved
        assert len(ledger(self.home)) <= (now[0] != "playing")
        self.saved = now

    def teardown(self):
        self.lock = self.lock and self.lock.close()
        for who in (0, 1):
            self.retry(who)
        self.no_saved_guess_is_erased_and_the_game_counts_once()
        finished = self.saved[0] != "playing"
        figures = [records(program) for program in self.programs]
        assert len(ledger(self.home)) == figures[0].report.stats.played == finished
        assert sum(each.since_launch.played for each in figures) <= finished
        for program in self.programs:
            program.runtime.close()
        self.scratch.cleanup()


TestTwoPrograms = TwoPrograms.TestCase
TestTwoPrograms.settings = settings(max_examples=200 if THOROUGH else 8, stateful_step_count=16)


def test_an_answer_typed_by_a_program_that_is_behind_erases_nothing(home):
    Program("--word", "crane").enter("salet")
    one, other = Program(), Program()
    other.enter("moist", "pudgy")
    assert one.enter("crane").game.guesses == ("salet", "moist", "pudgy")
    assert (ledger(home), records(one).since_launch.played) == ([], 0)
    assert "Guesses: 4" in one.enter("crane").runtime.close() + ledger(home)[0].split(", ")
