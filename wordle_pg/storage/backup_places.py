"""Where the window, which has no file dialog, puts backups and looks for them."""

import os
from datetime import date
from itertools import count
from pathlib import Path


def backup_folders(data_folder: Path) -> list[Path]:
    """New backups go to the first. A player who has chosen a folder wants nothing outside it."""
    if os.environ.get("WORDLE_PG_HOME"):
        return [data_folder]
    usual = [Path.home() / name for name in ("Documents", "", "Downloads", "Desktop")]
    return [*filter(Path.is_dir, usual), data_folder]


def fresh_backup_path(data_folder: Path, today: date) -> Path:
    """Another computer's backup of the same day may lie there."""
    folder = backup_folders(data_folder)[0]
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    paths = (folder / f"wordle-pg-backup-{today}{ending}.zip" for ending in endings)
    return next(path for path in paths if not path.exists())


def backups_found(data_folder: Path) -> list[Path]:
    """The newest first."""
    paths = {path for each in backup_folders(data_folder) for path in each.glob("wordle-pg-*.zip")}
    return sorted(filter(Path.is_file, paths), key=os.path.getmtime, reverse=True)
