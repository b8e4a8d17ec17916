"""How long advice takes in the helper, against the hint for the same position in our own game.

python -m tests.benchmarks.helper
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from tests.games import Program
from wordle_pg.app.messages import OpenedAside, Typed
from wordle_pg.app.screens.helper import Asking
from wordle_pg.input_handler import Command, Order
from wordle_pg.storage.word_lists import built_in
from wordle_pg.wordle_game.marks import mark, symbols

OPENERS = ("slate", "adieu", "house", "jumpy")
GAMES = 40


def own_game(opener, answer):
    """Hints come in steps, and the last one is the solver's."""
    program = Program("--word", answer).enter(opener)
    began = time.perf_counter()
    while not program.screen.job:
        began = time.perf_counter()
        program.send(Order(Command.HINT))
    return program, began


def helper(opener, answer):
    program = Program("--word", answer).enter("/solve")
    program.send(Typed(opener + symbols(mark(opener, answer))))
    began = time.perf_counter()
    return program.send(OpenedAside(Asking(words=True))), began


def waits(ask):
    for number, answer in enumerate(built_in(5).answers[:GAMES]):
        with tempfile.TemporaryDirectory() as home:
            os.environ["WORDLE_PG_HOME"] = home
            program, began = ask(OPENERS[number % len(OPENERS)], answer)
            while program.screen.advice is None:
                program.send(*program.runtime.solver_thread.ready(wait=60))
            yield time.perf_counter() - began
            program.runtime.close()


def measured(name):
    """In a process of its own, so that neither profits from what the other has proven."""
    command = [sys.executable, "-m", "tests.benchmarks.helper", name]
    return list(map(float, subprocess.check_output(command).split()))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(*waits({"own": own_game, "helper": helper}[sys.argv[1]]))
    else:
        runs = [(measured("own"), measured("helper")) for _ in range(3)]
        own, ours = ([wait for run in side for wait in run] for side in zip(*runs))
        for name, figure in (("median", statistics.median), ("mean", statistics.mean)):
            a, b = figure(own), figure(ours)
            print(f"{name}: own game {a * 1000:.0f} ms, helper {b * 1000:.0f} ms, {b / a:.2f}")
