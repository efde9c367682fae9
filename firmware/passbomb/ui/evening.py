"""The outermost flow: from power-on to the timer or the game, and from one to the other."""

from passbomb import storage
from passbomb.game import table
from passbomb.saves import saved
from passbomb.saves.match import Match, texts_of_play
from passbomb.settings.table import SETTINGS_FILE, Fault
from passbomb.ui import menu_door
from passbomb.ui.party import Party
from passbomb.ui.props import FIRST_START, SELECTED, Props
from passbomb.ui.screens.dialogs import Choice, Message, Option, sorry
from passbomb.ui.screens.faces import CalmFace, WorriedFace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.display.words import Words
    from passbomb.game.game import Game
    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Iterator[Screen]":
    settings = props.settings
    if settings.faults:
        yield bad_settings(props.words, settings.faults)
    has_played = saved.path_of_the_save(props.board) or storage.exists(
        props.board, storage.SEEN_FILE
    )
    is_new = not has_played and settings.mode != "timer"
    if is_new:
        yield from menu_door.visit(props, FIRST_START)
    while True:
        if settings.mode == "timer":
            yield from _timer(props)
            yield from menu_door.visit(props, SELECTED)
        else:
            props.match = match = yield from _resume(props)
            yield from Party(props, match).play(explain_first=is_new)
            props.match = None
        is_new = False


def _timer(props: Props) -> "Iterator[Screen]":
    """The bomb alone, with a face. It ends when the menu is wanted."""
    words, bomb = props.words, props.bomb
    boom, ticking = props.boom(), WorriedFace(words, bomb)
    props.prepare(ticking)
    while True:
        waiting = CalmFace(words, bomb)
        yield waiting
        if waiting.wants_menu:
            return
        yield ticking
        if bomb.exploded:
            yield boom


def _resume(props: Props) -> "Generator[Screen, None, Match]":
    """The saved game, or else a first one for the table that the settings describe."""
    board, settings, words = props.board, props.settings, props.words
    try:
        match = saved.open_the_save(board, settings)
    except ValueError:
        match = None
        yield sorry(words, "save_damaged")
    if not match:
        game = table.first_game(settings, board.random_below(settings.players))
        return Match(game, texts_of_play(settings))
    game = match.game
    if settings.is_in_doubt and (game.open_round or game.is_under_way()):
        match.stand_in_for(settings)
        words.speak(settings.language)
    if game.is_under_way() and saved.path_of_the_save(board) == storage.STALE_SAVE_FILE:
        question = ask_resume(words, game)
        yield question
        if question.value() == "new_game":
            game.open_round = None
            table.next_game(game, settings)
    return match


def ask_resume(words: "Words", game: "Game") -> Choice:
    """For a save that is known to be behind."""
    note = words.fill("resume_note", len(game.names), game.played() + 1)
    options = [Option("resume", words["resume"], note), Option("new_game", words["new_game"])]
    return Choice(words, words["ask_resume"], options)


def bad_settings(words: "Words", faults: tuple[Fault, ...]) -> Message:
    """The console has the whole sentences, which are English. The screen names the lines."""
    lines = [str(fault.line) for fault in faults if fault.line]
    if not lines:
        return sorry(words, "file_damaged", SETTINGS_FILE)
    return sorry(words, "bad_setting", ", ".join(lines[:3]) + (" …" if len(lines) > 3 else ""))
