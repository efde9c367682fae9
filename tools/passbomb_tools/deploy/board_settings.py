"""A board's `settings.txt`, however an editor saved it. The toy itself reads only UTF-8."""

from codecs import BOM_UTF8
from collections.abc import Collection
from typing import NamedTuple

from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE
from passbomb_tools.decks.text import text_from_bytes
from passbomb_tools.deploy.connection import Connection
from passbomb_tools.deploy.copies import copy_name

# What toys up to 1.2.0 read. With more to choose from, a short file's "Noël" becomes "Noėl".
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


class BoardSettings(NamedTuple):
    stored: bytes | None  # None if there is no file, or it cannot be read
    text: bytes | None  # the same in UTF-8
    other_encoding: str = ""  # what it is stored in, if not in UTF-8

    def copy_to_keep(self, taken: Collection[str]) -> dict[str, bytes]:
        """To be written before the file is converted, as an encoding is only ever a guess."""
        if self.stored and self.other_encoding:
            return {copy_name(SETTINGS_FILE, taken): self.stored}
        return {}

    def conversion_note(self, copy: str) -> str:
        return (
            f"{SETTINGS_FILE} was in {self.other_encoding}. The toy needs UTF-8, so it is "
            f"converted, and the original is kept as {copy}."
        )


def read_settings(board: Connection) -> BoardSettings:
    """A file that is too long, or no text at all, is left as it is. The toy's reader names that."""
    stored = board.read(SETTINGS_FILE, MAX_BYTES)
    if stored is None or len(stored) > MAX_BYTES:
        return BoardSettings(stored, stored)
    try:
        decoded = text_from_bytes(stored, _ENCODINGS)
    except UnicodeError:
        return BoardSettings(stored, stored)
    text = decoded.text.encode()
    if stored in (text, BOM_UTF8 + text):
        return BoardSettings(stored, stored)
    return BoardSettings(stored, text, decoded.encoding)
