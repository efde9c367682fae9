"""The flow that puts a game on the table: the saved one, or else a first one."""

from passbomb import storage
from passbomb.board import Board
from passbomb.game import table
from passbomb.game.game import Game
from passbomb.saves import loading
from passbomb.saves.match import Match, texts_of_play
from passbomb.saves.saving import HEADER
from passbomb.settings import ready_games
from passbomb.settings.table import Fault, Settings
from passbomb.settings.values import parse_value
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option, sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Iterator[Screen]":
    board, settings, words = props.board, props.settings, props.words
    try:
        match = open_the_save(board, settings)
    except ValueError:
        match = None
        yield sorry(words, "save_damaged")
    if not match:
        game = table.first_game(settings, board.random_below(settings.players))
        match = Match(game, texts_of_play(settings))
    props.match, game = match, match.game
    if settings.is_in_doubt and (game.open_round or game.is_under_way()):
        _stand_in_for_lost_lines(match, settings)
        words.speak(settings.language)
    if game.is_under_way() and storage.path_of_the_save(board) == storage.STALE_SAVE_FILE:
        question = ask_resume(words, game)
        yield question
        if question.value() == "new_game":
            game.open_round = None
            table.next_game(game, settings)


def open_the_save(board: Board, settings: Settings) -> Match | None:
    """Whichever release wrote it. Raises ValueError if it is damaged."""
    path = storage.path_of_the_save(board)
    is_old = bool(path) and not _begins_with(board, path, HEADER)
    has_old_seen_cards = _begins_with(board, storage.SEEN_FILE, b"passbomb seen 1")
    if is_old or has_old_seen_cards:
        from passbomb.saves import migrations  # only the first start after an update needs it

        if has_old_seen_cards:
            migrations.upgrade_seen(board)
        if is_old:
            return migrations.upgraded_match(board, path, settings)
    if not path:
        return None
    with board.open(path, "rb") as file:
        return loading.load(file)


def _begins_with(board: Board, path: str, header: bytes) -> bool:
    return (storage.read(board, path, len(header)) or b"").startswith(header)


def _stand_in_for_lost_lines(match: Match, settings: Settings) -> None:
    """In a file that is damaged or gone, any default may be a line that was lost."""
    defaults = ready_games.defaults(settings.game)
    for key in match.news_in(settings):
        if getattr(settings, key) == defaults.get(key, getattr(Settings, key)):
            try:
                setattr(settings, key, parse_value(key, match.known_settings[key]))
            except Fault:  # a language that the toy no longer has
                pass


def ask_resume(words: "Words", game: Game) -> Choice:
    """For a save that is known to be behind."""
    note = words.fill("resume_note", len(game.names), game.played() + 1)
    options = [Option("resume", words["resume"], note), Option("new_game", words["new_game"])]
    return Choice(words, words["ask_resume"], options)
