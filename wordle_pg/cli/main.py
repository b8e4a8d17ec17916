"""Run the command that the arguments name, and turn every failure into an exit status."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wordle_pg.cli.arguments import parse
from wordle_pg.errors import BadInput, WordleError
from wordle_pg.storage.places import log_error
from wordle_pg.terminal import make_forgiving, warn
from wordle_pg.wording.refusals import explain

# Any other command has a module of its own name. Each has `run(args)`, and only wires.
SHARED_MODULES = {"window": "game", "play": "game", "backup": "backups", "restore": "backups"}


def main(argv: Sequence[str] | None = None) -> int:
    # The solver does no matrix algebra, and idle BLAS threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Immutable values seldom form cycles, and collecting every 700 objects slows the launch.
    gc.set_threshold(200_000)
    gc.enable()
    make_forgiving()
    try:
        return run(sys.argv[1:] if argv is None else argv)
    except WordleError as error:
        warn(explain(error))
        return 2 if isinstance(error, BadInput) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does.
        return 0
    except Exception as error:
        warn(log_error(error))
        return 1


def run(argv: Sequence[str]) -> int:
    try:
        args = parse(argv)
        module = SHARED_MODULES.get(args.command, args.command)
        status: int = import_module(f"wordle_pg.cli.{module}").run(args)
        return status
    finally:
        # Here a failure to write can still be explained, even after --help.
        if sys.stdout:
            sys.stdout.flush()
