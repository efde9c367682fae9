"""Which decks the user has ticked.

The setting `decks` says what is dealt, so it can name only decks that have cards, and at least
one. Her ticks must outlast a deck that is empty for a moment, or deleted and brought back. So what
the setting cannot hold is kept in the notes.
"""

from passbomb.board import Board
from passbomb.cards import choice
from passbomb.cards.choice import BUILTIN, own_decks, word_for
from passbomb.settings.stored import load_settings
from passbomb_tools.web.in_browser import files

_STAND_IN = ["builtin"]  # dealt while no ticked deck has a card


def dealt(board: Board) -> list[str]:
    return choice.chosen_decks(board, load_settings(board))


def setting_for(board: Board, words: list[str]) -> str:
    return choice.setting_for(board, load_settings(board), words)


def deals_a_stand_in(board: Board) -> bool:
    """The game's own menu may have chosen other decks since."""
    return bool(files.recall(board, "ticks").get("stand_in")) and dealt(board) == _STAND_IN


def ticked(board: Board) -> list[str]:
    without_cards = files.recall(board, "ticks").get("without_cards", "").split()
    return ([] if deals_a_stand_in(board) else dealt(board)) + without_cards


def store(board: Board, words: list[str]) -> None:
    """A word that names no deck is dropped."""
    playable = list(BUILTIN) + [word_for(file) for file in own_decks(board)]
    typed = [word_for(file) for file in files.typed_decks(board)]
    with_cards = [word for word in playable if word in words]
    without_cards = [word for word in typed if word in words and word not in playable]
    notes = {"without_cards": " ".join(without_cards), "stand_in": "" if with_cards else "on"}
    files.note(board, "ticks", notes)
    files.change_settings(board, {"decks": setting_for(board, with_cards or _STAND_IN)})
