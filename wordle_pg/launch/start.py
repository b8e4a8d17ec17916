"""Put the dependencies within reach of this process: a second one would slow the launch."""

import sys
from pathlib import Path

from wordle_pg.errors import WordleError
from wordle_pg.launch.environment import (
    RECEIPT,
    ROOT,
    is_ready,
    lacks_a_file,
    python_tag,
    site_packages,
)
from wordle_pg.launch.notice import fail
from wordle_pg.launch.requirements import installed_versions, is_met, read_requirements


def see_to_dependencies() -> None:
    """Make the dependencies importable, or say why not and exit."""
    # PyInstaller has packed them in.
    if getattr(sys, "frozen", False):
        return
    try:
        environment = provide(ROOT / "requirements.txt", ".venv")
    except WordleError as error:
        sys.exit(fail(str(error)))
    except KeyboardInterrupt:
        sys.exit(130)
    if environment:
        # Ahead of this Python's own packages, some of which may be too old.
        sys.path.insert(0, str(site_packages(environment)))


def will_repair() -> bool:
    """After a crash: if the private environment has lost a file, the next launch rebuilds it."""
    environment = ROOT / f".venv-{python_tag()}"
    try:
        if str(site_packages(environment)) in sys.path and lacks_a_file(environment):
            (environment / RECEIPT).unlink()
            return True
    except OSError:
        pass
    return False


def provide(requirements_file: Path, prefix: str) -> Path | None:
    """The environment that holds the requirements, or None when this Python has them itself."""
    wanted = wanted_by(requirements_file)
    installed = installed_versions(sys.path)
    if all(is_met(requirement, installed) for requirement in wanted):
        return None
    environment = ROOT / f"{prefix}-{python_tag()}"
    if not is_ready(environment, wanted):
        from wordle_pg.launch.install import install

        install(environment, wanted)
    return environment


def wanted_by(requirements_file: Path) -> list[str]:
    try:
        return read_requirements(requirements_file)
    except (OSError, UnicodeError) as error:
        raise WordleError(f"Cannot read {requirements_file}. Download the game again.") from error
