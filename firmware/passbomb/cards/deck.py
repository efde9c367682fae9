"""The cards in flash. One pass leaves bookmarks in them, and a card is read when drawn.

What it keeps is packed into bytes: as objects, each deck would take 700 bytes of the heap.
"""

import struct

from passbomb.board import Board
from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb.cards.deck_format import parse_line, read_lines, read_rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OWN_FOLDER = "decks"

PART = ">IH"  # one file's cards of one category: their label, and how many
BOOKMARK = ">HHI"  # a card's number in its category, its file, and where it lies there
_PART_BYTES, _BOOKMARK_BYTES = struct.calcsize(PART), struct.calcsize(BOOKMARK)


def each_part(parts: bytes) -> "Iterator[tuple[int, ...]]":
    return (struct.unpack_from(PART, parts, at) for at in range(0, len(parts), _PART_BYTES))


def is_deck(file_name: str) -> bool:
    """macOS leaves a hidden `._picnic.txt` beside `picnic.txt`."""
    return file_name.endswith(".txt") and not file_name.startswith(".")


class DrawnCard:
    def __init__(self, text: str, answers: tuple[str, ...], rule: str = "") -> None:
        self.text = text
        self.answers = answers
        self.rule = rule  # its deck's own, if that has one


class Deck:
    """Several files dealt as one. A file that is missing or damaged is left out whole.

    Cards of every level have a number. `left_out` has a bit for each that is of the wrong one.
    """

    def __init__(self, board: Board, paths: list[str]) -> None:
        """Empty, until `deck_scan.open_decks` has filled it."""
        self._board = board
        self._paths = paths
        self.counts = dict.fromkeys(CATEGORIES, 0)
        self.dealt = dict.fromkeys(CATEGORIES, 0)  # how many are of the right level
        self.left_out = dict.fromkeys(CATEGORIES, 0)
        self.parts = dict.fromkeys(CATEGORIES, b"")
        self.bookmarks = {category: [b""] for category in CATEGORIES}  # in small pieces
        self.unreadable: list[str] = []

    def card(self, category: str, number: int) -> DrawnCard | None:
        """None if it cannot be read."""
        if number >= self.counts[category]:
            return None
        first, index, offset = self._bookmark_before(category, number)
        try:
            return self._read(self._paths[index], offset, category, number - first)
        except (OSError, ValueError):
            return None

    def _bookmark_before(self, category: str, number: int) -> tuple[int, ...]:
        for piece in reversed(self.bookmarks[category]):
            for at in reversed(range(0, len(piece), _BOOKMARK_BYTES)):
                bookmark = struct.unpack_from(BOOKMARK, piece, at)
                if bookmark[0] <= number:
                    return bookmark
        raise IndexError("no such card")

    def _read(self, path: str, offset: int, category: str, skip: int) -> DrawnCard | None:
        prefix = category.encode() + b"\t"
        with self._board.open(path, "rb") as file:
            rule = read_rule(file) if category == ASKED else ""
            file.seek(offset)
            for line in read_lines(file):
                if line.startswith(prefix):
                    if not skip:
                        _, text, answers = parse_line(line)
                        return DrawnCard(text, answers, rule)
                    skip -= 1
        return None
