"""Asks the firmware's own typesetter whether a card can be shown."""

import io
from functools import cache

from passbomb.display.art import ART_FILE, Art, Sheet
from passbomb_tools.lists.card_rules import Screen, missing_letters
from passbomb_tools.sources import FIRMWARE

__all__ = ["ONLY_ON_PAPER", "fits_screen", "missing_letters", "smallest_font"]

_GREEK_CYRILLIC_AND_RARE_LATIN = (range(0x180, 0x250), range(0x370, 0x530), range(0x1E00, 0x1F00))
ONLY_ON_PAPER = "".join(chr(code) for block in _GREEK_CYRILLIC_AND_RARE_LATIN for code in block)


@cache
def smallest_font() -> Sheet:
    return Art(io.BytesIO((FIRMWARE / ART_FILE).read_bytes())).small


@cache
def _screen() -> Screen:
    return Screen(smallest_font())


def fits_screen(text: str) -> bool:
    return _screen().fits(text.encode(errors="replace").decode())
