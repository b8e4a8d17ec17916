"""The terminal game's loop: show, ask, update."""

import shutil
from collections.abc import Sequence

from wordle_pg.app.effects import Leave, Output, Tell
from wordle_pg.app.messages import Message, Pressed, Submitted
from wordle_pg.app.state import State
from wordle_pg.input_handler import Command, Order, command_word_note
from wordle_pg.runtime import Runtime, seconds_to_midnight
from wordle_pg.terminal import screen
from wordle_pg.terminal.board import prompt
from wordle_pg.terminal.streams import warn
from wordle_pg.terminal.turns import Console, Turn, turn_lines

LEAVE = Order(Command.QUIT)


def play_in_terminal(
    runtime: Runtime, state: State, outputs: Sequence[Output], plain: bool
) -> None:
    turn = Turn(None, state, outputs)
    while Leave.QUIT not in turn.outputs:
        turn = take_turn(runtime, turn, plain)
    say_goodbye(runtime, turn)


def take_turn(runtime: Runtime, turn: Turn, plain: bool) -> Turn:
    try:
        return respond(runtime, turn.state, show_and_ask(turn, plain))
    except (KeyboardInterrupt, BrokenPipeError):
        say_goodbye(runtime, respond(runtime, turn.state, None))
        raise


def show_and_ask(turn: Turn, plain: bool) -> str | None:
    console = Console(plain, shutil.get_terminal_size().columns, seconds_to_midnight())
    if not plain:
        screen.clear()
    screen.show(turn_lines(turn, console), plain)
    return screen.ask(prompt(turn.state.game))


def respond(runtime: Runtime, state: State, line: str | None) -> Turn:
    """The end of input leaves as QUIT does. Escape closes the panel that was printed."""
    message: Message = LEAVE if line is None else Submitted(line)
    after, outputs = runtime.send(state, Pressed.ESCAPE, message)
    after, later = wait_for_solver(runtime, after)
    return Turn(state, after, [*outputs, *later, *command_word_notes(state, line)])


def command_word_notes(state: State, line: str | None) -> list[Tell]:
    note = command_word_note((line or "").strip().lower(), state.game.rules.length)
    return [Tell(note)] if note and not state.game.over else []


def wait_for_solver(runtime: Runtime, state: State) -> tuple[State, list[Output]]:
    outputs: list[Output] = []
    while state.thinking:
        state, more = runtime.send(state, *runtime.worker.ready(wait=0.1))
        outputs += more
    return state, outputs


def say_goodbye(runtime: Runtime, turn: Turn) -> None:
    told = [output for output in turn.outputs if isinstance(output, Tell)]
    for note in told + runtime.close():
        warn(note.text)
    if turn.state.game.guesses and not turn.state.game.over and not runtime.behind:
        warn("Your game is kept.")
