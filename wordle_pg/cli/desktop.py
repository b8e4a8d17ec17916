"""The entry point for icons and menus, where there may be no console to show an error."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import TextIO

from wordle_pg.cli import main as command_line
from wordle_pg.terminal import make_forgiving


class Recorder(io.StringIO):
    """Keeps what is written, and passes it on to the real stream if there is one."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self.stream = stream

    def write(self, text: str) -> int:
        if self.stream:
            self.stream.write(text)
        return super().write(text)


def main() -> int:
    make_forgiving()
    errors = Recorder(sys.stderr)
    with redirect_stderr(errors), redirect_stdout(sys.stdout or io.StringIO()):
        status = command_line.main()
    if status in (1, 2):
        from wordle_pg.launch.notice import keep_visible

        keep_visible(errors.getvalue().strip())
    return status
