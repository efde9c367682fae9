"""The one pass over a deck file that checks it, counts its cards and leaves bookmarks."""

from binascii import crc32

from passbomb.board import Board
from passbomb.categories import CATEGORIES
from passbomb.game.deck_format import (
    BOOKMARK_EVERY,
    HEADER,
    HEADER_WITH_LEVELS,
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


def find_piles(board: Board, path: str, difficulty: str = "all") -> dict[str, Pile]:
    """Raises OSError or ValueError if the file is missing or damaged."""
    piles = {name.encode(): Pile() for name in CATEGORIES}
    with board.open(path, "rb") as file:
        lines = read_lines(file)
        header = next(lines)
        if unmarked(header).strip() not in (HEADER, HEADER_WITH_LEVELS):
            raise ValueError("not a deck of this version")
        offset = len(header) + 1
        for line in lines:
            fields = line.split(b"\t", 2)
            pile = piles.get(fields[0]) if len(fields) > 1 else None
            if not pile:
                if line.strip():
                    raise ValueError("not a card")
            else:
                if pile.count % BOOKMARK_EVERY == 0:
                    pile.bookmarks.append(offset)
                if pile.count % 8 == 0:
                    pile.left_out.append(0)
                if not is_dealt(line, difficulty):
                    pile.left_out[-1] |= 1 << pile.count % 8
                pile.count += 1
                pile.checksum = crc32(fields[1].strip(), pile.checksum)
            offset += len(line) + 1
    return {name: piles[name.encode()] for name in CATEGORIES}


def fold_checksums(piles: dict[str, Pile], fingerprint: int) -> int:
    return int(crc32(str([piles[name].checksum for name in CATEGORIES]).encode(), fingerprint))


def scan(board: Board, path: str, fingerprint: int) -> tuple[list[tuple[int, ...]], int]:
    """Per category its number of cards and then its bookmarks; and the fingerprint carried on."""
    piles = find_piles(board, path)
    index = [(piles[name].count,) + tuple(piles[name].bookmarks) for name in CATEGORIES]
    return index, fold_checksums(piles, fingerprint)
