"""The coach on made-up players: `python -m tests.benchmarks.habits [named|speed|lessons]`."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from tempfile import TemporaryDirectory

from tests.games import Program
from tests.lessons.players import HABITS, as_people_play, games_of
from wordle_pg.app.effects import Save
from wordle_pg.coach import reviewing
from wordle_pg.lessons.habits import Played, dearest_habit
from wordle_pg.lessons.lesson import debrief_of
from wordle_pg.wording.review import lesson
from wordle_pg.wordle_game.marks import symbols
from wordle_pg.wordle_game.review import Opening

# It imports nothing of the coach's, so that loading the solver counts.
OPEN_STATISTICS = """
import time
from tests.gui.headless import Headless
from wordle_pg.gui.loop import step
from wordle_pg.gui.platform.window import start_display

def frames(game, go_on):
    while go_on():
        began = time.thread_time()
        game.now += 1 / 60
        step(game.session, game.now)
        yield 1000 * (time.thread_time() - began)
        time.sleep(1 / 60)

start_display()
game = Headless()
began, used = time.perf_counter(), time.process_time()
game.click("statistics")
busy = list(frames(game, lambda: game.state.habits_job))
took, used = time.perf_counter() - began, time.process_time() - used
assert len(game.state.records.games) == 20 and all(g.charges for g in game.state.records.games)
print(f"ready in {took:.2f} s ({used:.2f} s of processor time); the window's longest frame"
      f" {max(busy):.0f} ms, which is {max(busy) * 60 / 1000:.2f} of a frame at 60 Hz")
"""


def habit_in(games):
    reviewed, _debriefs = reviewing.catch_up([Played(game) for game in games], everyday=True)
    found = dearest_habit(reviewed)
    return found.habit.value if found else "none"


def named(args):
    """Planted against named, after twelve games."""
    columns = (*HABITS, "none")
    print(f"{'planted':10}" + "".join(f"{each:>9}" for each in columns))
    for habit in (*HABITS, None):
        seeds = range(args.seed, args.seed + args.players)
        found = Counter(habit_in(games_of(habit, seed)) for seed in seeds)
        print(
            f"{habit or 'sound':10}" + "".join(f"{found[each]:9}" for each in columns), flush=True
        )


def speed(args):
    """Statistics in the window after 20 games that had no review, in a new process each time."""
    for seed in range(args.seed, args.seed + 100, 20):
        with TemporaryDirectory() as home:
            os.environ.update(WORDLE_PG_HOME=home, SDL_VIDEODRIVER="dummy")
            program = Program()
            for number in range(seed, seed + 20):
                program.send(Save(as_people_play(number)))
            program.runtime.close()
            subprocess.run([sys.executable, "-c", OPEN_STATISTICS], check=True)


def lessons(args):
    """Fifty games to read. ADIEU counts as this player's usual opener, until it is a lesson."""
    usual = Opening.USUAL
    for seed in range(args.seed, args.seed + 50):
        game = as_people_play(seed)
        *_rougher, review = reviewing.review(game, everyday=True)
        debrief = debrief_of(game, review, usual if game.guesses[0] == "adieu" else Opening.NEW)
        if debrief.habit and debrief.habit.value == "opener" and game.guesses[0] == "adieu":
            usual = Opening.TAUGHT
        rows = "  ".join(f"{row.guess.upper()} {symbols(row.marks)}" for row in game.clues[0])
        print(f"{seed + 1}. {game.answers[0].upper()} ({game.rules.difficulty.value}): {rows}")
        print(f"   {lesson(debrief).text}\n")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (speed, named, lessons)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="speed")
    parser.add_argument("--players", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
