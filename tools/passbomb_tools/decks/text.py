"""Turns a file's bytes into the text that its author meant to type."""

import re
import unicodedata
from typing import NamedTuple

import chardet

# What editors and spreadsheets save. Left to itself, chardet also picks DOS and mainframe pages.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman"),
)

_PLAIN_SIGNS = {"\u2010": "-", "\u2011": "-", "\u2212": "-", "\u2028": "\v"}
_UNUSUAL_SIGN = re.compile("[^\0-\x7f\xc0-\xff]")
_LINE = re.compile("[^\r\n]+")


class Decoded(NamedTuple):
    text: str
    encoding: str


def text_from_bytes(data: bytes) -> Decoded:
    """Raises UnicodeError for bytes that are no text, such as a picture's."""
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)[
        "encoding"
    ]
    if encoding is None:
        raise UnicodeError("it is not text")
    return Decoded(data.decode(encoding, "replace"), encoding)


def cleaned(text: str) -> str:
    """With composed letters and plain spaces, and without invisible marks. The page does the same.

    It also mends "KÃ¼che", which Excel makes of UTF-8 that has no byte-order mark.
    """
    return text if text.isascii() else _LINE.sub(_cleaned_line, text)


def _cleaned_line(line: re.Match[str]) -> str:
    if not _UNUSUAL_SIGN.search(line[0]):  # most have only letters, and ftfy takes its time
        return line[0]
    import ftfy

    return unicodedata.normalize("NFC", _UNUSUAL_SIGN.sub(_plain, ftfy.fix_encoding(line[0])))


def _plain(found: re.Match[str]) -> str:
    sign = found[0]
    if unicodedata.category(sign) == "Cf":
        return ""
    return _PLAIN_SIGNS.get(sign, " " if sign.isspace() else sign)
