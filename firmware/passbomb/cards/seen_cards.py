"""`seen.txt`: the cards that earlier games dealt, so that the next one deals them last.

After the header, each line is the label of one deck's cards of one category, and one bit for each
of those cards in hex. So each language and deck has its own memory, which all levels share.
"""

from binascii import unhexlify

from passbomb import storage
from passbomb.board import Board
from passbomb.cards.deck import each_part
from passbomb.cards.deck_format import read_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from passbomb.game.stack import Stack

    Marks = Iterable[tuple[int, int]]  # a part's label, and a bit for each of its cards

MAX_BYTES = 8_000  # two blocks of flash; beyond them the oldest lines drop out


def as_bytes(marks: int, cards: int) -> bytes:
    return (marks & ((1 << cards) - 1)).to_bytes((cards + 7) // 8, "little")


def split(parts: bytes, stack_marks: bytes | bytearray) -> "Iterator[tuple[int, int]]":
    marks = int.from_bytes(stack_marks, "little")
    for label, cards in each_part(parts):
        yield label, marks & ((1 << cards) - 1)
        marks >>= cards


def join(parts: bytes, known: "Marks") -> bytes:
    """The marks of a stack of these parts."""
    wanted = {label: 0 for label, _ in each_part(parts)}
    for label, marks in known:
        if label in wanted:
            wanted[label] |= marks
    marks = size = 0
    for label, cards in each_part(parts):
        marks |= (wanted[label] & ((1 << cards) - 1)) << size
        size += cards
    return as_bytes(marks, size)


def read(board: Board) -> "Iterator[tuple[int, int]]":
    """A damaged line costs only itself."""
    try:
        with board.open(storage.SEEN_FILE, "rb") as file:
            for line in read_lines(file):
                try:
                    label, digits = line.split()
                    yield int(label.decode(), 16), int.from_bytes(unhexlify(digits), "little")
                except ValueError:
                    pass
    except (OSError, ValueError):
        pass


def write(board: Board, known: "Marks") -> None:
    storage.write_pieces(board, storage.SEEN_FILE, _lines(known))


def _lines(known: "Marks") -> "Iterator[bytes]":
    yield storage.SEEN_HEADER
    size = len(storage.SEEN_HEADER)
    for label, marks in known:
        if marks:
            digits = as_bytes(marks, 4 * len(f"{marks:x}")).hex()
            line = f"{label:08x} {digits}\n".encode()
            size += len(line)
            if size <= MAX_BYTES:
                yield line


def remember(board: Board, parts: dict[str, bytes], stacks: "dict[str, Stack]") -> None:
    """`parts` says what each of these stacks is made of."""
    write(board, _with_those_of(board, parts, stacks))


def _with_those_of(board: Board, parts: dict[str, bytes], stacks: "dict[str, Stack]") -> "Marks":
    for category in parts:
        yield from split(parts[category], stacks[category].seen)
    for label, marks in read(board):
        if not any(label.to_bytes(4, "big") in labels for labels in parts.values()):
            yield label, marks
