"""The one place where state changes. The window and the terminal both call `update`."""

from dataclasses import replace

from wordle_pg.app import commands, messages
from wordle_pg.app.effects import Resume, Save, SaveCost, Step, Tell, Tone
from wordle_pg.app.messages import Message, Pressed
from wordle_pg.app.panels import FieldPanel, ReviewPanel
from wordle_pg.app.settings import Settings
from wordle_pg.app.state import Records, Shelf, State, position
from wordle_pg.errors import BadInput
from wordle_pg.input_handler import LONGEST_ENTRY, Command, Order, read_entry, with_character
from wordle_pg.wordle_game.alphabet import fold
from wordle_pg.wordle_game.challenge import code_within
from wordle_pg.wordle_game.clues import Difficulty
from wordle_pg.wordle_game.game import Game, play
from wordle_pg.wordle_game.puzzles import Request
from wordle_pg.wordle_game.review import Advice, Review

KEPT = "Your unfinished game is kept: /back or the window's menu returns to it"
LONGEST_PASTE = 4000


def update(state: State, message: Message) -> Step:
    """Whatever is refused leaves the state as it was, so the letters stay and no try is spent."""
    try:
        return react(state, message)
    except BadInput as refusal:
        return state, [Tell(str(refusal), Tone.REFUSAL)]


def react(state: State, message: Message) -> Step:
    match message:
        case messages.Typed(text):
            return typed(state, text), []
        case messages.Pasted(text):
            return pasted(state, text[:LONGEST_PASTE])
        case messages.Submitted(text):
            return submitted(state, text)
        case Pressed.ENTER:
            return entered(state)
        case Pressed.BACKSPACE:
            return erased(state), []
        case Pressed.ESCAPE:
            return replace(state, panel=None) if state.panel else replace(state, entry=""), []
        case Order():
            return commands.obey(state, message)
        case Request():
            return commands.start(state, message)
        case Difficulty():
            return commands.choose_difficulty(state, message)
        case Settings():
            return commands.change_settings(state, message)
        case messages.Opened(panel):
            return commands.open_panel(state, panel)
        case messages.Picked(game_id):
            return picked(state, game_id)
        case messages.Dealt(game):
            return dealt(state, game)
        case messages.ChallengeMade(code):
            return commands.challenge_made(state, code)
        case messages.Defined(definitions):
            return replace(state, definitions=definitions), []
        case messages.Solved(tag, result):
            return solved(state, result) if tag == position(state.game) else (state, [])
        case Shelf():
            return replace(state, shelf=message), []
        case Records():
            return replace(state, records=message), []
        case messages.DayChanged(today):
            return replace(state, today=today, new_daily=today > state.today), []


def typed(state: State, text: str) -> State:
    """Typing closes any panel but the one with a text field, so no key is lost behind it."""
    characters = "".join(filter(str.isprintable, fold(text)))
    if isinstance(state.panel, FieldPanel):
        field = (state.panel.text + characters).lstrip()[:LONGEST_ENTRY]
        return replace(state, panel=FieldPanel(state.panel.command, field))
    entry = state.entry
    for character in characters:
        entry = with_character(entry, character, state.game.rules.length, state.game.over)
    return state if entry == state.entry else replace(state, entry=entry, panel=None)


def pasted(state: State, text: str) -> Step:
    if code := code_within(text):
        return commands.obey(state, Order(Command.CODE, code))
    if len(text.split()) > 1 and not text.lstrip().startswith("/"):
        raise BadInput("There is no challenge code in what was pasted")
    return typed(state, text.strip()), []


def erased(state: State) -> State:
    if isinstance(state.panel, FieldPanel):
        return replace(state, panel=FieldPanel(state.panel.command, state.panel.text[:-1]))
    return state if state.panel else replace(state, entry=state.entry[:-1])


def entered(state: State) -> Step:
    if isinstance(state.panel, FieldPanel):
        return commands.obey(state, Order(state.panel.command, state.panel.text.strip()))
    if state.panel:
        return replace(state, panel=None), []
    if not state.entry and state.game.guesses and not state.game.over:
        # This is the second half of a double Enter.
        return state, []
    return submitted(state, state.entry)


def submitted(state: State, text: str) -> Step:
    """A refused guess stays in its row to be corrected; a command is used up either way."""
    cleared = replace(state, entry="")
    try:
        entry = read_entry(text, state.game.rules.length, state.game.over)
    except BadInput as refusal:
        return cleared, [Tell(str(refusal), Tone.REFUSAL)]
    if isinstance(entry, Order):
        # A code is long, so a mistyped one stays as well.
        return update(state if entry.command is Command.CODE else cleared, entry)
    return commands.moved(cleared, play(state.game, entry))


def picked(state: State, game_id: str) -> Step:
    """An unfinished game opens on its board, and a past one with its review as well."""
    unfinished = any(game.id == game_id for game in state.shelf.unfinished)
    return replace(state, panel=None if unfinished else ReviewPanel()), [Resume(game_id)]


def dealt(state: State, game: Game) -> Step:
    """All that was known about the old game goes with it."""
    old = state.game
    fresh = State(
        game,
        state.today,
        state.settings,
        newcomer=state.newcomer and not game.begun,
        new_daily=state.new_daily and game.puzzle.day != state.today,
        session=state.session,
    )
    notes = leaving_notes(old, game) if old.id != game.id else []
    if not game.over:
        # Saving a game that is returned to makes it the one that the next launch resumes.
        return fresh, [*notes, Save(game)] if game.begun and old.id != game.id else [*notes]
    reviewing = isinstance(state.panel, ReviewPanel) and game.guesses
    after, effects = commands.open_panel(fresh, ReviewPanel()) if reviewing else (fresh, [])
    return after, [*notes, *commands.ending_loads(game), *effects]


def leaving_notes(old: Game, game: Game) -> list[Tell]:
    """One empty board looks just like another, so the change needs words."""
    if old.over:
        return []
    if old.guesses:
        return [Tell(KEPT)]
    return [] if game.begun or game.over else [Tell(f"New game: {game.mode.lower()}")]


def solved(state: State, result: Advice | Review | str) -> Step:
    if isinstance(result, Advice):
        return replace(state, advice=result, thinking=False), []
    if isinstance(result, Review):
        after = replace(state, review=result, thinking=not result.final)
        return after, [
            SaveCost(state.game.id, result.cost)
        ] if result.final and result.turns else []
    panel = None if isinstance(state.panel, ReviewPanel) else state.panel
    return replace(state, thinking=False, panel=panel), [Tell(result, Tone.WARNING)]
