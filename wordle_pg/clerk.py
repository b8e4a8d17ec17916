"""The disk's thread. Errands are done in order, and each is answered with messages."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from importlib import import_module
from itertools import chain
from queue import SimpleQueue
from threading import Thread

from wordle_pg.app import effects, messages
from wordle_pg.app.effects import Errand, Load, Output, Retry, Tell, Tone, refusing
from wordle_pg.app.messages import Message
from wordle_pg.app.records import Unfinished
from wordle_pg.app.settings import settings_from
from wordle_pg.dealer import Dealer, as_of
from wordle_pg.errors import WordleError
from wordle_pg.storage.history import notebook, queries
from wordle_pg.storage.history.connection import Work, reason
from wordle_pg.storage.history.database import Database
from wordle_pg.storage.history.outbox import waiting_rows
from wordle_pg.storage.history.saved_games import Saved, latest_begun, load_game, save_game
from wordle_pg.storage.word_lists import built_in, definitions
from wordle_pg.wording.catalogue import _
from wordle_pg.wording.modes import mode_phrase
from wordle_pg.wording.phrases import long_date
from wordle_pg.wordle_game.daily import FIRST_DAY, ONE_DAY
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.modes import Kind, Mode
from wordle_pg.wordle_game.puzzles import Request

Results = Sequence[Message | Output]
LAST_PATIENCE = 20


class Clerk:
    """Once it has an errand, no other thread uses the database. `pending` is the asker's own."""

    def __init__(self, database: Database, dealer: Dealer) -> None:
        self.database, self.dealer = database, dealer
        self.ledger_note: str | None = None
        # The ids of the game in play, and of those that this launch has finished.
        self.in_play = ""
        self.finished: list[str] = []
        self.moves_wait = False
        # What was loaded while the history could not be read, and is loaded again when it can.
        self.lacks_settings = database.blind
        self.blind_loads: dict[type, effects.Archiving] = {}
        self.pending: list[Errand] = []
        self.errands: SimpleQueue[tuple[Errand, date] | None] = SimpleQueue()
        self.replies: SimpleQueue[Results | Exception] = SimpleQueue()
        self.thread: Thread | None = None

    def start(self, errand: Errand, today: date) -> None:
        self.errands.put((errand, today))
        self.pending.append(errand)
        if self.thread is None:
            self.thread = Thread(target=self.work, name="clerk", daemon=True)
            self.thread.start()

    def next_reply(self) -> Results:
        """Waits for it. A fault of ours is raised here, where the front end can recover."""
        reply = self.replies.get()
        self.pending.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def work(self) -> None:
        while order := self.errands.get():
            self.answer(*order)
        # A last and more patient try at whatever is waiting.
        self.database.trouble = None
        self.database.patience = LAST_PATIENCE if self.moves_wait or self.ledger_note else 0
        self.blind_loads, self.lacks_settings = {}, False
        if self.behind:
            self.answer(Retry.WAITING, date.min)

    def answer(self, errand: Errand, today: date) -> None:
        try:
            results = [*self.attempt(errand, today), *self.overtakings()]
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
                self.save(game, today)
            case effects.SaveReview(game_id, cost, skill, luck):
                self.write(partial(queries.save_review, game_id, cost, skill, luck))
            case effects.SaveSettings(changes):
                self.write(partial(queries.save_settings, changes))
            case effects.Deal(request):
                game = dealer.deal(request, today)
                return [self.dealt(game), *dealing_notes(request, game, today)]
            case effects.Resume(game_id):
                return [self.dealt(as_of(today, dealer.stored(partial(load_game, game_id))))]
            case effects.ResumeOther(game_id):
                return [self.dealt(as_of(today, dealer.stored(partial(latest_begun, game_id))))]
            case effects.Recall(game_id):
                return [messages.Recalled(dealer.stored(partial(load_game, game_id)))]
            case effects.Define(game):
                senses = (definitions(word, game.rules.language) for word in game.answers)
                return [messages.Defined(game.id, sum(senses, ()))]
            case effects.LoadWords(rules):
                return [messages.Listed(built_in(rules.length, rules.language))]
            case effects.ReadNotes(section):
                return [messages.Notes(section, database.read(partial(notebook.entries, section)))]
            case effects.WriteNote(section, key, None):
                self.write(partial(notebook.remove, section, key))
            case effects.WriteNote(section, key, body):
                self.write(partial(notebook.put, section, key, body))
            case effects.Chore():
                return self.do_chore(errand, today)
            case Load.UNFINISHED:
                return [Unfinished(database.read(queries.unfinished_games))]
            case effects.Backups() | effects.Restore():
                from wordle_pg.errands import backups

                self.catch_up()
                return backups.carry_out(errand, database, today)
            case Load.SHELF | effects.LoadMonth() | effects.LoadRecords():
                return self.load(errand, today)
            case Retry.WAITING:
                self.catch_up()
                loads = [self.load(each, today) for each in list(self.blind_loads.values())]
                return [*self.late_settings(), *chain(*loads)]
        return []

    def do_chore(self, chore: effects.Chore, today: date) -> Results:
        module, waiting = import_module(f"wordle_pg.errands.{chore.module}"), self.database.backlog
        before = len(waiting)
        results = list(module.carry_out(chore, self.database, today))
        self.moves_wait = self.moves_wait or len(waiting) > before
        return results

    def load(self, errand: effects.Archiving, today: date) -> Results:
        # The first frame needs none of this.
        from wordle_pg.errands import records

        if isinstance(errand, effects.LoadRecords):
            if self.behind:
                self.catch_up()
            found: Message = records.load_records(self.database, errand, self.finished, today)
        else:
            month = errand.month if isinstance(errand, effects.LoadMonth) else None
            found = records.load_shelf(self.database, today, month)
        self.blind_loads.pop(type(found), None)
        if self.database.blind:
            self.blind_loads[type(found)] = errand
        return [found]

    def dealt(self, game: Game) -> Message:
        self.in_play = game.id
        return messages.Dealt(game)

    def write(self, change: Work, is_move: bool = True) -> None:
        self.database.write(change)
        self.moves_wait = bool(self.database.backlog) and (is_move or self.moves_wait)

    def save(self, game: Game, today: date) -> None:
        if game.puzzle.kind is not Kind.ELSEWHERE:
            self.in_play = game.id
            self.finished += [game.id] if game.over else []
        self.write(partial(save_game, game, today), is_move=game.begun or game.over)
        if game.over:
            self.ledger_note = None
        if not self.database.backlog:
            self.catch_up()

    def overtakings(self) -> Results:
        """A save may be refused long after its move, when the history has been out of reach."""
        outcomes, self.database.outcomes = self.database.outcomes, []
        overtaken = [o.game for o in outcomes if isinstance(o, Saved) and o.overtaken]
        # A game from elsewhere is saved each time that it is reviewed.
        refused = [game for game in overtaken if game.puzzle.kind is not Kind.ELSEWHERE]
        for game in refused:
            if game.over and game.id in self.finished:
                self.finished.remove(game.id)
        latest = {game.id: game for game in refused if game.begun or game.over}
        return [result for game in latest.values() for result in self.caught_up(game)]

    def caught_up(self, game: Game) -> Results:
        if (stored := self.database.read(partial(load_game, game.id))) is None:
            return []
        if stored.over and game.over:
            note = _("This game was already finished elsewhere, so it is not recorded again.")
        else:
            note = _("This game was played on elsewhere. Here is where it stands.")
        moved = [messages.Dealt(stored)] if game.id == self.in_play else []
        return [*moved, Tell(note, Tone.WARNING)]

    def catch_up(self) -> None:
        """Write what is waiting. The same trouble is mentioned once for each game."""
        if not self.database.flush():
            self.moves_wait = False
        note = self.deliver() if self.database.read(waiting_rows) else None
        if note and note != self.ledger_note:
            self.database.notes.append(note)
        self.ledger_note = note

    def deliver(self) -> str | None:
        # Most launches have no result waiting, and need not load what reads results.txt.
        from wordle_pg.storage.history.delivery import deliver_results

        return deliver_results(self.database)

    def late_settings(self) -> Results:
        """For a launch that found the history locked."""
        if not self.lacks_settings:
            return []
        settings = settings_from(self.database.read(queries.stored_settings))
        self.lacks_settings = self.database.blind
        return [] if self.lacks_settings else [settings]

    @property
    def behind(self) -> bool:
        unread = self.lacks_settings or self.blind_loads
        return bool(self.database.backlog or self.ledger_note or unread)

    def warnings(self) -> list[Tell]:
        notes, self.database.notes = self.database.notes, []
        return [Tell(note, Tone.WARNING) for note in notes]

    def close(self) -> list[Tell]:
        """Finish every errand. Returns the warnings that the player has not yet seen."""
        if (thread := self.thread) is None:
            return []
        self.thread = None
        self.errands.put(None)
        thread.join()
        self.pending.clear()
        replies = [self.replies.get() for _reply in range(self.replies.qsize())]
        return [warning for reply in replies for warning in warnings_in(reply)]

    @property
    def unsaved(self) -> str | None:
        """What to tell a player who is leaving."""
        if not (self.moves_wait or any(isinstance(each, effects.Save) for each in self.pending)):
            return None
        cause = reason(self.database.trouble) if self.database.trouble else _("interrupted")
        return _("The latest moves were not saved: {reason}.").format(reason=cause)


def warnings_in(reply: Results | Exception) -> list[Tell]:
    if isinstance(reply, Exception):
        raise reply
    return [each for each in reply if isinstance(each, Tell) and each.tone is Tone.WARNING]


def dealing_notes(request: Request, game: Game, today: date) -> list[Tell]:
    """A daily keeps the rules that it was begun with; and practice says whose word it spoils."""
    if game.puzzle.day and game.rules != request.rules:
        rules = mode_phrase(Mode(Kind.CLASSIC, game.rules))
        return [Tell(_("You began this daily with other rules: {rules}").format(rules=rules))]
    day = request.day if request.number is None else FIRST_DAY + request.number * ONE_DAY
    if game.puzzle.kind is Kind.PRACTICE and day and day >= today:
        note = _("This is the daily puzzle of {date}, played as practice.")
        return [Tell(note.format(date=long_date(day)))]
    return []
