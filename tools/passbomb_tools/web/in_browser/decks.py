"""The decks that are typed on the page.

Each is two files in `decks/`: NAME.json holds what was typed, as in `_BLANK`, and NAME.txt its
good cards, if it has any. A text that `isRefused` has too many cards to be dealt. A deck that
`isDeleted` has no cards, and keeps its text until it is erased.
"""

import json

from passbomb import storage
from passbomb.board import Board
from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb.cards.choice import BUILTIN, chosen_decks, own_decks, word_for
from passbomb.cards.deck import OWN_FOLDER
from passbomb.settings.table import Settings
from passbomb_tools.lists.cards import card_lines, suits_the_game
from passbomb_tools.web.in_browser import files, ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST = "my-cards"
_BLANK = {
    "name": "",
    "text": "",
    "category": ASKED,
    "place": 0,
    "isRefused": False,
    "isDeleted": False,
}


def _path(file: str, ending: str = "txt") -> str:
    return f"{OWN_FOLDER}/{file}.{ending}"


def cards_of(board: Board, file: str) -> bytes:
    return storage.read(board, _path(file), files.MAX_BYTES) or b""


def upgrade(board: Board) -> None:
    """1.1.0 had one deck, and noted the text of a box for each category."""
    typed = files.recall(board, "typed")
    boxes = [(name, typed.pop(name)) for name in CATEGORIES if typed.get(name, "").strip()]
    if not boxes:
        return
    text = "\n\n".join(f"{name}:\n{text}" for name, text in boxes) if boxes[1:] else boxes[0][1]
    deck = _BLANK | {"text": text, "category": boxes[0][0]}
    storage.write(board, _path(FIRST, "json"), json.dumps(deck).encode())
    files.note(board, "typed", typed)


def listed(board: Board) -> "list[dict[str, Any]]":
    found: list[dict[str, Any]] = []
    for file in files.typed_decks(board):
        stored = files.read_table(board, _path(file, "json"))
        sound = {key: stored[key] for key in _BLANK if type(stored.get(key)) is type(_BLANK[key])}
        count = len(card_lines(cards_of(board, file)))
        found.append(_BLANK | sound | {"file": file, "word": word_for(file), "count": count})
    return sorted(found, key=lambda deck: deck["place"])


def save(board: Board, deck: "dict[str, Any]", stem: str, cards: bytes | None) -> str:
    """Returns its file's name, which follows `stem`. Without `cards`, the earlier ones stay."""
    old, ticked = deck["file"], ticks.ticked(board)
    is_new = old not in files.typed_decks(board)
    keeps_its_name = files.read_table(board, _path(old, "json")).get("name") == deck["name"]
    file = old if keeps_its_name else _free_name(board, stem, old)
    had_cards = cards_of(board, old)
    deck["isRefused"] = cards is None
    cards = had_cards if cards is None else cards
    storage.write(board, _path(file, "json"), json.dumps({k: deck[k] for k in _BLANK}).encode())
    if cards:
        storage.write(board, _path(file), cards)
    else:
        storage.remove(board, _path(file))
    if file != old:
        _remove_files(board, old)
    if is_new or word_for(old) in ticked:
        ticked.append(word_for(file))
    if file != old or bool(cards) != bool(had_cards):
        ticks.store(board, ticked)
    return file


def _free_name(board: Board, stem: str, its_own: str) -> str:
    taken = [name for name in own_decks(board) + files.typed_decks(board) if name != its_own]
    file, number = stem, 1
    while file in taken:
        number += 1
        file = f"{stem}-{number}"
    return file


def erase_the_deleted(board: Board) -> None:
    ticked = ticks.ticked(board)
    for deck in listed(board):
        if deck["isDeleted"]:
            _remove_files(board, deck["file"])
    ticks.store(board, ticked)


def _remove_files(board: Board, file: str) -> None:
    for ending in ("txt", "json"):
        storage.remove(board, _path(file, ending))


def given(board: Board) -> list[tuple[str, str]]:
    """The decks that come with the site: each one's word, and its name unless it is built in."""
    typed = files.typed_decks(board)
    of_the_site = [(word_for(file), file) for file in own_decks(board) if file not in typed]
    return [(word, "") for word in sorted(BUILTIN)] + of_the_site


def unsuited(board: Board, own: "list[dict[str, Any]]", settings: Settings) -> list[str]:
    """Of the `listed` decks, the names of the ticked ones of which this game deals no card."""
    dealt = chosen_decks(board, settings)
    return [
        deck["name"]
        for deck in own
        if deck["word"] in dealt and not suits_the_game(cards_of(board, deck["file"]), settings)
    ]


def choices(board: Board) -> list[tuple[str, str]]:
    """Each deck that has cards: its word in the setting, and its name."""
    return given(board) + [(deck["word"], deck["name"]) for deck in listed(board) if deck["count"]]
