"""The one place where state changes. The window and the terminal both call `update`."""

from dataclasses import replace

from wordle_pg.app import orders
from wordle_pg.app.effects import (
    Copy,
    HabitsJob,
    KeepLessons,
    RenewSpare,
    Restore,
    Save,
    Tell,
    Tone,
    refusing,
)
from wordle_pg.app.messages import (
    Arrived,
    Backspace,
    CaughtUp,
    ChallengeMade,
    ChooseDifficulty,
    ChooseSettings,
    DayChanged,
    Dealt,
    Dropped,
    Enter,
    Escape,
    GoBack,
    Keystroke,
    Opened,
    Overview,
    Pasted,
    Recalled,
    Records,
    Solved,
    Start,
    Typed,
)
from wordle_pg.app.panels import FieldPanel
from wordle_pg.app.screens import Context, Visit, edited
from wordle_pg.app.screens.game import GameScreen
from wordle_pg.app.state import Progress, State, Step, showing
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import HAND_OUT, LONGEST_ENTRY, Command, Order
from wordle_pg.values import Effect, Message
from wordle_pg.wording import _
from wordle_pg.wording.ending import challenge_note, challenge_text
from wordle_pg.wording.modes import mode_phrase
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.challenge import challenge_code, code_within
from wordle_pg.wordle_game.game import Game
from wordle_pg.wordle_game.review import FEWEST_GAMES

LONGEST_PASTE = 4000


def update(state: State, message: Message | Effect) -> Step:
    """Whatever is refused leaves the state as it was, so the letters stay and no try is spent."""
    if isinstance(message, Effect):
        return state, [message]
    try:
        state, sent = react(state, message)
    except BadInput as error:
        return state, [refusing(error)]
    effects: list[Effect] = []
    for each in sent:
        state, more = update(state, each)
        effects += more
    return state, effects


def react(state: State, message: Message) -> Progress:
    match message:
        case Pasted(text) if HAND_OUT in text and (state.panel or not state.screen.takes_text):
            return state, [Order(Command.WORDS), message]
        case Pasted(""):
            raise BadInput(_("Only text can be pasted, such as a shared grid, words or a code"))
        case Pasted(text) if not state.screen.takes_text and (
            code := code_within(text[:LONGEST_PASTE])
        ):
            return state, [Order(Command.CODE, code)]
        case Keystroke() if state.panel:
            return in_panel(state, message)
        case Order():
            return orders.obey(state, message) or ordered_on_screen(state, message)
        case Start(request):
            return orders.start(state, request)
        case ChooseDifficulty(difficulty):
            return orders.choose_difficulty(state, difficulty)
        case ChooseSettings(settings):
            return orders.choose_settings(state, settings)
        case Dropped(path) if path.lower().endswith(".zip"):
            return state, [Restore(path)]
        case Dropped() if state.panel or not state.screen.takes_text:
            return state, [Order(Command.WORDS), message]
        case Opened(panel):
            return orders.open_panel(state, panel)
        case Visit(screen):
            return replace(state, visits=(*state.visits, screen), panel=None), [Arrived()]
        case GoBack():
            return replace(state, visits=state.visits[:-1], panel=None), []
        case Recalled(game):
            return state, [Visit(GameScreen(game, past=True))]
        case Dealt(game):
            return dealt(state, game)
        case ChallengeMade():
            return challenge_made(state, message)
        case Solved(job) if job != state.job:
            return state, []
        case Solved(HabitsJob()):
            return caught_up(state, message)
        case Overview():
            return replace(state, overview=message), []
        case Records():
            return with_records(state, message), []
        case DayChanged(today):
            return replace(state, today=today, new_daily=today > state.today), [RenewSpare()]
    return on_screen(state, message)


def with_records(state: State, records: Records) -> State:
    is_behind = len(records.games) >= FEWEST_GAMES and not all(g.charges for g in records.games)
    job = state.habits_job or HabitsJob(records.games, state.settings.everyday)
    return replace(state, records=records, habits_job=job if is_behind else None)


def caught_up(state: State, solved: Solved) -> Progress:
    if isinstance(found := solved.finding, CaughtUp) and state.records:
        records = replace(state.records, games=found.games)
        return replace(state, records=records), [KeepLessons(found.debriefs)]
    warnings = [Tell(solved.trouble, Tone.WARNING)] if solved.trouble else []
    return replace(state, habits_job=None), [*warnings]


def on_screen(state: State, message: Message) -> Progress:
    screen, sent = state.screen.update(
        message, Context(state.settings, state.today, state.reviews_unasked)
    )
    if screen is state.screen:
        return state, sent
    return counting_moves(showing(state, screen), state.playing.game), sent


def ordered_on_screen(state: State, order: Order) -> Progress:
    """A panel makes way for whatever the order changes behind it."""
    after, sent = on_screen(state, order)
    return after if after is state else replace(after, panel=None), sent


def counting_moves(state: State, before: Game) -> State:
    game = state.playing.game
    moved = game.guesses != before.guesses or game.over
    return replace(state, newcomer=False) if moved else state


def in_panel(state: State, key: Keystroke) -> Progress:
    """Typing closes any panel but the one with a text field, so no key is lost behind it."""
    if isinstance(state.panel, FieldPanel) and key != Escape():
        return in_field(state, state.panel, key)
    if not isinstance(key, Typed | Pasted):
        return state if key == Backspace() else replace(state, panel=None), []
    after, sent = on_screen(state, key)
    return state if after.screen == state.screen else replace(after, panel=None), sent


def in_field(state: State, field: FieldPanel, key: Keystroke) -> Progress:
    if key == Enter():
        return state, [Order(field.command, field.text.strip())]
    if isinstance(key, Typed | Pasted):
        added = fold(key.text[:LONGEST_PASTE].strip(), state.playing.game.alphabet)
        key = Typed("".join(filter(str.isprintable, added)))
    text, caret = edited(field.text, field.caret, key)
    return replace(state, panel=FieldPanel(field.command, text[:LONGEST_ENTRY], "", caret)), []


def challenge_made(state: State, made: ChallengeMade) -> Progress:
    if (code := challenge_code(made.request)) is None:
        raise BadInput(_("A code cannot hold this word"))
    if isinstance(state.panel, FieldPanel):
        state = replace(state, panel=replace(state.panel, code=code))
    return state, [
        Copy(
            challenge_text(code, made.request, made.typed), challenge_note(made.request, made.typed)
        )
    ]


def dealt(state: State, game: Game) -> Progress:
    """All that was known about the old game goes with it."""
    old = state.playing.game
    fresh = State(
        GameScreen(game),
        state.today,
        state.settings,
        reviews_unasked=state.reviews_unasked,
        system_language=state.system_language,
        newcomer=state.newcomer and not game.begun,
        new_daily=state.new_daily and game.puzzle.day != state.today,
    )
    if old.id == game.id:
        return fresh, [Arrived()]
    # Saving a game that is returned to makes it the one that the next launch resumes.
    saves = [Save(game)] if game.begun and not game.over else []
    return fresh, [*leaving_notes(old, game), *saves, Arrived()]


def leaving_notes(old: Game, game: Game) -> list[Tell]:
    """One empty board looks just like another, so the change needs words."""
    if old.over:
        return []
    if old.guesses:
        return [kept_note()]
    if game.begun or game.over or game.puzzle.words.name != old.puzzle.words.name:
        return []
    return [Tell(_("New game: {mode}").format(mode=mode_phrase(game.mode)))]


def kept_note() -> Tell:
    return Tell(_("Your unfinished game is kept: /back or the window's menu returns to it"))
