"""Feeds messages to `update`, and hands what it wants done to the clerk and the solver."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from datetime import date

from wordle_pg.app.effects import Effect, Output, Retry, Tell, holds_keys
from wordle_pg.app.messages import DayChanged, Message
from wordle_pg.app.state import State
from wordle_pg.app.update import update
from wordle_pg.clerk import Clerk
from wordle_pg.storage.catalogues import speak
from wordle_pg.wordle_game.daily import next_midnight
from wordle_pg.worker import Worker


class Runtime:
    """The changing world behind one running game: its files, its clock and its solver."""

    def __init__(self, clerk: Clerk, today: Callable[[], date]) -> None:
        self.clerk, self.today, self.worker = clerk, today, Worker()
        self.inbox: deque[Message] = deque()

    def send(self, state: State, *sent: Message, wait: bool = False) -> tuple[State, list[Output]]:
        """The next state, and what the front end has to show or do.

        With `wait`, what comes of one message is settled before the next is read. Without, the
        disk is never waited for, and its replies are taken in by a later call.
        """
        today = self.today()
        self.inbox += sent if today == state.today else (DayChanged(today), *sent)
        outputs: list[Output] = []
        while (arrivals := self.arrivals(wait)) is not None:
            for each in arrivals:
                state, effects = (
                    (state, [each]) if isinstance(each, Output) else update(state, each)
                )
                outputs += self.handed_on(effects, state.today)
        self.worker.want(state.screen.job)
        speak(state.settings.interface)
        return state, outputs

    def arrivals(self, wait: bool) -> Sequence[Message | Output] | None:
        """What to take in next. Keys wait for a game that is being dealt."""
        clerk = self.clerk
        if clerk.pending and (wait or not clerk.replies.empty()):
            return clerk.next_reply()
        if self.inbox and not any(map(holds_keys, clerk.pending)):
            return [self.inbox.popleft()]
        return None

    def handed_on(self, effects: Sequence[Effect], today: date) -> list[Output]:
        for errand in effects:
            if not isinstance(errand, Output):
                self.clerk.start(errand, today)
        return [effect for effect in effects if isinstance(effect, Output)]

    def retry(self) -> None:
        if self.clerk.behind and not self.clerk.pending:
            self.clerk.start(Retry.WAITING, self.today())

    def close(self) -> list[Tell]:
        self.worker.want(None)
        return self.clerk.close()


def seconds_to_midnight() -> float:
    """By timestamps, so the count is right on the days when the clocks change."""
    return next_midnight(date.today()).timestamp() - time.time()
