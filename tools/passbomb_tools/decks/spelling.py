"""Names that 1.0.0 offered. The work is done in `text.py` and the shared reader."""

from passbomb_tools.decks.text import cleaned, decoded
from passbomb_tools.lists.reading import unguard
from passbomb_tools.lists.rows import one_line

__all__ = ["decode", "tidy", "unguard"]


def decode(data: bytes) -> str:
    return decoded(data)[0]


def tidy(cell: str) -> str:
    return one_line(cleaned(cell))
