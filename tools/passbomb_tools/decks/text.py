"""Turns a file's bytes into the text that its author meant to type."""

import re
import unicodedata

from passbomb_tools.decks.sheet import HOW_TO_SAVE, UnreadableFile

_PLAIN_SIGNS = {"\u2010": "-", "\u2011": "-", "\u2212": "-", "\u2028": "\v"}
_UNUSUAL_SIGN = re.compile("[^\0-\x7f\xc0-\xff]")
_LINE = re.compile("[^\r\n]+")


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    import chardet

    encoding = chardet.detect(data, prefer_superset=True, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise UnreadableFile(f"it is neither text nor a workbook. {HOW_TO_SAVE}")
    return data.decode(encoding, "replace"), encoding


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
