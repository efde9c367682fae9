"""The one pass over a deck file that checks it, counts its cards and leaves bookmarks."""

from binascii import crc32

from passbomb.board import Board
from passbomb.cards.categories import CATEGORIES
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


class Pile:
    """One file's cards of one category."""

    def __init__(self) -> None:
        self.count = 0
        self.checksum = 0  # of the cards alone, so that mending an answer disturbs no game
        self.bookmarks: list[int] = []  # where in the file every 64th card lies
        self.left_out = bytearray()  # a bit for each card of the wrong level

    def add(self, card: bytes, offset: int, is_wanted: bool) -> None:
        if self.count % BOOKMARK_EVERY == 0:
            self.bookmarks.append(offset)
        if self.count % 8 == 0:
            self.left_out.append(0)
        if not is_wanted:
            self.left_out[-1] |= 1 << self.count % 8
        self.count += 1
        self.checksum = crc32(card, self.checksum)


def find_piles(board: Board, path: str, difficulty: str = "all") -> dict[str, Pile]:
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
