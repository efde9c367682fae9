"""A language is one folder in `languages/`, named by its code.

The toy reads `screen.txt`, `cards.txt` and `classic.txt` there. The .toml files are for the tools.
"""

import os

import passbomb
from passbomb import text_file

FOLDER = "passbomb/languages"
FALLBACK = "en"

# The folders are part of the program, so they are found in its package and not through the Board.
_IN_THE_PACKAGE = passbomb.__file__.replace("\\", "/").rpartition("/")[0] + "/languages"


def path(code: str, name: str) -> str:
    """Where a language's file lies on the board."""
    return f"{FOLDER}/{code}/{name}.txt"


def installed() -> tuple[str, ...]:
    """English first. The plain bomb needs none, so English is listed even if it is missing."""
    try:
        found = os.listdir(_IN_THE_PACKAGE)
    except OSError:
        found = []
    return (FALLBACK,) + tuple(sorted(code for code in found if _is_another_code(code)))


def _is_another_code(name: str) -> bool:
    return name != FALLBACK and name.replace("-", "").isalpha()


def names(code: str) -> list[str]:
    """What the language calls itself, and its English name: the first texts of `screen.txt`."""
    try:
        with open(f"{_IN_THE_PACKAGE}/{code}/screen.txt", "rb") as file:
            texts = parse_texts(file.read(200).rpartition(b"\n")[0])
    except (OSError, UnicodeError):
        texts = {}
    return [texts.get("name", code), texts.get("name_in_english", code)]


def split_line(line: bytes) -> tuple[bytes, bytes]:
    key, _, text = line.partition(b"=")
    return key.strip(), text.strip()


def parse_texts(data: bytes) -> dict[str, str]:
    """`key = text` lines, with comments and blank texts passed over."""
    pairs = map(split_line, text_file.lines(data))
    return {key.decode(): text.decode() for key, text in pairs if text and not key.startswith(b"#")}
