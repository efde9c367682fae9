"""What a deck is called on a board, where only plain letters are safe."""

import re
import unicodedata
import zlib

_LONGEST = 40
_WITHOUT_A_PLAIN_FORM = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "ı": "i"})


def name_on_a_board(name: str) -> str:
    """Where letters are lost, a checksum of the whole name keeps it apart from others."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_WITHOUT_A_PLAIN_FORM)
    plain = _plain(letters)
    loses_letters = any(letter.isalnum() and not letter.isascii() for letter in letters)
    if plain and len(plain) <= _LONGEST and not loses_letters:
        return plain
    if len(plain) > _LONGEST - 7:  # names such as "words of week 12" differ at their end
        plain = _plain(f"{plain[:18]}-{plain[-14:]}")
    return f"{plain or 'own'}-{zlib.crc32(identity(name).encode(errors='replace')) >> 8:06x}"


def name_in_1_2_0(name: str) -> str:
    """Up to that release, a long name was cut, and one without Latin letters became "own"."""
    return _plain(unicodedata.normalize("NFKD", name.casefold()))[:_LONGEST] or "own"


def identity(name: str) -> str:
    """The same for "Week 1" and "week_1", which are taken for one file."""
    text = unicodedata.normalize("NFC", name.casefold()).encode(errors="replace").decode()
    return re.sub(r"[\s_-]+", "-", text)


def _plain(letters: str) -> str:
    return re.sub("[^a-z0-9]+", "-", letters.encode("ascii", "ignore").decode()).strip("-")
