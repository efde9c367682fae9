"""Names that 1.0.0 offered. The work is done in `text.py` and the shared reader."""

from passbomb.web.reading import unguard
from passbomb.web.rows import one_line
from passbomb_tools.decks.text import cleaned, decoded

__all__ = ["decode", "tidy", "unguard"]


def decode(data: bytes) -> str:
    return decoded(data)[0]


def tidy(cell: str) -> str:
    return one_line(cleaned(cell))
