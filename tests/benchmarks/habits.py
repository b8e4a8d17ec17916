"""The coach on made-up players: `python -m tests.benchmarks.habits [named|speed|lessons]`."""

import argparse
import time
from collections import Counter

from tests.lessons.players import HABITS, as_people_play, games_of
from wordle_pg import coach
from wordle_pg.lessons.habits import Played, dearest_habit
from wordle_pg.lessons.lesson import debrief_of
from wordle_pg.solver.position import memory_of
from wordle_pg.wording.review import lesson
from wordle_pg.wordle_game.marks import symbols
from wordle_pg.wordle_game.review import Opening


def habit_in(games):
    reviewed, _debriefs = coach.catch_up([Played(game) for game in games], everyday=True)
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


def seconds_for(work):
    memory_of.cache_clear()
    began = time.process_time()
    work()
    return time.process_time() - began


def speed(args):
    """Twenty unreviewed games after popular openers, against a full review of each."""
    for first in range(args.seed, args.seed + 100, 20):
        games = [as_people_play(seed) for seed in range(first, first + 20)]
        ours = seconds_for(lambda games=games: habit_in(games))
        full = seconds_for(lambda games=games: [[*coach.review(g, everyday=True)] for g in games])
        print(
            f"habits of 20 games: {ours:.2f} s of processor time, {ours / full:.2f} of 20 reviews"
        )


def lessons(args):
    """Fifty games to read. ADIEU counts as this player's usual opener, until it is a lesson."""
    usual = Opening.USUAL
    for seed in range(args.seed, args.seed + 50):
        game = as_people_play(seed)
        *_rougher, review = coach.review(game, everyday=True)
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
