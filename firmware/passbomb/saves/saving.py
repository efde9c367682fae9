"""Writes the save: its header, then one JSON list a line, and last a checksum of those lines.

The first item of a list says what it is. docs/contribute/formats.md describes each.
"""

import json
from binascii import crc32

from passbomb import storage
from passbomb.board import Board
from passbomb.game.standings import Standings
from passbomb.saves.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.game.entries import Entry

HEADER = b"passbomb save 4"
OPENING_FIELDS = (
    "away",
    "turn",
    "rounds",
    "lives",
    "played",
    "has_begun",
    "is_cut_off",
    "is_shared",
)
_BYTES_IN_A_LINE = 96  # a small heap has no gap for a large deck's marks in one piece


def last_line(checksum: int) -> bytes:
    return f"end {checksum:08x}".encode()


def store(board: Board, match: Match, next_round: "Entry | None" = None) -> bool:
    """If it fails, the older save is renamed, so that nobody takes it for the current one."""
    if storage.write_pieces(board, storage.SAVE_FILE, lines(match, next_round)):
        storage.remove(board, storage.STALE_SAVE_FILE)
        return True
    try:
        board.rename(storage.SAVE_FILE, storage.STALE_SAVE_FILE)  # this needs no free space
    except OSError:
        pass
    return False


def lines(match: Match, next_round: "Entry | None" = None) -> "Iterator[bytes]":
    """`next_round` is saved as if it had begun, since nothing can be written once it ticks."""
    yield HEADER + b"\n"
    checksum = 0
    for record in _records(match, match.game.open_round or next_round):
        line = json.dumps(record).encode()
        checksum = crc32(line, checksum)
        yield line + b"\n"
    yield last_line(checksum) + b"\n"


def _records(match: Match, open_round: "Entry | None") -> "Iterator[Entry]":
    game = match.game
    for key in sorted(match.known_settings):
        yield "setting", key, match.known_settings[key]
    yield from _opening(game.opening)
    for entry in game.entries:
        yield ("entry",) + entry
    if open_round:
        yield ("round",) + open_round
    for name in sorted(game.stacks):
        stack = game.stacks[name]
        yield "stack", name, stack.size
        yield from _in_pieces("played", name, stack.played)
        yield from _in_pieces("seen", name, stack.seen)
        yield from _in_pieces("parts", name, match.parts.get(name, b""))


def _opening(opening: Standings) -> "Iterator[Entry]":
    yield "opening", {field: getattr(opening, field) for field in OPENING_FIELDS}
    for person in opening.people:
        yield ("person",) + person.fields()


def _in_pieces(kind: str, category: str, data: bytes | bytearray) -> "Iterator[Entry]":
    for at in range(0, len(data), _BYTES_IN_A_LINE):
        yield kind, category, data[at : at + _BYTES_IN_A_LINE].hex()
