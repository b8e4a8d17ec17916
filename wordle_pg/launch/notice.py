"""Errors that stay visible after a double-click, and never hold up a script.

Pythons that are too old for the game show their refusal with this file, so it keeps to syntax that
2.7 can parse: hence the type comments.
"""

import os
import stat
import sys

TITLE = "Wordle PG"
OLDEST_PYTHON = (3, 10)
APPLE_ALERT = 'on run argv\ndisplay alert "Wordle PG" message (item 1 of argv)\nend run'
# Each takes the text as its last argument. The first that is installed is used.
DIALOGS = (
    ("osascript", "-e", APPLE_ALERT, "--"),
    ("zenity", "--error", "--no-markup", "--title", TITLE, "--text"),
    ("kdialog", "--title", TITLE, "--error"),
    ("xmessage", "-center", "-title", TITLE),
    ("notify-send", "--urgency=critical", "--", TITLE),
)


def refuse_old_python():
    # type: () -> None
    if tuple(sys.version_info[:2]) < OLDEST_PYTHON:
        text = "Wordle PG needs Python 3.10 or newer, and this is " + sys.version.split()[0]
        sys.exit(fail(text + ". Get a newer one from python.org."))


def fail(text):
    # type: (str) -> int
    """Report the error, and return the exit status."""
    if sys.stderr:
        sys.stderr.write(text + "\n")
    if may_be_double_click():
        keep_visible(text)
    return 1


def may_be_double_click():
    # type: () -> bool
    return len(sys.argv) < 2 or not sys.stderr


def keep_visible(text):
    # type: (str) -> None
    """`text` has gone to stderr. See to it that a person has the chance to read it."""
    if is_unwatched():
        show_dialog(text)
    elif sys.stderr.isatty():
        hold_terminal()


def is_unwatched():
    # type: () -> bool
    """A desktop sends stderr to a log or to nowhere. A terminal or a pipe has a reader."""
    if not sys.stderr:
        return True
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def hold_terminal():
    # type: () -> None
    if os.isatty(0) and os.isatty(1) and terminal_closes_with_us():
        sys.stderr.write("Press Enter to close.\n")
        try:  # noqa: SIM105 (Python 2 has no contextlib.suppress)
            sys.stdin.readline()
        except KeyboardInterrupt:
            pass


def terminal_closes_with_us():
    # type: () -> bool
    """True when the terminal was opened for this program, with no shell or script around it."""
    if sys.platform == "win32":
        import ctypes
        import subprocess

        sharing = ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 3)(), 3)
        # Explorer opens a .py file through py.exe, which then shares the console.
        parent = ["tasklist", "/NH", "/FI", "PID eq " + str(getattr(os, "getppid", os.getpid)())]
        return sharing == 1 or (sharing == 2 and b"py.exe" in subprocess.check_output(parent))
    return os.getsid(0) == os.getpid()


def show_dialog(text):
    # type: (str) -> None
    if sys.platform == "win32":
        import ctypes

        # This box waits for a click, so it is only for programs that have no console.
        if not sys.stderr:
            ctypes.windll.user32.MessageBoxW(None, text, TITLE, 0x10)
    else:
        from textwrap import fill

        # xmessage cuts long lines off.
        text = "\n".join(fill(line, 64, break_on_hyphens=False) for line in text.splitlines())
        any(started(dialog + (text,)) for dialog in DIALOGS)  # noqa: RUF005 (Python 2)


def started(command):
    # type: (tuple[str, ...]) -> bool
    """The dialog outlives this program and holds none of its streams, so nothing waits for it."""
    import subprocess

    try:
        with open(os.devnull, "r+b") as nowhere:
            subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    except OSError:
        return False
    return True
