#!/usr/bin/env python3
"""Add this checkout to the Linux application menu. Run it again after moving the folder."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

TEMPLATE = Path(__file__).resolve().with_name("wordle-pg.desktop")
ROOT = TEMPLATE.parent.parent.parent


def quoted(argument: str) -> str:
    """One argument of an Exec line, by the Desktop Entry Specification."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def filled(template: str, values: Mapping[str, str]) -> str:
    escaped = {key: value.replace("\\", "\\\\") for key, value in values.items()}
    lines = ((line.partition("=")[0], line) for line in template.splitlines())
    return "".join(f"{key}={escaped[key]}\n" if key in escaped else f"{s}\n" for key, s in lines)


def entry_text() -> str:
    command = f"{quoted(sys.executable)} {quoted(str(ROOT / 'main.py'))}"
    values = {"Exec": command, "Icon": str(ROOT / "assets" / "icon.png")}
    return filled(TEMPLATE.read_text(encoding="utf-8"), values)


def main() -> int | str:
    # The set-up happens now, where its progress can be seen, and not behind a silent icon.
    if status := subprocess.call([sys.executable, ROOT / "main.py", "--version"]):
        return status
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = share / "applications" / TEMPLATE.name
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_text(entry_text(), encoding="utf-8", errors="surrogateescape")
    except OSError as error:
        return f"Cannot write {entry}: {error.strerror}."
    print(f"Added to the application menu. To remove it, delete {entry}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
