"""What pip's output says: how far it has come, or why it failed."""

import re
from collections.abc import Collection, Sequence

from wordle_pg.launch.progress import Stage
from wordle_pg.launch.requirements import name_of, normalised

NETWORK_TROUBLE = ("connection broken", "ConnectionError", "timed out", "Could not fetch URL")
# Where on the bar each part of the work starts.
FETCHING, UNPACKING, FINISHING = 15, 45, 95


def stage_of(output: str, needed: Sequence[str], installed: Collection[str]) -> Stage:
    """pip is silent while it unpacks, so that part is judged by what has been `installed`."""
    if listed := re.search(r"^Installing collected packages: (.+)", output, re.MULTILINE):
        return unpacking(listed[1].strip().split(", "), installed)
    names = re.findall(r"^Collecting ([\w.-]+)", output, re.MULTILINE)
    fetched = {normalised(name) for name in names} & {name_of(line) for line in needed}
    percent = FETCHING + (UNPACKING - FETCHING) * len(fetched) // max(1, len(needed))
    return Stage(percent, f"Downloading {names[-1]}" if names else "Looking for the packages")


def unpacking(names: Sequence[str], installed: Collection[str]) -> Stage:
    """A package is there before it is compiled, so the last to arrive is the one in hand."""
    arrived = [name for name in names if normalised(name) in installed] or names[:1]
    percent = UNPACKING + (FINISHING - UNPACKING) * (len(arrived) - 1) // len(names)
    return Stage(percent, f"Unpacking {arrived[-1]} ({len(arrived)} of {len(names)})")


def diagnosis(output: str) -> str:
    if any(sign in output for sign in NETWORK_TROUBLE):
        return "Cannot download the dependencies. Connect to the internet and start again."
    return f"Cannot install the dependencies: {last_line(output).removeprefix('ERROR: ')}"


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2]
