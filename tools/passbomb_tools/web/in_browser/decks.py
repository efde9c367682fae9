"""The decks that are typed on the page.

Each is two files in `decks/`: NAME.txt holds its good cards for the toy, and NAME.json what was
typed, with its faults, as in `_BLANK`. A text that `isRefused` has too many cards to be dealt.
"""

import json

from passbomb import storage
from passbomb.board import Board
from passbomb.cards import choice
from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb.cards.choice import BUILTIN, own_decks, word_for
from passbomb.cards.deck import OWN_FOLDER
from passbomb.cards.deck_format import HEADER, HEADER_WITH_RULE, RULE_PREFIX
from passbomb.settings.stored import load_settings
from passbomb_tools.lists.cards import MOST_BYTES, card_lines
from passbomb_tools.web.in_browser import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST = "my-cards"
_BLANK = {"name": "", "text": "", "category": ASKED, "place": 0, "isRefused": False}


def _path(file: str, ending: str = "txt") -> str:
    return f"{OWN_FOLDER}/{file}.{ending}"


def _cards(board: Board, file: str) -> bytes:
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
        count = len(card_lines(_cards(board, file)))
        found.append(_BLANK | sound | {"file": file, "count": count})
    return sorted(found, key=lambda deck: deck["place"])


def save(board: Board, deck: "dict[str, Any]", stem: str, cards: bytes | None) -> str:
    """Returns its file's name, which follows `stem`. Without `cards`, the earlier ones stay."""
    old, words = deck["file"], dealt(board)
    taken = [name for name in own_decks(board) + files.typed_decks(board) if name != old]
    file, number = stem, 1
    while file in taken:
        number += 1
        file = f"{stem}-{number}"
    had_cards = _cards(board, old)
    if word_for(old) in words or not had_cards:
        words.append(word_for(file))
    _erase(board, old)
    deck["isRefused"] = cards is None
    storage.write(board, _path(file, "json"), json.dumps({k: deck[k] for k in _BLANK}).encode())
    cards = had_cards if cards is None else cards
    if cards:
        storage.write(board, _path(file), cards)
    if file != old or bool(cards) != bool(had_cards):
        _deal(board, words)
    return file


def remove(board: Board, file: str) -> None:
    words = dealt(board)
    _erase(board, file)
    _deal(board, words)


def _erase(board: Board, file: str) -> None:
    for ending in ("txt", "json"):
        storage.remove(board, _path(file, ending))


def _deal(board: Board, words: list[str]) -> None:
    files.change_settings(board, {"decks": setting_for(board, words)})


def choices(board: Board) -> list[tuple[str, str]]:
    """Each deck's word in the setting, and the name that the user gave it."""
    names = {deck["file"]: deck["name"] for deck in listed(board)}
    own = [(word_for(file), names.get(file, file)) for file in own_decks(board)]
    return [(word, "") for word in sorted(BUILTIN)] + own


def dealt(board: Board) -> list[str]:
    return choice.chosen_decks(board, load_settings(board))


def setting_for(board: Board, words: list[str]) -> str:
    return choice.setting_for(board, load_settings(board), words)


def _head_and_cards(deck: bytes) -> tuple[bytes, bytes]:
    """The head is the header, and the rule if there is one."""
    head, _, cards = deck.partition(b"\n")
    if head == HEADER_WITH_RULE:
        rule, _, cards = cards.partition(b"\n")
        head += b"\n" + rule
    return head, cards


def for_an_image(board: Board) -> tuple[bytes, str, list[str]]:
    """An image has room for one deck, so those that are dealt become one, as far as they fit.

    That has one rule or none, so a deck fits only if it agrees with the first.
    Returns that deck, the `decks` setting that goes with it, and the files that are left out.
    """
    words, lines, header, left_out = dealt(board), b"", HEADER, []
    for deck in listed(board):
        head, cards = _head_and_cards(_cards(board, deck["file"]))
        agrees = not lines or head == header or RULE_PREFIX not in head + header
        fits = agrees and len(head + lines + cards) < MOST_BYTES
        if cards and fits and word_for(deck["file"]) in words:
            lines += cards
            header = header if head == HEADER else head
        elif cards:
            left_out.append(deck["file"])
    typed = [word_for(file) for file in files.typed_decks(board)]
    asked = choice.words_in(load_settings(board).decks)
    named = [word for word in asked if word not in typed]
    if lines and named != asked:
        named.append(FIRST)
    return header + b"\n" + lines if lines else b"", ", ".join(named), left_out
