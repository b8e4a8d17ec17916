"""The disk's thread. Errands are done in order, and each is answered with messages."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from queue import SimpleQueue
from threading import Thread

from wordle_pg.app import effects, messages
from wordle_pg.app.effects import Errand, Load, Output, Retry, Tell, Tone, refusing
from wordle_pg.app.messages import Message
from wordle_pg.app.records import Records, Shelf, Unfinished
from wordle_pg.dealer import Dealer
from wordle_pg.errors import WordleError
from wordle_pg.storage.history import queries
from wordle_pg.storage.history.database import Database, reason
from wordle_pg.storage.history.outbox import deliver_results, ledger_path
from wordle_pg.storage.history.saved_games import is_superseded, latest_begun, load_game, save_game
from wordle_pg.storage.ledger.reading import read_ledger, unreadable_note
from wordle_pg.storage.word_lists import built_in, definitions
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import mode_phrase
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.modes import Kind, Mode
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.stats import tally

Results = Sequence[Message | Output]


class Clerk:
    """Once it has an errand, no other thread uses the database. `pending` is the asker's own."""

    def __init__(self, database: Database, dealer: Dealer) -> None:
        self.database, self.dealer = database, dealer
        self.ledger_note: str | None = None
        self.pending: list[Errand] = []
        self.errands: SimpleQueue[tuple[Errand, date]] = SimpleQueue()
        self.replies: SimpleQueue[Results | Exception] = SimpleQueue()
        self.thread = Thread(target=self.work, name="clerk", daemon=True)

    def start(self, errand: Errand, today: date) -> None:
        if not self.thread.is_alive():
            self.thread.start()
        self.pending.append(errand)
        self.errands.put((errand, today))

    def next_reply(self) -> Results:
        """Waits for it. A fault of ours is raised here, where the front end can recover."""
        reply = self.replies.get()
        self.pending.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def work(self) -> None:
        while True:
            try:
                results = self.attempt(*self.errands.get())
                self.replies.put([*self.warnings(), *results])
            except Exception as error:
                self.replies.put(error)

    def attempt(self, errand: Errand, today: date) -> Results:
        try:
            return self.carry_out(errand, today)
        except WordleError as error:
            return [refusing(error)]

    def carry_out(self, errand: Errand, today: date) -> Results:
        database, dealer = self.database, self.dealer
        match errand:
            case effects.Save(game):
                return self.save(game, today)
            case effects.SaveCost(game_id, cost):
                database.write(partial(queries.save_cost, game_id, cost))
            case effects.SaveSettings(changes):
                database.write(partial(queries.save_settings, changes))
            case effects.Deal(request):
                game = dealer.deal(request, today)
                return [messages.Dealt(game), *rules_notes(request, game)]
            case effects.Resume(game_id):
                return [messages.Dealt(dealer.stored(partial(load_game, game_id)))]
            case effects.ResumeOther(game_id):
                return [messages.Dealt(dealer.stored(partial(latest_begun, game_id)))]
            case effects.Recall(game_id):
                return [messages.Recalled(dealer.stored(partial(load_game, game_id)))]
            case effects.MakeChallenge(request):
                return [messages.ChallengeMade(dealer.challenge(request))]
            case effects.Define(game):
                senses = (definitions(word, game.rules.language) for word in game.answers)
                return [messages.Defined(game.id, sum(senses, ()))]
            case effects.LoadWords(rules):
                return [messages.Listed(built_in(rules.length, rules.language))]
            case Load.UNFINISHED:
                return [Unfinished(database.read(queries.unfinished_games))]
            case Load.SHELF:
                return [load_shelf(database)]
            case Load.RECORDS:
                self.catch_up()
                return [load_records(database)]
            case Retry.WAITING:
                self.catch_up()
        return []

    def save(self, game: Game, today: date) -> Results:
        superseded = self.database.read(partial(is_superseded, game))
        if superseded and not game.over:
            note = _("This game was played on elsewhere. Here is where it stands.")
            stored = self.dealer.stored(partial(load_game, game.id))
            return [messages.Dealt(stored), Tell(note, Tone.WARNING)]
        self.database.write(partial(save_game, game, today))
        if game.over:
            self.ledger_note = None
        self.catch_up()
        note = _("This game was already finished elsewhere, so it is not recorded again.")
        return [Tell(note, Tone.WARNING)] if superseded else []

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
        late = [each for _errand in list(self.pending) for each in self.next_reply()]
        self.database.patience = 20
        if self.behind:
            self.catch_up()
        if error := self.database.flush():
            note = _("The latest moves were not saved: {reason}.")
            self.database.notes.append(note.format(reason=reason(error)))
        return [
            *(t for t in late if isinstance(t, Tell) and t.tone is Tone.WARNING),
            *self.warnings(),
        ]


def rules_notes(request: Request, game: Game) -> list[Tell]:
    """A daily is played once, so one that was begun keeps the rules that it had."""
    note = _("You began this daily with other rules: {rules}")
    rules = mode_phrase(Mode(Kind.CLASSIC, game.rules))
    return [] if game.rules == request.rules else [Tell(note.format(rules=rules))]


def load_shelf(database: Database) -> Shelf:
    return database.read(lambda db: Shelf(queries.unfinished_games(db), queries.dailies(db)))


def load_records(database: Database) -> Records:
    path, past = ledger_path(database), database.read(queries.past_games)
    try:
        ledger = read_ledger(path)
    except OSError as error:
        return Records(None, str(path), f"Cannot read {path}: {reason(error)}.", past)
    return Records(tally(ledger.results), str(path), unreadable_note(ledger.unreadable), past)
