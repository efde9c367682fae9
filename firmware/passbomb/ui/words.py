"""Drawing: the screen's texts in one language. A text that it lacks is shown in English.

The file is kept as it is, in a few pieces, and a line is parsed when it is wanted. A dictionary of
all the texts is 400 small objects strewn over the heap, which then has no gap for a font.
"""

from passbomb import language as languages
from passbomb.board import Board
from passbomb.text_file import decode, unmarked

PIECE_BYTES = 1024
_SPACE = ord(" ")
_AFTER_A_KEY = tuple(b" \t=")


class Words:
    def __init__(self, board: Board, language: str) -> None:
        self._board = board
        self._language = language
        self._files: dict[str, list[bytes]] = {}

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
        self._language = language
        self.release()

    def release(self) -> None:
        """Forget the texts until one is wanted again."""
        self._files = {}

    def _find(self, code: str, key: str) -> str:
        if code not in self._files:
            self._files[code] = self._read(code)
        label = key.encode()
        for piece in self._files[code]:
            end = 0
            while (at := piece.find(label, end)) >= 0:
                end = at + len(label)
                if piece[at - 1] <= _SPACE and piece[end] in _AFTER_A_KEY:
                    line = piece[piece.rfind(b"\n", 0, at) : piece.find(b"\n", at)]
                    found, text = languages.split_line(line)
                    if found == label and text:
                        return decode(text)
        return ""

    def _read(self, code: str) -> list[bytes]:
        """Each piece is whole lines, between two line breaks."""
        pieces = []
        try:
            with self._board.open(languages.path(code, "screen"), "rb") as file:
                while piece := file.read(PIECE_BYTES):
                    pieces.append(b"\n" + unmarked(piece) + file.readline() + b"\n")
        except OSError:
            pass
        return pieces
