"""A review as lines of text."""

from rich.text import Text

from wordle_pg.lessons.debrief import Debrief, Graded
from wordle_pg.lessons.spots import groups_of
from wordle_pg.terminal.tiles import Lines, Styles, coloured_row
from wordle_pg.wording import _, figures
from wordle_pg.wording import review as words_for
from wordle_pg.wording.phrases import labelled
from wordle_pg.wording.review import shows_groups
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.marks import symbols
from wordle_pg.wordle_game.review import Review, Turn
from wordle_pg.wordle_game.words import Words

BLOCKS_A_GUESS = 6
BAR = 40


def review_lines(debrief: Debrief, styles: Styles | None) -> Lines:
    """No styles means `+~-` for marks."""
    turns = [line for each in debrief.turns for line in guess_lines(debrief, each, styles)]
    return [*lesson_lines(debrief), "", *turns, "", *detail_lines(debrief)]


def lesson_lines(debrief: Debrief) -> Lines:
    game = debrief.game
    reason = words_for.reason_of(game, debrief.lesson) if debrief.lesson.mistake else None
    notes = (reason, words_for.list_note(debrief), words_for.figures_line(debrief))
    return [Text(words_for.lesson(debrief), style="bold"), *filter(None, notes)]


def guess_lines(debrief: Debrief, each: Graded, styles: Styles | None) -> Lines:
    verdict = f"  {words_for.badge_name(each)} · {words_for.narrowing(each)}"
    told_above = each is debrief.lesson and each.mistake
    reason = None if told_above else words_for.turn_reason(debrief.game, each)
    notes = [reason, *group_bars(each), words_for.everyday_note(each.turn)]
    return [guess_text(each.turn, styles) + verdict, *[f"    {note}" for note in notes if note]]


def guess_text(turn: Turn, styles: Styles | None) -> Text:
    if len(turn.boards) > 1:
        return Text(capitals(turn.row.guess))
    plain = Text(f"{capitals(turn.row.guess)} {symbols(turn.row.marks)}")
    return coloured_row(turn.row, styles) if styles else plain


def group_bars(each: Graded) -> list[str]:
    words = each.turn.words_before
    guesses = (each.guess, each.turn.best_guess) if each.mistake and shows_groups(each) else ()
    return [group_bar(guess, words) for guess in guesses]


def group_bar(guess: str, words: Words) -> str:
    """A block for each word, or for its share of many."""
    groups, scale = groups_of(guess, words), min(1, BAR / len(words))
    bar = " ".join("█" * max(1, round(len(group.words) * scale)) for group in groups)
    shown = bar if len(bar) <= BAR else f"{bar[: BAR - 1]}…"
    return f"{capitals(guess)} {shown}  {words_for.groups_caption(groups)}"


def detail_lines(debrief: Debrief) -> Lines:
    game, review = debrief.game, debrief.review
    turns = [figures.turn_figures(game, each) for each in debrief.turns]
    lines = [*picture(game, review), figures.explanation(game.rules), *turns, bot_line(review)]
    return [Text(_("Details"), style="bold"), *[Text(f"  {line}", style="dim") for line in lines]]


def picture(game: Game, review: Review) -> list[str]:
    return [f"{bar.name:<12}{bar.label:>5}  {blocks(bar)}" for bar in figures.steps(game, review)]


def bot_line(review: Review) -> str:
    return labelled(figures.bot_heading(), capitals(" ".join(row.guess for row in review.bot_rows)))


def blocks(bar: figures.Bar) -> str:
    """Each bar begins where the one above it ends, so the sum can be seen."""
    start, end = sorted(round(figure * BLOCKS_A_GUESS) for figure in (bar.start, bar.end))
    return (" " * start + "█" * (end - start))[:56].rstrip()
