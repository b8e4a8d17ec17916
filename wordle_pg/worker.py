"""The solver's thread. Its answers come back as messages, tagged with their position."""

from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Thread

from wordle_pg.app.effects import Solve
from wordle_pg.app.messages import Solved
from wordle_pg.app.state import Position, position
from wordle_pg.errors import WordleError
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.review import Advice, Review


class Worker:
    """Work on any position but the `wanted` one stops as soon as the solver notices."""

    def __init__(self) -> None:
        self.wanted: Position | None = None
        self.jobs: SimpleQueue[tuple[Solve, Game]] = SimpleQueue()
        self.answers: SimpleQueue[Solved] = SimpleQueue()
        # A daemon, so that closing the window never waits for a search.
        self.thread = Thread(target=self.work, name="solver", daemon=True)

    def start(self, job: Solve, game: Game) -> None:
        if not self.thread.is_alive():
            self.thread.start()
        self.jobs.put((job, game))

    def ready(self, wait: float = 0) -> list[Solved]:
        """The next answer, if one comes within `wait` seconds."""
        try:
            return [self.answers.get(timeout=wait)]
        except Empty:
            return []

    def work(self) -> None:
        while True:
            job, game = self.jobs.get()
            try:
                for result in self.results(job, game):
                    self.answers.put(Solved(position(game), result))
            except Exception as error:
                self.answers.put(Solved(position(game), explanation(error)))

    def results(self, job: Solve, game: Game) -> Iterator[Advice | Review]:
        # NumPy is loaded here, so a game without hints never pays for it.
        from wordle_pg import coach

        abandoned = False

        def cancelled() -> bool:
            """Once true it stays true, even if the player comes back and asks anew."""
            nonlocal abandoned
            abandoned = abandoned or self.wanted != position(game)
            return abandoned

        if cancelled():
            return
        if job is Solve.REVIEW:
            yield from (step for step in coach.review(game, cancelled=cancelled) if not abandoned)
        else:
            advice = coach.advise(game.puzzle.words, game.rules, game.clues, cancelled=cancelled)
            yield from () if abandoned else (advice,)


def explanation(error: Exception) -> str:
    from wordle_pg.storage.crash_log import log_error

    return str(error) if isinstance(error, WordleError) else log_error(error)
