"""A review in a player's words: the lesson and the turns first, and the figures on request."""

from collections.abc import Sequence

from wordle_pg.lessons.debrief import Debrief, Graded, was_a_choice
from wordle_pg.lessons.faults import Mistake
from wordle_pg.lessons.spots import Group, fair_words, groups_of
from wordle_pg.wording import _, ngettext
from wordle_pg.wording.phrases import board_name, labelled, number, word_count, words_left_count
from wordle_pg.wording.reasons import reason_text
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.game import Game, Status
from wordle_pg.wordle_game.marks import is_win
from wordle_pg.wordle_game.review import Grade, Judgement, Turn, grade
from wordle_pg.wordle_game.rules import Kind

# A clue that saves or costs less than this many guesses is nothing to remark on.
ORDINARY_LUCK = 0.25
GREAT_LUCK = 0.6


def is_strangers(game: Game) -> bool:
    return game.puzzle.kind is Kind.ELSEWHERE


def lesson(debrief: Debrief) -> str:
    game = debrief.game
    best = debrief.lesson
    before, after = len(best.turn.words_before), len(best.turn.words_after)
    return lesson_form(game, best).format(
        word=capitals(best.guess), before=word_count(before), after=number(after)
    )


def lesson_form(game: Game, best: Graded) -> str:
    if best.mistake:
        return warning_form(game, best.turn)
    if game.gave_up:
        return _("You were doing fine when you stopped.")
    if game.status is Status.LOST:
        return _("You made no real mistake. This one was just hard.")
    if len(game.guesses) == 1:
        return _("First try! There is nothing to teach after that.")
    if not was_a_choice(best):
        return _("The hints saw you through. Next time, try a turn without one.")
    if is_win(best.turn.row.marks) or game.rules.boards > 1:
        return _("Nothing to fix here, and {word} was well chosen.")
    return _("Nothing to fix here. {word} was well chosen: it cut {before} to {after}.")


def warning_form(game: Game, turn: Turn) -> str:
    if is_win(turn.row.marks):
        return _("{word} was right, but it was a lucky shot.")
    if not turn.risk:
        return _("{word} is the guess to learn from.")
    if turn.safest_win_chance != 1:
        return _("{word} made it harder to win.")
    if game.status is Status.LOST and not game.gave_up:
        return _("{word} is where the game slipped away.")
    return _("{word} put a sure win at risk.")


def reason_of(game: Game, each: Graded) -> str | None:
    return each.reason and reason_text(each.reason, each.turn, is_strangers(game))


def turn_reason(game: Game, each: Graded) -> str | None:
    """Beside its turn, a winning guess needs a word on why it is faulted."""
    reason = reason_of(game, each)
    won = each.mistake and is_win(each.turn.row.marks) and game.rules.boards == 1
    return " ".join([_("It won, but with luck."), reason]) if reason and won else reason


def shows_groups(each: Graded) -> bool:
    """With several boards they are those of one, which says nothing of a word known on another."""
    return len(each.turn.words_before) > 1 and each.mistake is not Mistake.ONLY_WORD


def groups_legend(each: Graded) -> str:
    text = _("Each block is a group of words that would get the same colours.")
    boards = [on.board + 1 for on in each.turn.boards if on.words_before == each.turn.words_before]
    return labelled(board_name(boards[0]), text) if boards else text


def list_note(debrief: Debrief) -> str | None:
    """Says which words are meant, when they are not simply our answers."""
    game = debrief.game
    if not is_strangers(game) and fair_words(game.puzzle) == game.puzzle.words:
        return None
    text = _("I can't know this puzzle's list, so I count our {count} likeliest words.")
    return text.format(count=number(len(debrief.turns[0].spot.words)))


def figures(debrief: Debrief) -> dict[str, str]:
    named = {_("Skill"): debrief.skill, _("Luck"): debrief.luck}
    return {name: str(figure) for name, figure in named.items() if figure is not None}


def figures_line(debrief: Debrief) -> str:
    return " · ".join(f"{name} {figure}" for name, figure in figures(debrief).items())


def grade_name(verdict: Judgement) -> str:
    if verdict.risk:
        return _("Risky")
    names = (_("Best"), _("Great"), _("Good"), _("Fair"), _("Costly"))
    return dict(zip(Grade, names))[grade(verdict)]


def badge_name(each: Graded) -> str:
    return _("Hinted") if each.hinted else grade_name(each.turn)


def narrowing(each: Graded) -> str:
    turn = each.turn
    if len(turn.boards) > 1:
        left = sum(len(board.words_after) for board in turn.boards if not is_win(board.marks))
        return words_left_count(left)
    return _("Solved") if is_win(turn.row.marks) else words_left_count(len(turn.words_after))


def comparison(each: Graded) -> str:
    """For a turn that needs no reason."""
    turn = each.turn
    if grade(turn) is not Grade.BEST:
        text = _("{word} was a little better.")
    elif turn.opener:
        text = _("As good an opener as any.")
    else:
        text = _("No guess was better.") if turn.proven else _("I found no better guess.")
    return text.format(word=capitals(turn.best_guess))


def luck_note(each: Graded) -> str:
    luck = each.turn.luck
    if len(groups_of(each.guess, each.spot.words)) == 1:
        return _("No luck involved")
    if abs(luck) < ORDINARY_LUCK:
        return _("Ordinary luck")
    if luck > 0:
        return _("Very lucky") if luck > GREAT_LUCK else _("Lucky")
    return _("Very unlucky") if luck < -GREAT_LUCK else _("Unlucky")


def everyday_note(turn: Turn) -> str | None:
    text = _("{best} is a rare word. The best everyday one was {word}.")
    is_news = turn.everyday_best and grade(turn) is not Grade.BEST
    return (
        text.format(best=capitals(turn.best_guess), word=capitals(turn.everyday_best or ""))
        if is_news
        else None
    )


def groups_caption(groups: Sequence[Group]) -> str:
    text = ngettext("{count} group", "{count} groups", len(groups)).format(count=len(groups))
    largest = max(len(group.words) for group in groups)
    return _("{groups}, at worst {words}").format(groups=text, words=word_count(largest))


def segment_label(groups: Sequence[Group]) -> str:
    return number(len(groups[0].words)) if len(groups) == 1 else segment_name(groups)


def segment_name(groups: Sequence[Group]) -> str:
    if len(groups) == 1:
        return word_count(len(groups[0].words))
    text = ngettext("{count} small group", "{count} small groups", len(groups))
    return text.format(count=len(groups))
