"""Reads and changes the `settings.txt` of a board."""

from passbomb import settings_text, storage, text_file
from passbomb.board import Board
from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

_PIECE_BYTES = 200


def load_settings(board: Board) -> Settings:
    data = storage.read(board, SETTINGS_FILE, MAX_BYTES) or b""
    loaded, faults = settings_text.read(data)
    loaded.is_in_doubt = bool(faults) or not any(map(text_file.assignment, text_file.lines(data)))
    if faults:  # one write, as each may wait for an unread console
        loaded.faults = tuple(faults)
        board.log("\n".join(f"{SETTINGS_FILE}: {fault.with_its_line()}" for fault in faults))
    return loaded


def remember_settings(board: Board, changes: "Mapping[str, str | None]") -> bool:
    """False if the file stays as it was."""
    lines = settings_text.edited(_pieces_of_whole_lines(board), changes)
    return storage.write_pieces(board, SETTINGS_FILE, lines)


def _pieces_of_whole_lines(board: Board) -> "Iterator[bytes]":
    if not storage.exists(board, SETTINGS_FILE):
        return
    with board.open(SETTINGS_FILE, "rb") as file:
        size = file.seek(0, 2)
        file.seek(0)
        while piece := file.read(_PIECE_BYTES):
            if size > MAX_BYTES or not text_file.is_text(piece):
                raise OSError("a file that cannot be read must not be replaced")
            yield piece + file.readline()
