"""The game that a board has saved, as the firmware itself reads it."""

import io

from passbomb.saves import loading, old_saves
from passbomb.saves.match import Match
from passbomb.saves.saving import HEADER
from passbomb.settings.table import Settings
from passbomb_tools.deploy.connection import Connection


def read_save(board: Connection, path: str) -> Match:
    """Raises ValueError if it is damaged."""
    data = board.read(path, loading.MAX_BYTES) or b""
    if data.startswith(HEADER):
        return loading.load(io.BytesIO(data))
    match, _ = old_saves.load(io.BytesIO(data), Settings())
    return match
