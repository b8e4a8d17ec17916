"""Errors stay in view when there is no shell around the program, and hold up nothing otherwise."""

import os
import shlex
import shutil
import subprocess
import sys

import pexpect
import pytest

from tests.desktop import require, until, xvfb
from tests.install.checkouts import ROOT, call, succeed, thorough
from wordle_pg.cli.main import from_icon
from wordle_pg.launch import notice

MAIN = [sys.executable, str(ROOT / "main.py")]


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(notice, "open_dialog", lambda _, text: shown.append(text))
    return shown


def in_terminal(program, *args):
    return pexpect.spawn(program, list(args), encoding="utf-8", timeout=60)


def test_a_terminal_opened_for_the_game_waits_for_enter():
    with in_terminal(*MAIN) as terminal:
        terminal.expect("Press Enter to close")
        assert "display" in terminal.before
        assert terminal.isalive()
        terminal.sendline()
        assert terminal.wait() == 1


def test_a_script_in_a_terminal_is_not_held_up():
    with in_terminal("sh", "-c", f"{shlex.join(MAIN)}; echo status $?") as terminal:
        assert terminal.expect(["status 1", "Press Enter"]) == 0


def test_a_command_with_arguments_is_not_held_up():
    with in_terminal(*MAIN, "--length", "99") as terminal:
        assert terminal.expect([pexpect.EOF, "Press Enter"]) == 0


def test_a_desktop_gets_a_dialog_that_nobody_waits_for(toy, tmp_path):
    (toy.root / "requirements.txt").unlink()
    # This dialog stays open until the test reads from it, which is after the game has exited.
    succeed("mkfifo", tmp_path / "screen")
    (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/screen"\n')
    (tmp_path / "zenity").chmod(0o755)
    silent = {"capture_output": False, "stderr": subprocess.DEVNULL}
    assert call(*toy.command[:2], env={"PATH": str(tmp_path)}, **silent).returncode == 1
    assert "Cannot read" in succeed("timeout", "60", "cat", tmp_path / "screen").stdout


def test_a_pipe_gets_no_dialog(dialogs, monkeypatch):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, text=True) as reader:
        monkeypatch.setattr(sys, "stderr", reader.stdin)
        notice.keep_visible("No display.")
    assert dialogs == []


@pytest.mark.parametrize(("args", "status", "count"), [(["--length=9"], 2, 1), (["spoil"], 0, 0)])
def test_with_no_console_only_errors_get_a_dialog(dialogs, monkeypatch, args, status, count):
    monkeypatch.setattr(sys, "argv", ["wordle-pg-window", *args])
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert from_icon() == status
    assert ["--length" in text for text in dialogs] == [True] * count


def test_the_menu_entry_is_valid_and_starts_this_checkout(project, tmp_path):
    require("desktop-file-validate", "gio")
    (project / "main.py").write_text("import sys; print('started', *sys.argv)")
    script = project / "assets" / "launchers" / "add_to_menu.py"
    succeed(sys.executable, script, env={"XDG_DATA_HOME": str(tmp_path / "share")})
    entry = tmp_path / "share" / "applications" / "wordle-pg.desktop"
    assert succeed("desktop-file-validate", entry).stdout == ""
    assert succeed("gio", "launch", entry).stdout == f"started {project / 'main.py'}\n"
    assert f"Icon={project / 'assets' / 'icon.png'}\n" in entry.read_text("utf-8")
    assert (project / "assets" / "icon.png").is_file()


def test_the_macos_launcher_finds_the_game_from_any_folder(project):
    (project / "main.py").write_text("import sys; print('started', *sys.argv[1:])")
    launcher = project / "assets" / "launchers" / "Wordle PG.command"
    assert succeed(launcher, "--hard", cwd="/").stdout == "started --hard\n"


@pytest.mark.install
@pytest.mark.parametrize("dialog", ["xmessage", pytest.param("zenity", marks=thorough)])
def test_with_no_terminal_a_window_is_open_for_as_long_as_the_install(toy, tmp_path, dialog):
    require("Xvfb", "xdotool", dialog)
    (tmp_path / dialog).symlink_to(shutil.which(dialog))
    (toy.root / "wordle_pg" / "cli" / "main.py").write_text("def from_icon(): return 0")

    def windows():
        search = ("xdotool", "search", "--onlyvisible", "--name", "^Wordle PG$")
        return call(*search, env={"DISPLAY": display}).stdout

    with xvfb() as display:
        env = {**os.environ, "DISPLAY": display, "PATH": str(tmp_path)}
        with subprocess.Popen(toy.command[:2], env=env, stderr=subprocess.DEVNULL) as launch:
            until(windows)
            assert not list(toy.root.glob(".venv-*/installed.txt"))
        assert launch.returncode == 0
        until(lambda: not windows())


def test_the_first_line_of_main_does_not_send_windows_to_the_store():
    """The py launcher picks its own Python 3 for this line; for `env` it searches the PATH."""
    assert (ROOT / "main.py").read_text().startswith("#!/usr/bin/python3\n")
