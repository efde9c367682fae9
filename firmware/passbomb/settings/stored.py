"""Reads the `settings.txt` of a board. The parser is in the heap only meanwhile."""

from passbomb import memory, storage, text_file
from passbomb.board import Board
from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE, Settings


def load_settings(board: Board) -> Settings:
    data = storage.read(board, SETTINGS_FILE, MAX_BYTES) or b""
    with memory.Briefly(board):
        from passbomb import settings_text

        loaded, faults = settings_text.read(data)
    loaded.is_in_doubt = bool(faults) or not any(map(text_file.assignment, text_file.lines(data)))
    if faults:  # one write, as each may wait for an unread console
        loaded.faults = tuple(faults)
        board.log("\n".join(f"{SETTINGS_FILE}: {fault.with_its_line()}" for fault in faults))
    return loaded
