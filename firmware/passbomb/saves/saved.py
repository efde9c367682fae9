"""Finds what a toy has saved, whichever release wrote it."""

from passbomb import storage
from passbomb.board import Board
from passbomb.saves import loading
from passbomb.saves.match import Match
from passbomb.saves.saving import HEADER
from passbomb.settings.table import Settings


def path_of_the_save(board: Board) -> str:
    """Empty if there is none."""
    for path in (storage.SAVE_FILE, storage.STALE_SAVE_FILE):
        if storage.exists(board, path):
            return path
    return ""


def open_the_save(board: Board, settings: Settings) -> Match | None:
    """Raises ValueError if it is damaged."""
    path = path_of_the_save(board)
    is_old = bool(path) and not _begins_with(board, path, HEADER)
    has_seen_long_ago = _begins_with(board, storage.SEEN_FILE, b"passbomb seen 1")
    if is_old or has_seen_long_ago:
        from passbomb.saves import migrations  # only the first start after an update needs it

        if has_seen_long_ago:
            migrations.upgrade_seen(board)
        if is_old:
            return migrations.upgraded_match(board, path, settings)
    if not path:
        return None
    with board.open(path, "rb") as file:
        return loading.load(file)


def _begins_with(board: Board, path: str, header: bytes) -> bool:
    return (storage.read(board, path, len(header)) or b"").startswith(header)
