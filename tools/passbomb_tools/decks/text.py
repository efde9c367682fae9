"""Turns a file's bytes into the text that its author meant to type."""

from typing import NamedTuple

import chardet
import ftfy

# What editors and spreadsheets save. Left to itself, chardet also picks DOS and mainframe pages.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman"),
)
_KEEP_WHAT_WAS_TYPED = ftfy.TextFixerConfig(
    unescape_html=False,
    uncurl_quotes=False,
    fix_line_breaks=False,
    remove_control_chars=False,  # Word's line break is one
    explain=False,
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def text_from_bytes(data: bytes, encodings: tuple[str, ...] = ENCODINGS) -> Decoded:
    """Raises UnicodeError for bytes that are no text, such as a picture's."""
    found = chardet.detect(data, include_encodings=encodings, max_bytes=len(data) + 1)
    encoding = found["encoding"]
    if encoding is None:
        raise UnicodeError("it is not text")
    return Decoded(data.decode(encoding, "replace"), encoding)


def cleaned(text: str) -> str:
    """Composes letters and their accents, and mends the "KÃ¼che" that Excel makes of UTF-8."""
    return ftfy.fix_text(text, _KEEP_WHAT_WAS_TYPED)
