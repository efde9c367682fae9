"""Turns the toy's files into those of a trial: a fresh game, dealt from one deck alone.

The page never stores them, so the family's game and settings stay as they are.
"""

from passbomb import storage
from passbomb.board import Board
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.choice import own_decks, word_for
from passbomb.cards.deck import OWN_FOLDER
from passbomb.cards.deck_scan import open_decks
from passbomb.game import table
from passbomb.game.game import Game
from passbomb.saves import saving
from passbomb.saves.match import Match, texts_of_play
from passbomb.settings.stored import load_settings
from passbomb.ui.between_rounds.resuming import open_the_save
from passbomb_tools.web.in_browser import files


def begin(board: Board, deck: str) -> bool:
    """False if there is no such deck."""
    if deck not in own_decks(board):
        return False
    game = _saved_game(board)
    for path in (storage.SAVE_FILE, storage.STALE_SAVE_FILE):
        storage.remove(board, path)
    _deal_only(board, deck)
    if game:  # the same people play
        settings = load_settings(board)
        table.next_game(game, settings, is_afresh=True)
        game.open_with(game.now, [])
        game.stacks = {}
        saving.store(board, Match(game, texts_of_play(settings)))
    return True


def _deal_only(board: Board, name: str) -> None:
    """All of its cards, whatever the family's game would leave out."""
    deck = open_decks(board, [f"{OWN_FOLDER}/{name}.txt"])
    categories = ", ".join(one for one in CATEGORIES if deck.dealt[one]) or "all"
    files.change_settings(
        board,
        {"mode": "cards", "decks": word_for(name), "categories": categories, "difficulty": "all"},
    )


def _saved_game(board: Board) -> Game | None:
    try:
        match = open_the_save(board, load_settings(board))
    except ValueError:  # it is damaged, which the family's game will say
        return None
    return match.game if match else None
