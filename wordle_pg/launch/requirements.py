"""What a requirements file asks for, and whether this Python has it.

This runs at every launch, so it reads folder names: importing importlib.metadata takes longer than
opening the window.
"""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

Version = tuple[int, ...]
OPTIONAL = frozenset({"accesskit"})
CLASSIC_PYGAME = "pygame>=2.6"


def read_requirements(path: Path) -> list[str]:
    """The file's requirements, and those of the files that it includes with `-r`."""
    lines = (line.partition("#")[0].strip() for line in path.read_text("utf-8-sig").splitlines())
    return [found for line in lines if line for found in expanded(line, path.parent)]


def expanded(line: str, folder: Path) -> list[str]:
    return read_requirements(folder / line[3:]) if line.startswith("-r ") else [line]


def name_of(requirement: str) -> str:
    return normalised(re.split(r"[^\w.-]", requirement)[0])


def normalised(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def version_of(text: str) -> Version:
    """`2.6.1.dev3` is (2, 6, 1), and `2.6` is (2, 6, 0)."""
    numbers = re.split(r"[^0-9.]", text)[0].split(".")
    return (*(int(number) for number in numbers if number), 0, 0, 0)[:3]


def installed_versions(folders: Iterable[str]) -> dict[str, str]:
    """Each package's version, from the first folder that has it: the one that imports find."""
    records = [entry.rpartition(".")[0] for folder in folders for entry in records_in(folder)]
    parts = (record.partition("-") for record in reversed(records))
    return {normalised(name): version for name, _, version in parts}


def records_in(folder: str) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))]
    except OSError:
        return []


def is_met(requirement: str, installed: Mapping[str, str]) -> bool:
    name = name_of(requirement)
    if name == "pygame_ce" and "pygame" in installed:
        # The two share one folder, so having both means that each has damaged the other.
        return name not in installed and is_met(CLASSIC_PYGAME, installed)
    if name not in installed:
        return name in OPTIONAL
    bounds = re.findall(r"([<>=!~]+) *([0-9.]+)", requirement.partition(";")[0])
    return all(within(version_of(installed[name]), sign, version_of(v)) for sign, v in bounds)


def within(version: Version, sign: str, bound: Version) -> bool:
    """Any other kind of bound is left for pip to judge."""
    return {">=": version >= bound, "<": version < bound, "==": version == bound}.get(sign, False)
