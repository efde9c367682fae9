"""The one pass over the deck files that checks them, counts their cards and leaves bookmarks."""

import struct
from binascii import crc32

from passbomb import language
from passbomb.board import Board
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck import BOOKMARK, PART, Deck
from passbomb.cards.deck_format import (
    BOOKMARK_EVERY,
    HEADER_WITH_RULE,
    HEADERS,
    RULE_PREFIX,
    field_at,
    is_dealt,
    read_lines,
)
from passbomb.text_file import unmarked

_PIECE_BYTES = 120  # a small heap has no gap for all the bookmarks of 30 decks


class Pile:
    """One file's cards of one category."""

    def __init__(self) -> None:
        self.count = self.dealt = 0
        self.checksum = 0  # of the cards alone, so that mending an answer disturbs no game
        self.bookmarks: list[int] = []  # where in the file every 64th card lies
        self.left_out = bytearray()  # a bit for each card of the wrong level

    def add(self, card: bytes, offset: int, is_wanted: bool) -> None:
        if self.count % BOOKMARK_EVERY == 0:
            self.bookmarks.append(offset)
        if self.count % 8 == 0:
            self.left_out.append(0)
        if is_wanted:
            self.dealt += 1
        else:
            self.left_out[-1] |= 1 << self.count % 8
        self.count += 1
        self.checksum = crc32(card, self.checksum)


def builtin_label(path: str, category: str) -> int:
    """Built-in cards are corrected in place, so what is known of them goes by their place."""
    return int(crc32(f"{path} {category}".encode()))


def open_decks(board: Board, paths: list[str], difficulty: str = "all") -> Deck:
    deck = Deck(board, paths)
    for index, path in enumerate(paths):
        try:
            piles = _find_piles(board, path, difficulty)
        except (OSError, ValueError):
            deck.unreadable.append(path)
            continue
        for category, pile in piles.items():
            if path.startswith(language.FOLDER):
                pile.checksum = builtin_label(path, category)
            if pile.count:
                _add(deck, index, category, pile)
    return deck


def _add(deck: Deck, file_index: int, category: str, pile: Pile) -> None:
    first, pieces = deck.counts[category], deck.bookmarks[category]
    deck.parts[category] += struct.pack(PART, pile.checksum, pile.count)
    for step, offset in enumerate(pile.bookmarks):
        if len(pieces[-1]) >= _PIECE_BYTES:
            pieces.append(b"")
        pieces[-1] += struct.pack(BOOKMARK, first + step * BOOKMARK_EVERY, file_index, offset)
    if pile.dealt < pile.count:
        deck.left_out[category] |= int.from_bytes(pile.left_out, "little") << first
    deck.counts[category] += pile.count
    deck.dealt[category] += pile.dealt


def _find_piles(board: Board, path: str, difficulty: str) -> dict[str, Pile]:
    """Raises OSError or ValueError if the file is missing or damaged."""
    piles = [(name.encode() + b"\t", Pile()) for name in CATEGORIES]
    with board.open(path, "rb") as file:
        lines = read_lines(file)
        header = next(lines)
        version = unmarked(header).strip()
        if version not in HEADERS:
            raise ValueError("not a deck of this version")
        offset = len(header) + 1
        if version == HEADER_WITH_RULE:
            rule = next(lines, b"")
            if not rule.startswith(RULE_PREFIX):
                raise ValueError("the rule is missing")
            offset += len(rule) + 1
        for line in lines:
            for prefix, pile in piles:
                if line.startswith(prefix):
                    pile.add(field_at(line, len(prefix)), offset, is_dealt(line, difficulty))
                    break
            else:
                if line.strip():
                    raise ValueError("not a card")
            offset += len(line) + 1
    return {name: piles[at][1] for at, name in enumerate(CATEGORIES)}
