"""The screen's texts in one language. A text that it lacks is shown in English.

A text is looked up in flash each time it is wanted. Kept in memory, the file would take 7 kB.
"""

from passbomb import language as languages
from passbomb.board import Board
from passbomb.text_file import unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

PIECE_BYTES = 512  # also the longest line
_MOST_INDENT = 4  # a key that stands further right is part of a text


class Words:
    def __init__(self, board: Board, language: str) -> None:
        self._board = board
        self._language = language
        self._files: dict[str, IO[bytes]] = {}
        self._piece = bytearray(PIECE_BYTES)

    def __getitem__(self, key: str) -> str:
        """Without even an English text, the key is better than a crash."""
        return self._find(self._language, key) or self._find(languages.FALLBACK, key) or key

    def optional(self, key: str) -> str:
        """Empty if this language lacks it."""
        return self._find(self._language, key)

    def fill(self, key: str, *values: object) -> str:
        """The text with a value for each {}. Unlike format(), a slip in the text cannot crash."""
        first, *rest = self[key].split("{}", len(values))
        return first + "".join(str(value) + after for value, after in zip(values, rest))

    def count(self, key: str, number: int) -> str:
        """Such as "3 lives" from `lives_n`, unless there is a text like `lives_1`."""
        return self.optional(f"{key}_{number}") or self.fill(key + "_n", number)

    def speak(self, language: str) -> None:
        if language != self._language and self._language in self._files:
            self._files.pop(self._language).close()
        self._language = language

    def _find(self, code: str, key: str) -> str:
        try:
            if code not in self._files:
                self._files[code] = self._board.open(languages.path(code, "screen"), "rb")
            return self._search(self._files[code], key.encode())
        except (OSError, UnicodeError):
            return ""

    def _search(self, file: "IO[bytes]", key: bytes) -> str:
        piece, offset = self._piece, 0
        while True:
            file.seek(offset)
            size = file.readinto(piece)  # type: ignore[attr-defined]
            if size == PIECE_BYTES:  # whole lines only
                size = piece.rfind(b"\n") + 1 or size
            elif not size:
                return ""
            offset += size
            end = 0
            while (at := piece.find(key, end, size)) >= 0:
                end = piece.find(b"\n", at, size) + 1 or size
                begin = piece.rfind(b"\n", 0, at) + 1
                if at - begin <= _MOST_INDENT:
                    found, text = languages.split_line(unmarked(bytes(piece[begin:end])))
                    if found == key and text:
                        return text.decode()
