"""Your own words in the terminal: the saved lists, and how a new one was read."""

from wordle_pg.app.effects import Tell
from wordle_pg.app.screens import Screen
from wordle_pg.app.screens.own_words import OwnWordsScreen, WordsRead, chosen_title
from wordle_pg.terminal import printable
from wordle_pg.terminal.tiles import Lines
from wordle_pg.terminal.turns import Exchange
from wordle_pg.wording import _
from wordle_pg.wording.own_words import choice_notes, progress_line, skip_line
from wordle_pg.wording.phrases import sample, word_count
from wordle_pg.wordle_game.alphabet import capitals
from wordle_pg.wordle_game.readings import Reading

MOST_WORDS = 100
MOST_MEANINGS = 3


def own_words_turn(turn: Exchange) -> Lines:
    assert isinstance(turn.state.screen, OwnWordsScreen)
    notes = [printable(output.text) for output in turn.outputs if isinstance(output, Tell)]
    before = turn.before.screen if turn.before else None
    return [*own_words_lines(before, turn.state.screen), *notes]


def own_words_lines(before: Screen | None, screen: OwnWordsScreen) -> Lines:
    """Only what is new, so that a list can be pasted line after line."""
    if not isinstance(before, OwnWordsScreen) or before.courses != screen.courses:
        return [*saved_lines(screen), way_to_write()]
    return preview_lines(screen, screen.read) if screen.read and screen.read != before.read else []


def saved_lines(screen: OwnWordsScreen) -> Lines:
    numbered = enumerate(screen.courses, start=1)
    lists = [f"{n}. {course.own.title} · {progress_line(course)}" for n, course in numbered]
    ways = _("/play, /missed and /remove take a list's name or number.")
    return [*lists, ways] if lists else []


def way_to_write() -> str:
    return _("Type or paste your words, then /done. Or give /file PATH. /back returns to the game.")


def preview_lines(screen: OwnWordsScreen, read: WordsRead) -> Lines:
    skipped = [skip_line(read.reading, why) for why in read.reading.skipped]
    notes = [*skipped, *choice_notes(read.reading, "/")]
    if not read.reading.words:
        return [printable(read.trouble) or _("There is no word to play in this."), *notes]
    return [*word_lines(read.reading), *notes, way_to_save(screen)]


def word_lines(reading: Reading) -> Lines:
    meanings = list(reading.meanings.items())[:MOST_MEANINGS]
    words = f"{word_count(len(reading.words))}: {sample(reading.words, MOST_WORDS)}"
    return [words, *(f"  {capitals(word)}: {meaning}" for word, meaning in meanings)]


def way_to_save(screen: OwnWordsScreen) -> str:
    text = _(
        "Type a name for the list, or press Enter for “{name}”. A name in use replaces that list."
    )
    return text.format(name=chosen_title(screen))
