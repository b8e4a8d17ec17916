"""Measure the solver, beside its peers where their paths are given. Needs Linux or macOS.

    python tests/benchmarks/solver.py [--selby PATH] [--doddle PATH] [PART ...]

Parts that use the 2021 game's lists find them through WORDLE_REFERENCE_DATA.
"""

import argparse
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from wordle_pg.storage.word_lists import built_in  # noqa: E402
from wordle_pg.wordle_game.clues import Difficulty  # noqa: E402
from wordle_pg.wordle_game.game import Game, Puzzle  # noqa: E402
from wordle_pg.wordle_game.marks import Row, mark  # noqa: E402
from wordle_pg.wordle_game.rules import LENGTHS, Rules, usual_tries  # noqa: E402

COMMON = ("salet", "crane", "slate", "stare", "raise", "arise", "adieu", "audio")
ABSURD = {4: "zzzz", 5: "qajaq", 6: "mummum", 7: "zizzzzz", 8: "zzzzzzzz"}
# A child's peak memory counts its parent's at the fork, so a small process starts it.
METER = """import os, subprocess, sys, time
began = time.perf_counter()
usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)[2]
print(time.perf_counter() - began, usage.ru_maxrss, file=sys.stderr)"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(*command, typed=""):
    """One whole process, with nothing remembered from earlier ones."""
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [sys.executable, "-S", "-c", METER, *map(str, command)],
            input=typed,
            env={**os.environ, "WORDLE_PG_HOME": home, "PYTHONPATH": str(ROOT)},
            cwd=home,
            capture_output=True,
            text=True,
        )
    seconds, peak = done.stderr.split()[-2:]
    return Run(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3), done.stdout)


def ours(*args):
    return timed(sys.executable, "-m", "wordle_pg", *args)


def original(name):
    if folder := os.environ.get("WORDLE_REFERENCE_DATA"):
        return Path(folder, f"original_{name}.txt").resolve()
    raise Skip("needs WORDLE_REFERENCE_DATA")


def original_lists():
    return "--answers", original("answers"), "--allowed", original("allowed")


class Skip(Exception):
    pass


def peer(args, name):
    if getattr(args, name) is None:
        raise Skip(f"needs --{name}")
    return getattr(args, name).resolve()


def selby_total(run):
    return int(re.findall(r"Best first guess score = (\d+)", run.output)[-1])


def race(label, theirs, mine, rounds):
    """The two take turns, so that a busy machine slows both."""
    peers, own = zip(*[(theirs(), mine()) for _ in range(rounds)])
    ratio = median(a.seconds / b.seconds for a, b in zip(own, peers))
    print(f"{label}: ratio {ratio:.2f}; ours {cost(own)}; peer {cost(peers)}")
    return peers[0], own[0]


def cost(runs):
    return f"{median(r.seconds for r in runs):.2f} s, {max(r.megabytes for r in runs):.0f} MB"


def played(label, *args):
    run = ours("autoplay", "--json", *args)
    found = json.loads(run.output)
    print(
        f"{label}: {found['wins']}/{found['games']} won, {found['total_guesses']} guesses, "
        f"{found['total_guesses'] / found['games']:.4f} a game, proven {found['proven']}, "
        f"{cost([run])}, {run.seconds / found['games']:.4f} s a game"
    )
    return found


def spread(label, seconds):
    ordered = sorted(seconds)
    figures = [ordered[int(share * (len(ordered) - 1))] * 1000 for share in (0.5, 0.95, 1)]
    print("{}: median {:.0f} ms, 95th percentile {:.0f} ms, most {:.0f} ms".format(label, *figures))


def tree(args):
    lists = "-a", original("allowed"), "-h", original("answers")
    for label, flag, own_flag in (("normal", [], []), ("hard", ["-H"], ["--hard"])):
        command = ("autoplay", "--all", "--opener", "salet", *original_lists(), *own_flag)
        theirs, mine = race(
            f"whole tree from SALET, {label}",
            lambda flag=flag: timed(peer(args, "selby"), *lists, "-w", "salet", *flag),
            lambda command=command: ours(*command),
            args.rounds,
        )
        total = re.search(r"Guesses: ([\d,]+)", mine.output)[1]
        print(
            f"  totals: ours {total}, proven {'proven' in mine.output}; peer {selby_total(theirs)}"
        )


def totals(args):
    """Both get the same words: those that our bot may play."""
    words = built_in(5)
    for size, opener, hard in (
        *((None, "slate", False), (None, "crane", False), (None, "least", True)),
        *((700, "audio", False), (700, "raise", True), (1200, "stare", True)),
    ):
        with tempfile.TemporaryDirectory() as folder:
            answers = written(folder, "answers", words.answers[:size])
            allowed = written(
                folder, "allowed", sorted(words.accepted - words.offensive - words.indelicate)
            )
            theirs = timed(
                peer(args, "selby"), "-a", allowed, "-h", answers, "-w", opener, *["-H"] * hard
            )
            rules = ("--think", 60, "--opener", opener, *["--hard"] * hard)
            label = f"{opener}{', hard' * hard} (peer {selby_total(theirs)}, {cost([theirs])})"
            played(label, "--all", "--answers", answers, "--allowed", allowed, *rules)


def written(folder, name, words):
    Path(folder, name).write_text("\n".join(words) + "\n")
    return Path(folder, name)


def first_advice(args):
    command = (peer(args, "doddle"), "solve", "--guess", "salet")
    race(
        "first suggestion after SALET -----",
        lambda: timed(*command, typed="00000\n22222\n"),
        lambda: ours("solve", "salet=-----", *original_lists()),
        args.rounds,
    )


def openers(args):
    for flags in ([], ["--hard"]):
        found = played(f"own opener {flags}", "--all", *original_lists(), *flags)
        print(f"  opener: {next(iter(found['paths'].values()))[0]}")
    for length in LENGTHS:
        played(f"built-in, {length} letters", "--all", "--length", length)
    played("entropy", "--all", "--strategy", "entropy", "--opener", "salet", *original_lists())
    played("frequency", "--all", "--strategy", "frequency", *original_lists())


def advice(args):
    from wordle_pg.coach.advising import advise

    def latency(length, guess, answer):
        rules, began = Rules(length, usual_tries(length, 1, False)), time.perf_counter()
        found = advise(built_in(length), rules, [[Row(guess, mark(guess, answer))]])
        return time.perf_counter() - began, found.suggestions[0].proven

    dice = random.Random(1)
    latency(5, "salet", "crane")
    for guess in COMMON:
        seconds, proven = zip(*(latency(5, guess, a) for a in dice.sample(built_in(5).answers, 60)))
        spread(f"advice after {guess} ({sum(proven)}/60 proven)", seconds)
    for length, guess in ABSURD.items():
        answers = dice.sample(built_in(length).answers, 4)
        spread(f"advice after {guess}", [latency(length, guess, a)[0] for a in answers])


def memory(args):
    for length, guess in ABSURD.items():
        run = ours("solve", f"{guess}={'-' * length}", "--json")
        print(f"solve after {guess}: {cost([run])}")
    played("8 letters, opener searched for", "--all", "--length", 8, "--tries", 4)


def large(args):
    """Made-up words, with each letter as common at its place as in real ones."""
    dice, real = random.Random(1), built_in(5).allowed
    made_up = ("".join(dice.choice(real)[place] for place in range(5)) for _ in range(40_000))
    words = [word for word in dict.fromkeys(made_up) if set(word) <= set(string.ascii_lowercase)]
    for answers, guesses in ((10_000, 30_000), (20_000, 20_000)):
        with tempfile.TemporaryDirectory() as folder:
            lists = (
                *("--answers", written(folder, "answers", words[:answers])),
                *("--allowed", written(folder, "allowed", words[:guesses])),
            )
            label = f"{answers:,} x {guesses:,}"
            print(f"{label}, advice: {cost([ours('solve', 'tares=-----', '--json', *lists)])}")
            played(f"{label}, opener searched for, one game", "--seed", 1, *lists)


def modes(args):
    for boards in (2, 4, 8):
        played(f"{boards} boards", "--boards", boards, "--count", 200, "--seed", 1)
    for length in LENGTHS:
        played(f"evil, {length} letters", "--evil", "--length", length)
    played("the original answers as secrets", "--secrets", original("answers"))


def casual_game(dice, rules, opener):
    """After the opener, any answer that fits."""
    from wordle_pg.wordle_game.words import words_left

    words = built_in(rules.length)
    game = Game(Puzzle(rules, words, ((dice.choice(words.answers),),)), (opener,))
    while not game.over:
        game = Game(game.puzzle, (*game.guesses, dice.choice(words_left(words, game.clues[0]))))
    return game


def review_times(games):
    """As in the window: on a thread, while the main one wakes up for frames."""
    from wordle_pg.coach.reviewing import review

    firsts, lasts, delays = [], [], []
    for game in games:
        began, stamps = time.perf_counter(), []
        work = (time.perf_counter() for _ in review(game))
        thread = threading.Thread(target=lambda s=stamps, w=work: [s.append(t) for t in w])
        thread.start()
        while thread.is_alive():
            slept = time.perf_counter()
            time.sleep(0.016)
            delays.append(time.perf_counter() - slept - 0.016)
        firsts.append(stamps[0] - began)
        lasts.append(stamps[-1] - began)
    return {"first figures": firsts, "whole": lasts, "a frame's delay": delays}


def reviews(args):
    dice, hard = random.Random(1), Rules(difficulty=Difficulty.HARD)
    rules = {length: Rules(length, usual_tries(length, 1, False)) for length in LENGTHS}
    others = ("tale", "strain", "realist", "reaction")
    for label, games in {
        "common openers": [casual_game(dice, rules[5], opener) for opener in COMMON * 4],
        "hard mode": [casual_game(dice, hard, opener) for opener in COMMON],
        "other lengths": [casual_game(dice, rules[len(word)], word) for word in others],
        "absurd openers": [casual_game(dice, rules[n], word) for n, word in ABSURD.items()],
    }.items():
        for what, seconds in review_times(games).items():
            spread(f"review, {label}, {what}", seconds)


PARTS = (tree, totals, first_advice, openers, advice, memory, large, modes, reviews)


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--selby", type=Path, help="Alex Selby's compiled `wordle`")
    parser.add_argument("--doddle", type=Path, help="the `doddle` script")
    parser.add_argument("--rounds", type=int, default=7, help="turns in each race")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        # Compiled modules are cached, as they are for anyone who has installed a program.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(WORDLE_PG_HOME=scratch, PYTHONPYCACHEPREFIX=scratch)
        ours("autoplay", "--count", 2)
        for name in args.parts or parts:
            try:
                parts[name](args)
            except Skip as reason:
                print(f"{name}: skipped, {reason}")


if __name__ == "__main__":
    main()
