"""A drill as lines of text."""

from rich.text import Text

from wordle_pg.app.screens import Screen
from wordle_pg.app.screens.drills import DrillScreen, Exercise
from wordle_pg.terminal.review import group_bar
from wordle_pg.terminal.tiles import Lines, Styles, coloured_row, plain_row
from wordle_pg.wording import _, drills
from wordle_pg.wordle_game.review import Judgement


def drill_lines(before: Screen | None, screen: DrillScreen, styles: Styles | None) -> Lines:
    if screen.exercise is None:
        return [drills.closing(screen.right, screen.done)]
    is_new = before is None or before.board_view.id != screen.board_view.id
    question = question_lines(screen, screen.exercise, styles) if is_new or styles else []
    return [*question, *verdict_lines(screen)]


def question_lines(screen: DrillScreen, exercise: Exercise, styles: Styles | None) -> Lines:
    title = Text(" · ".join([_("Drills"), drills.situation(exercise.game)]), style="bold")
    rows = exercise.drill.rows
    grid = [coloured_row(r, styles) if styles else Text(" ".join(plain_row(r))) for r in rows]
    return [title, *grid, drills.question(exercise.drill, screen.spot)]


def verdict_lines(screen: DrillScreen) -> Lines:
    if screen.verdict is None or screen.aside is None:
        return []
    said = (screen.guess, screen.verdict, screen.revealed)
    bars = group_bars(screen, screen.verdict) if len(screen.spot.words) > 1 else []
    return [Text(drills.headline(*said), "bold"), drills.feedback(screen.spot, *said), *bars]


def group_bars(screen: DrillScreen, verdict: Judgement) -> list[str]:
    shown = [screen.guess, verdict.best_guess] if screen.is_settled else [screen.guess]
    return [group_bar(word, screen.spot.words) for word in dict.fromkeys(shown)]


def drill_prompt(screen: DrillScreen) -> str:
    if screen.exercise is None:
        return _("Enter to go back to the game:")
    if screen.is_settled:
        return _("Enter for the next one, or /back:")
    return _("Your guess, or /hint, /back:")
