"""What the screen and paper can show."""

import io
from functools import cache

from passbomb.display.art import ART_FILE, Art, Sheet
from passbomb_tools.sources import FIRMWARE

_GREEK_CYRILLIC_AND_RARE_LATIN = (range(0x180, 0x250), range(0x370, 0x530), range(0x1E00, 0x1F00))
ONLY_ON_PAPER = "".join(chr(code) for block in _GREEK_CYRILLIC_AND_RARE_LATIN for code in block)


@cache
def smallest_font() -> Sheet:
    return Art(io.BytesIO((FIRMWARE / ART_FILE).read_bytes())).small
