"""Play the last guess of a game, and die without warning at the Nth step that touches a file.

Every SQL statement is a step, and so are the moments before, half-way through and after the
write to results.txt.
"""

import os
import sqlite3
import sys
from itertools import count
from pathlib import Path

from tests.games import Program

KILLED = 137
steps = count()
real_connect, real_open = sqlite3.connect, Path.open


def step(*_):
    if next(steps) == int(sys.argv[1]):
        # As under kill -9, nothing is flushed, closed or rolled back.
        os._exit(KILLED)


def connect(*args, **options):
    db = real_connect(*args, **options)
    db.set_trace_callback(step)
    return db


class TornFile:
    def __init__(self, file):
        self.file = file

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        step()
        written = self.file.write(data[:41])
        step()
        return written


def open_path(path, mode="r", *args, **options):
    file = real_open(path, mode, *args, **options)
    return TornFile(file) if "a" in mode else file


if __name__ == "__main__":
    program = Program()
    sqlite3.connect, Path.open = connect, open_path
    program.enter("crane")
