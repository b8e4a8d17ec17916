"""Carries effects out, and feeds what comes of them back into `update`."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from wordle_pg.app import effects, messages
from wordle_pg.app.effects import Effect, Load, Output, Solve, Tell, Tone
from wordle_pg.app.messages import Message
from wordle_pg.app.state import Records, Shelf, State, position
from wordle_pg.app.update import update
from wordle_pg.dealer import Dealer
from wordle_pg.errors import WordleError
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.database import Database, reason
from wordle_pg.storage.history.outbox import deliver_results, ledger_path
from wordle_pg.storage.history.saved_games import is_superseded, save_game
from wordle_pg.storage.ledger.reading import read_ledger, unreadable_note
from wordle_pg.storage.word_lists import definitions
from wordle_pg.wordle_game.daily import next_midnight
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.rules import mode_name
from wordle_pg.wordle_game.stats import tally
from wordle_pg.worker import Worker

CAUGHT_UP = "This game was played on elsewhere. Here is where it stands."
TWICE = "This game was already finished elsewhere, so it is not recorded again."


class Runtime:
    """The changing world behind one running game: its files, its clock and its solver."""

    def __init__(self, database: Database, dealer: Dealer, today: Callable[[], date]) -> None:
        self.database = database
        self.dealer = dealer
        self.today = today
        self.worker = Worker()
        self.ledger_note: str | None = None

    def send(self, state: State, *sent: Message) -> tuple[State, list[Output]]:
        """The state once all has settled, and what the front end has to show or do."""
        today = self.today()
        queue = deque(sent if today == state.today else (messages.DayChanged(today), *sent))
        outputs: list[Output] = []
        while queue:
            state, wanted = update(state, queue.popleft())
            self.worker.wanted = position(state.game)
            results = [result for effect in wanted for result in self.attempt(effect, state)]
            outputs += [result for result in results if isinstance(result, Output)]
            # What comes of one message is settled before the next is read.
            queue.extendleft(r for r in reversed(results) if not isinstance(r, Output))
        return state, [*self.warnings(), *outputs]

    def attempt(self, effect: Effect, state: State) -> Sequence[Message | Output]:
        try:
            return self.carry_out(effect, state)
        except WordleError as error:
            return [Tell(str(error), Tone.REFUSAL)]

    def carry_out(self, effect: Effect, state: State) -> Sequence[Message | Output]:
        database = self.database
        match effect:
            case effects.Save(game):
                return self.save(game, state.today)
            case effects.SaveCost(game_id, cost):
                database.write(partial(queries.save_cost, game_id, cost))
            case effects.SaveSettings(changes):
                database.write(partial(queries.save_settings, changes))
            case effects.Deal(request):
                game = self.dealer.deal(request, state.today)
                return [messages.Dealt(game), *rules_notes(request, game)]
            case effects.Resume(game_id):
                return [messages.Dealt(self.dealer.resume(game_id, state.game))]
            case effects.MakeChallenge(request):
                return [messages.ChallengeMade(self.dealer.challenge(request))]
            case Load.UNFINISHED:
                return [state.shelf._replace(unfinished=database.read(queries.unfinished_games))]
            case Load.SHELF:
                return [load_shelf(database)]
            case Load.RECORDS:
                self.catch_up()
                return [load_records(database)]
            case Load.DEFINITIONS:
                return [messages.Defined(sum(map(definitions, state.game.answers), ()))]
            case Solve():
                self.worker.start(effect, state.game)
            case _:
                return [effect]
        return []

    def save(self, game: Game, today: date) -> list[Message | Output]:
        superseded = self.database.read(partial(is_superseded, game))
        if superseded and not game.over:
            return [
                messages.Dealt(self.dealer.resume(game.id, game)),
                Tell(CAUGHT_UP, Tone.WARNING),
            ]
        self.database.write(partial(save_game, game, today))
        if game.over:
            self.ledger_note = None
        self.catch_up()
        return [Tell(TWICE, Tone.WARNING)] if superseded else []

    def catch_up(self) -> None:
        """Write what is waiting. The same trouble is mentioned once for each game."""
        self.database.flush()
        note = deliver_results(self.database)
        if note and note != self.ledger_note:
            self.database.notes.append(note)
        self.ledger_note = note

    @property
    def behind(self) -> bool:
        return bool(self.database.backlog or self.ledger_note)

    def warnings(self) -> list[Tell]:
        notes, self.database.notes = self.database.notes, []
        return [Tell(note, Tone.WARNING) for note in notes]

    def close(self) -> list[Tell]:
        """A last and more patient try at whatever is waiting."""
        self.worker.wanted = None
        self.database.patience = 20
        if self.behind:
            self.catch_up()
        if error := self.database.flush():
            self.database.notes.append(f"The latest moves were not saved: {reason(error)}.")
        return self.warnings()


def rules_notes(request: Request, game: Game) -> list[Tell]:
    """A daily is played once, so one that was begun keeps the rules that it had."""
    note = f"You began this daily with other rules: {mode_name(game.rules).lower()}"
    return [] if game.rules == request.rules else [Tell(note)]


def seconds_to_midnight() -> float:
    """By timestamps, so the count is right on the days when the clocks change."""
    return next_midnight(date.today()).timestamp() - time.time()


def load_shelf(database: Database) -> Shelf:
    return database.read(lambda db: Shelf(queries.unfinished_games(db), queries.dailies(db)))


def load_records(database: Database) -> Records:
    path, past = ledger_path(database), database.read(queries.past_games)
    try:
        ledger = read_ledger(path)
    except OSError as error:
        return Records(None, str(path), f"Cannot read {path}: {reason(error)}.", past)
    return Records(tally(ledger.results), str(path), unreadable_note(ledger.unreadable), past)
