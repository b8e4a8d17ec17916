"""A review in a player's words: the lesson, then each turn."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from wordle_pg.lessons.habits import HANDFUL, Fault, Habit, Mistake, splits_worse
from wordle_pg.lessons.lesson import Debrief, Graded, was_a_choice
from wordle_pg.lessons.spots import (
    Spot,
    fair_words,
    fits_clues,
    groups_of,
    largest_group,
    tested_by,
)
from wordle_pg.wording import _, ngettext
from wordle_pg.wording.hints import spelt, tests_list
from wordle_pg.wording.phrases import (
    decimal,
    number,
    ordinal,
    sample,
    together,
    word_count,
    words_left_count,
)
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Status
from wordle_pg.wordle_game.marks import Row, is_win
from wordle_pg.wordle_game.review import REGRET_LIMITS, Grade, Judgement, grade
from wordle_pg.wordle_game.rules import Kind
from wordle_pg.wordle_game.words import WordList

MOST_WORDS = 45
MOST_GROUPS = 3
VOWELS = frozenset("aeiou")


class Lesson(NamedTuple):
    """What happened, how to see that, what would have been better, and a rule for tomorrow.

    The headline stands alone at the end of a game. It and the rule give no word away.
    """

    headline: str
    evidence: str = ""
    advice: str = ""
    rule: str = ""

    @property
    def body(self) -> str:
        return " ".join(filter(None, self[1:]))

    @property
    def text(self) -> str:
        return " ".join(filter(None, self))

    @property
    def fitted(self) -> "Lesson":
        """If a language needs more words than a lesson may have, the advice gives way."""
        return self if len(self.text.split()) <= MOST_WORDS else self._replace(advice="")


def lesson(debrief: Debrief) -> Lesson:
    return turn_lesson(debrief.lesson) if debrief.habit else praise(debrief)


def turn_lesson(each: Graded) -> Lesson:
    """A guess is judged by what could be known, so one that came off needs a word on its luck."""
    spot, guess, fault = each.spot, each.guess, each.fault
    form = fault_form(spot, guess, fault, each.turn)
    won = is_win(each.turn.row.marks) and len(spot.pools) == 1
    if won and each.habit is Habit.TRAPS:
        form = form._replace(headline=_("{guess} won, but {pattern} is a trap."))
    elif won:
        form = lucky_form(spot, fault)
    elif each.paid_off and fault.mistake is not Mistake.WIDE:
        form = form._replace(evidence=_("It worked out this time, with some luck."))
    return filled(form, spot, guess, fault)


def fault_lesson(spot: Spot, guess: str, fault: Fault, verdict: Judgement) -> Lesson:
    return filled(fault_form(spot, guess, fault, verdict), spot, guess, fault)


def fault_form(spot: Spot, guess: str, fault: Fault, verdict: Judgement) -> Lesson:
    match fault.mistake.habit:
        case Habit.CLUES:
            return clue_form(spot, fault)
        case Habit.TRAPS:
            return trap_form(spot, fault)
        case Habit.TESTING:
            return testing_form(spot, fault)
        case Habit.OPENER:
            return opener_form(guess, fault, verdict)
    return letters_form(spot, guess, fault)


def filled(form: Lesson, spot: Spot, guess: str, fault: Fault) -> Lesson:
    source, rows, clue = spot.source, spot.clues[0], fault.clue
    facts = {
        "guess": spelt(guess, source),
        "better": spelt(fault.better, source),
        "row": spelt(rows[fault.row].guess, source) if rows else "",
        "letters": together(fault.letters or guess),
        "likelier": together(fault.likelier or guess),
        "pattern": capitals(fault.letters),
        "nth": ordinal(clue.place) if clue and clue.place is not None else "",
        "words": named(fault.words or (guess,), source),
        "others": named(
            [each for each in spot.words if each not in fault.words] or [guess], source
        ),
        "left": named(spot.words, source),
        "total": word_count(len(spot.words)),
    }
    return Lesson(*(sentence.format(**facts) for sentence in form)).fitted


def named(words: Sequence[str], source: WordList, most: int = HANDFUL) -> str:
    shown = [spelt(word, source) for word in nsmallest(most, words)]
    return together(shown) if len(words) <= most else sample([*shown, *words[most:]], most - 3)


def clue_form(spot: Spot, fault: Fault) -> Lesson:
    clue, each_row = fault.clue, _("Before you go for the win, check your word against each row.")
    if clue is None:
        rule = _("A word gives the same colours every time, so look up the board before you type.")
        return Lesson(_("You had already played {guess}."), rule=rule)
    if clue.copies > 1 and clue.wanted:
        evidence = _("{row} had coloured more copies of {letters} than {guess} has.")
        return Lesson(_("You dropped a repeated {letters}."), evidence, rule=each_row)
    if clue.copies > 1:
        evidence = _("{row} had turned the extra {letters} grey, and {guess} has it again.")
        return Lesson(_("{guess} has one {letters} too many."), evidence, rule=each_row)
    if fault.mistake is Mistake.DROPPED:
        return Lesson(
            _("You dropped the {letters}."),
            _("{row} had shown that {letters} is in the word, and {guess} has none."),
            rule=_("Before you go for the win, check that every yellow is in your word."),
        )
    if fault.mistake is Mistake.LOST_GREEN:
        return Lesson(
            _("You lost the green {letters}."),
            _("{row} had shown that the {nth} letter is {letters}, and in {guess} it is not."),
            rule=_("When you go for the win, put the greens in first and build around them."),
        )
    if fault.mistake is Mistake.RULED_OUT:
        return Lesson(
            _("{letters} was already ruled out."),
            _("{row} had turned it grey, so {guess} could not be right."),
            rule=_("Before you go for the win, check your word against the grey keys."),
        )
    place, marks = clue.place or 0, spot.clues[0][fault.row].marks
    yellow = _("Before you go for the win, move each yellow to a place where it has not been.")
    headlines = {
        0: _("{row} had ruled out {letters} at the start."),
        len(marks) - 1: _("{row} had ruled out {letters} at the end."),
    }
    return Lesson(
        headlines.get(place, _("{row} had ruled out {letters} as the {nth} letter.")),
        _("{guess} put it there again."),
        rule=yellow if marks[place] else each_row,
    )


def trap_form(spot: Spot, fault: Fault) -> Lesson:
    if fault.mistake is Mistake.HARD_TRAP:
        return Lesson(
            _("{guess} risked locking you into {pattern}."),
            _("That leaves {words}."),
            advice_form(spot, fault.better),
            hard_mode_rule(),
        )
    is_few, others = len(spot.words) <= HANDFUL, len(spot.words) - len(fault.words)
    if others and is_few:
        evidence = ngettext(
            "{words} all fit, as does {others}.", "{words} all fit, as do {others}.", others
        )
    else:
        evidence = _("{words} were among the {total} left.") if others else _("{left} all fit.")
    return Lesson(
        _("{pattern} is a trap."),
        evidence,
        advice_form(spot, fault.better, counted=is_few),
        _("When words look this alike, spend one guess on the letters that differ."),
    )


def hard_mode_rule() -> str:
    return _("In hard mode, test the letters that differ before the rest turn green.")


def advice_form(spot: Spot, better: str, counted: bool = False) -> str:
    """What it leaves is `counted` only where the lesson shows all the words."""
    tested, most = tested_by(better, spot.pools), len(largest_group(better, spot.pools))
    if not any(tested):
        return _("{better} would have shown where the letters go.")
    if not counted:
        text = _("{better} would have tested {tested}.")
    elif most == 1:
        text = _("{better} tests {tested}, and would have settled it.")
    else:
        text = _("{better} tests {tested}, and would have left {count} at most.")
    return text.format(better="{better}", tested=tests_list(tested), count=most)


def testing_form(spot: Spot, fault: Fault) -> Lesson:
    headline = _("It was time to go for the win.")
    match fault.mistake:
        case Mistake.UNLISTED if spot.source.name:
            rule = _("Near the end, think of the words that you know to be on the list.")
            return Lesson(_("{guess} fit every clue, but is not on this list."), rule=rule)
        case Mistake.UNLISTED:
            return Lesson(
                _("{guess} fit every clue, so it was a fair try."),
                _("But the answers here are common words in their base form, such as {better}."),
                rule=_("To win, choose a plain word over a plural, a verb form or a rare one."),
            )
        case Mistake.ONLY_WORD if len(spot.pools) > 1:
            return Lesson(
                _("One board was ready to be solved."),
                _("It was down to {better} when you played {guess}."),
                rule=_("Play a word that you are sure of first: its clues come free."),
            )
        case Mistake.LAST_TRY:
            evidence = _("{guess} did not fit the clues, and it was your last try.")
            rule = _("On the last row, play only a word that fits every clue.")
            return Lesson(headline, evidence, _("{better} had a chance."), rule)
        case Mistake.ONLY_WORD:
            evidence = _("Only {left} was left, so {guess} had nothing to find out.")
            rule = _("Before you test more letters, try to build a word from those that you have.")
            return Lesson(headline, evidence, rule=rule)
        case Mistake.TWO_WORDS:
            evidence = _("Only {left} were left, so {guess} could not win.")
            rule = _("With two words left, play one: if it is wrong, you know the other.")
            return Lesson(headline, evidence, rule=rule)
    return Lesson(
        headline,
        _("Only {left} were left, so {guess} could not win."),
        _("{better} was as safe a test."),
        _("With so few words left, test with one that could be right."),
    )


def letters_form(spot: Spot, guess: str, fault: Fault) -> Lesson:
    advice = advice_form(spot, fault.better)
    match fault.mistake:
        case Mistake.DOUBLE:
            rule = _("While many words fit, save double letters for later.")
            return Lesson(_("{guess} spent more than one tile on {letters}."), "", advice, rule)
        case Mistake.FEW_NEW:
            return few_new_form(spot, guess, advice)
        case Mistake.RARE_LETTERS:
            return Lesson(
                ngettext(
                    "The {letters} in {guess} was a long shot.",
                    "The {letters} in {guess} were long shots.",
                    len(fault.letters),
                ),
                ngettext(
                    "You had not tried {likelier} yet, which is more common.",
                    "You had not tried {likelier} yet, which are more common.",
                    len(fault.likelier),
                ),
                advice,
                _("Use up the common letters before the rarer ones."),
            )
    rule = _("Think of a few words that fit, then test the letters in which they differ.")
    is_worse, evidence = splits_worse(spot, guess, fault.better), ""
    if len(spot.words) <= HANDFUL and len(spot.pools) == 1:
        evidence, advice = _("{left} all fit."), advice_form(spot, fault.better, counted=is_worse)
    elif is_worse:
        evidence = _("It could not tell {words} apart.")
    return Lesson(_("{guess} left too much to chance."), evidence, advice, rule)


def few_new_form(spot: Spot, guess: str, advice: str) -> Lesson:
    count = len(set(guess) - spot.tried)
    some = ngettext(
        "{guess} tried only {count} new letter.", "{guess} tried only {count} new letters.", count
    )
    is_free = spot.difficulty is Difficulty.NORMAL and fits_clues(guess, spot.clues[0])
    return Lesson(
        some.format(guess="{guess}", count=count) if count else _("{guess} tried no new letter."),
        _("You had played {letters} before, and {total} still fit."),
        advice,
        _("While many words fit, you can leave out what you know and try new letters.")
        if is_free
        else _("While many words fit, fill every free tile with a new letter."),
    )


def lucky_form(spot: Spot, fault: Fault) -> Lesson:
    return Lesson(
        _("{guess} was a lucky hit!"),
        _("It was one of {total} that fit."),
        advice_form(spot, fault.better),
        _("On most days it pays to narrow them down before you go for the win."),
    )


def opener_form(guess: str, fault: Fault, verdict: Judgement) -> Lesson:
    games = round(1 / verdict.regret) if verdict.regret else 0
    price = ngettext(
        "Opening with {guess} costs you about a guess a game.",
        "Opening with {guess} costs you a guess every {count} games.",
        games,
    )
    if len(VOWELS & set(guess)) >= 4 > len(VOWELS & set(fault.better)):
        evidence = _("A common consonant tells you more than a fourth vowel.")
    elif fault.likelier:
        evidence = _("More words have {likelier} than {letters}.")
    else:
        evidence = _("It spends more than one tile on {letters}.") if fault.letters else ""
    headline = (
        price.format(guess="{guess}", count=games) if games else _("{guess} is a weak start.")
    )
    return Lesson(
        headline, evidence, rule=_("Start with common letters, all different: try {better}.")
    )


def praise(debrief: Debrief) -> Lesson:
    game, best = debrief.game, debrief.lesson
    spot, guess = best.spot, best.guess
    if game.gave_up:
        rule = _("When you are stuck, a hint or a word of untried letters will get you going.")
        return Lesson(_("You stopped with tries to spare."), rule=rule)
    if game.status is Status.LOST:
        rule = "" if spot.difficulty is Difficulty.NORMAL else hard_mode_rule()
        return Lesson(
            _("This one was just hard."), _("After your opener, you played well."), rule=rule
        )
    if len(game.guesses) == 1:
        return Lesson(_("First try! There is nothing to teach after that."))
    if not was_a_choice(best):
        return Lesson(_("The hints saw you through."), rule=_("Next time, try a turn without one."))
    if best.is_mistake or (best.grade is Grade.GOOD and not best.number):
        return Lesson(_("After your opener, there was nothing to fix."))
    if best.grade is Grade.GOOD and best.number:
        tip = turn_lesson(best)
        small = Lesson(_("No real mistake, just a tip."), tip.headline, tip.advice, tip.rule)
        return tip if is_win(best.turn.row.marks) else small.fitted
    return filled(praise_form(best), spot, guess, best.fault)


def praise_form(best: Graded) -> Lesson:
    spot, tested = best.spot, tested_by(best.guess, best.spot.pools)
    after = number(len(best.turn.words_after))
    if len(spot.words) <= 2 and len(spot.pools) == 1 and best.guess in spot.words:
        rule = _("With two words left, keep playing one of them.")
        return Lesson(
            _("You went for it at the right time."), _("Only {left} were left."), rule=rule
        )
    if is_win(best.turn.row.marks) and len(spot.pools) == 1:
        rule = _("Keep choosing words that can win, and that tell you a lot if they miss.")
        return Lesson(
            _("{guess} was well chosen."), _("It was one of {total} that fit."), rule=rule
        )
    if len(spot.pools) > 1 or not any(tested):
        return Lesson(_("{guess} was well chosen."), _("Play the same way tomorrow."))
    text = _("It tested {tested}, and cut {total} to {after}.")
    evidence = text.format(tested=tests_list(tested), total="{total}", after=after)
    if not fits_clues(best.guess, spot.clues[0]):
        rule = _("Keep doing that: a word that cannot win may be the quickest way there.")
        return Lesson(_("{guess} was a smart test."), evidence, rule=rule)
    rule = _("Keep using your clues, and filling the other tiles with likely letters.")
    opening = _("Keep it as your opener.")
    return Lesson(_("{guess} was well chosen."), evidence, rule=rule if best.number else opening)


def reason_of(each: Graded) -> str | None:
    """For a turn that needs one."""
    if each.is_mistake:
        return turn_lesson(each).text
    is_slow = each.turn.cost >= REGRET_LIMITS[Grade.GOOD]
    text = _("{word} was a little slow, but it was a safe guess.")
    return text.format(word=spelt(each.guess, each.spot.source)) if is_slow else None


def short_reason(each: Graded) -> str | None:
    """Beside its turn, a mistake that is not the lesson needs no rule."""
    return turn_lesson(each)._replace(rule="").text if each.is_mistake else None


def comparison(each: Graded) -> str:
    """For a turn that needs no reason."""
    turn = each.turn
    if grade(turn) is not Grade.BEST:
        text = _("{word} was a little better.")
    elif turn.opener:
        text = _("It is one of the best openers.")
    else:
        text = _("No guess was better.") if turn.proven else _("I found no better guess.")
    return text.format(word=spelt(turn.best_guess, each.spot.source))


def grade_name(shown: Grade) -> str:
    """A player sees three."""
    if shown in (Grade.BEST, Grade.GREAT):
        return _("Great")
    return _("Okay") if shown is Grade.GOOD else _("Costly")


def badge_name(each: Graded) -> str:
    return _("Hinted") if each.turn.hinted else grade_name(each.grade)


def group_lines(guess: str, each: Graded, answers: Sequence[str]) -> list[tuple[Row, str]]:
    """The colours that a guess could get, and the words for each: the largest and the answer's."""
    groups, source = groups_of(guess, each.spot.words), each.spot.source
    # An evil answer would have dodged another guess differently.
    told = set() if each.spot.evil else set(answers)
    lines = []
    for place, (marks, words) in enumerate(groups):
        text = named(words, source) if len(words) <= HANDFUL else word_count(len(words))
        if told.intersection(words):
            lines.append((Row(guess, marks), _("{words} (the answer is here)").format(words=text)))
        elif place < MOST_GROUPS or len(groups) <= HANDFUL:
            lines.append((Row(guess, marks), text))
    return lines


def groups_caption(guess: str, each: Graded) -> str:
    count = len(groups_of(guess, each.spot.words))
    return ngettext(
        "{word} keeps the words in {count} group.",
        "{word} sorts the words into {count} groups.",
        count,
    ).format(word=spelt(guess, each.spot.source), count=count)


def compared_guesses(each: Graded) -> list[str]:
    """Those whose groups are worth a look: the one played, and a better one."""
    if len(each.spot.words) < 3 or len(each.spot.pools) > 1:
        return []
    is_better = (
        each.is_mistake and each.habit is not Habit.CLUES and each.fault.better != each.guess
    )
    return [each.guess, each.fault.better] if is_better else [each.guess]


def narrowing(each: Graded) -> str:
    """A few words are named, and more are counted."""
    turn = each.turn
    if len(turn.boards) > 1:
        left = sum(len(board.words_after) for board in turn.boards if not is_win(board.marks))
        return words_left_count(left)
    if is_win(turn.row.marks):
        return _("Solved")
    if len(turn.words_after) > 3:
        return words_left_count(len(turn.words_after))
    return _("Left: {words}").format(words=named(turn.words_after, each.spot.source))


def list_note(debrief: Debrief) -> str | None:
    """Says which words are meant, when they are not simply our answers."""
    puzzle = debrief.game.puzzle
    if puzzle.kind is not Kind.ELSEWHERE and fair_words(puzzle) == puzzle.words:
        return None
    text = _("I can't know this puzzle's list, so I count our {count} likeliest words.")
    return text.format(count=number(len(debrief.turns[0].spot.words)))


def figures(debrief: Debrief) -> dict[str, str]:
    found = {_("Skill"): debrief.skill, _("Luck"): debrief.luck}
    return {name: str(figure) for name, figure in found.items() if figure is not None}


def figures_line(debrief: Debrief) -> str:
    return " · ".join(f"{name} {figure}" for name, figure in figures(debrief).items())


def small_print(debrief: Debrief) -> str:
    return " ".join(filter(None, (par_line(debrief), list_note(debrief))))


def par_line(debrief: Debrief) -> str:
    review, rules = debrief.review, debrief.game.rules
    if rules.evil:
        return _("The shortest win that I found takes {par} guesses.").format(par=round(review.par))
    if all(turn.proven for turn in review.turns):
        text = _("Perfect play takes {par} guesses on average, and your choices added {cost}.")
    else:
        text = _("The bot takes about {par} guesses on average, and your choices added {cost}.")
    return text.format(par=decimal(review.par), cost=decimal(review.cost))
