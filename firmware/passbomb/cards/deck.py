"""The cards in flash. One pass leaves bookmarks in them, and a card is read when drawn.

What it keeps is packed into bytes: as objects, each deck would take 700 bytes of the heap.
"""

import struct
from binascii import crc32

from passbomb import language as languages
from passbomb import storage
from passbomb.board import Board
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import BOOKMARK_EVERY, parse_line, read_lines
from passbomb.cards.deck_scan import Pile, find_piles, fold_checksums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BUILTIN_FOLDER = languages.FOLDER
OWN_FOLDER = "decks"
BUILTIN = {"builtin": "cards", "classic": "classic", "extra": "extra"}  # word in the setting: file
NOT_OWN = ("all", "own") + tuple(sorted(BUILTIN))  # the words of the `decks` setting
OWN_PREFIX = "own:"  # names an own deck that is called like one of those words

PART = ">IH"  # one file's cards of one category: their label, and how many
_BOOKMARK = ">HHI"  # a card's number in its category, its file, and where it lies there


def each_part(parts: bytes) -> "Iterator[tuple[int, ...]]":
    return (struct.unpack_from(PART, parts, at) for at in range(0, len(parts), 6))


def builtin_label(path: str, category: str) -> int:
    """Built-in cards are corrected in place, so what is known of them goes by their place."""
    return int(crc32(f"{path} {category}".encode()))


def is_deck(file_name: str) -> bool:
    """macOS leaves a hidden `._picnic.txt` beside `picnic.txt`."""
    return file_name.endswith(".txt") and not file_name.startswith(".")


def own_decks(board: Board) -> list[str]:
    """Their names, as the files spell them."""
    try:
        return [name[:-4] for name in sorted(board.list_folder(OWN_FOLDER)) if is_deck(name)]
    except OSError:
        return []


def word_for(name: str) -> str:
    """How the `decks` setting names this own deck."""
    word = name.lower().replace(" ", "-")
    return OWN_PREFIX + word if word in NOT_OWN else word


def deck_paths(board: Board, language: str, which: str) -> list[str]:
    """`which` is the `decks` setting. A deck that it names is listed even if it is missing."""
    wanted = [word.replace(" ", "-") for word in which.split(", ")]
    if "all" in wanted:
        wanted += ["builtin", "own"]
    paths = [languages.path(language, BUILTIN[word]) for word in sorted(BUILTIN) if word in wanted]
    present = own_decks(board)
    extra = languages.path(language, "extra")
    if extra in paths:
        # An own deck may have had this name first. And a language need not have such a deck.
        wanted.append(OWN_PREFIX + "extra")
        is_theirs = "builtin" not in wanted and OWN_PREFIX + "extra" in map(word_for, present)
        if is_theirs or not storage.exists(board, extra):
            paths.remove(extra)
    names = [name for name in present if "own" in wanted or word_for(name) in wanted]
    known = list(NOT_OWN) + [OWN_PREFIX + "extra"] + [word_for(name) for name in present]
    names += [word for word in wanted if word not in known]
    return paths + [f"{OWN_FOLDER}/{name}.txt" for name in names]


class Deck:
    """Several files dealt as one. A file that is missing or damaged is left out whole.

    Cards of every level have a number. `left_out` has a bit for each that is of the wrong one.
    """

    def __init__(self, board: Board, paths: list[str], difficulty: str = "all") -> None:
        self._board = board
        self._paths = paths
        self.counts = dict.fromkeys(CATEGORIES, 0)
        self.left_out = dict.fromkeys(CATEGORIES, 0)
        self.parts = dict.fromkeys(CATEGORIES, b"")
        self._bookmarks = dict.fromkeys(CATEGORIES, b"")
        self.fingerprint = 0
        self.unreadable: list[str] = []
        for index, path in enumerate(paths):
            try:
                piles = find_piles(board, path, difficulty)
            except (OSError, ValueError):
                self.unreadable.append(path)
                continue
            self.fingerprint = fold_checksums(piles, self.fingerprint)
            for name, pile in piles.items():
                if pile.count:
                    self._add(index, name, pile)

    def _add(self, index: int, category: str, pile: Pile) -> None:
        path, first = self._paths[index], self.counts[category]
        label = builtin_label(path, category) if path.startswith(BUILTIN_FOLDER) else pile.checksum
        self.parts[category] += struct.pack(PART, label, pile.count)
        for step, offset in enumerate(pile.bookmarks):
            number = first + step * BOOKMARK_EVERY
            self._bookmarks[category] += struct.pack(_BOOKMARK, number, index, offset)
        self.left_out[category] |= int.from_bytes(pile.left_out, "little") << first
        self.counts[category] += pile.count

    def card(self, category: str, number: int) -> tuple[str, tuple[str, ...]] | None:
        """The card and its answers, or None if they cannot be read."""
        bookmarks = self._bookmarks[category] if number < self.counts[category] else b""
        for at in range(len(bookmarks) - 8, -1, -8):
            first, index, offset = struct.unpack_from(_BOOKMARK, bookmarks, at)
            if first <= number:
                try:
                    return self._read(self._paths[index], offset, category, number - first)
                except (OSError, ValueError):
                    break
        return None

    def _read(
        self, path: str, offset: int, category: str, skip: int
    ) -> tuple[str, tuple[str, ...]] | None:
        prefix = category.encode() + b"\t"
        with self._board.open(path, "rb") as file:
            file.seek(offset)
            for line in read_lines(file):
                if line.startswith(prefix):
                    if not skip:
                        return parse_line(line)[1:]
                    skip -= 1
        return None
