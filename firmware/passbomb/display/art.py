"""The fonts and pictures, which lie in one file.

The file is MAGIC, a directory, then the sheets. A directory entry is six bytes: height, line pitch,
top and height of a capital, and the sheet's length. A sheet is a glyph count, count + 1 offsets,
and the glyphs as MONO_VLSB. Lengths, counts and offsets take two bytes, little-endian.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import IO

    from passbomb.board import Bitmap

ART_FILE = "passbomb/display/art.glyphs"
MAGIC = b"passbomb art 3\n"
MONO_VLSB = 0

# Latin-1 has no letters from 0x7F on, so the marks that word processors put in live there.
EXTRA_MARKS = "‘’‚“”„–—…€"
FIRST_CODE = 0x20
FIRST_EXTRA = 0x7F
FONT_COUNT = 8
GIANT, HUGE, LARGE, BIG, MEDIUM, BOLD, PLAIN, SMALL = range(FONT_COUNT)  # places in `Art.fonts`
SHEET_COUNT = FONT_COUNT + 6
LAST_CODE = 0x17F  # the end of Latin Extended-A
_ASCII_HEAD_BYTES = 200

# A spelt text is one byte a letter. From Latin Extended-A on, it is this byte and then a second.
_EXTENDED = 0x100 - FIRST_CODE
_EXTENDED_MARK = bytes([_EXTENDED])
_UTF_8_LENGTH = b"\1" * 12 + b"\2\2\3\4"  # by the high half of a letter's first byte


def glyph_index(letter: str) -> int:
    """The letter's place in every font, or -1."""
    code = ord(letter)
    if FIRST_CODE <= code < FIRST_EXTRA or 0xA0 <= code <= LAST_CODE:
        return code - FIRST_CODE
    extra = EXTRA_MARKS.find(letter)
    return extra if extra < 0 else FIRST_EXTRA - FIRST_CODE + extra


def to_glyphs(text: str) -> bytes:
    """Text as glyphs, with a question mark for what the fonts lack."""
    glyphs = bytearray()
    data = text.encode()  # MicroPython takes ten times as long over a string's letters
    for at, byte in enumerate(data):
        if FIRST_CODE <= byte < FIRST_EXTRA:
            glyphs.append(byte - FIRST_CODE)
        elif not 0x80 <= byte < 0xC0:  # those only continue a letter
            length = _UTF_8_LENGTH[byte >> 4]
            index = glyph_index(data[at : at + length].decode())
            if index >= _EXTENDED:
                glyphs.append(_EXTENDED)
                index -= _EXTENDED - 1  # never 0, which is a space
            glyphs.append(index if index >= 0 else glyph_index("?"))
    return bytes(glyphs)


def indices(glyphs: bytes) -> "Iterable[int]":
    """Each letter's place in a font."""
    if _EXTENDED_MARK not in glyphs:
        return glyphs
    rest = iter(glyphs)
    return [byte if byte != _EXTENDED else _EXTENDED - 1 + next(rest) for byte in rest]


class _SheetFile:
    """The file, with the head of the sheet that was last used: its count, and ASCII's offsets."""

    def __init__(self, file: "IO[bytes]") -> None:
        self.file = file
        self.head = bytearray(_ASCII_HEAD_BYTES)
        self.head_is_from = -1


class Sheet:
    """Glyphs of one height: a font, or a set of pictures."""

    def __init__(self, shared: _SheetFile, entry: bytes, start: int) -> None:
        self.height, self.pitch, self.cap_top, self.cap_height, low, high = entry
        self.length = low | high << 8
        self._shared = shared
        self._start = start
        self._pages = (self.height + 7) // 8

    def _read(self, at: int, size: int) -> bytes:
        self._shared.file.seek(self._start + at)
        return self._shared.file.read(size)

    def _read_into(self, at: int, data: bytearray) -> None:
        self._shared.file.seek(self._start + at)
        self._shared.file.readinto(data)  # type: ignore[attr-defined]

    def _head(self) -> bytearray:
        shared = self._shared
        if shared.head_is_from != self._start:
            self._read_into(0, shared.head)
            shared.head_is_from = self._start
        return shared.head

    def measure(self, glyphs: bytes) -> int:
        return sum(map(self.width_of, indices(glyphs)))

    def _offset(self, index: int) -> int:
        """Where this glyph begins, and so where the one before it ends."""
        at = 2 * index + 2
        if at + 2 <= _ASCII_HEAD_BYTES:
            head = self._head()
            return head[at] | head[at + 1] << 8
        return int.from_bytes(self._read(at, 2), "little")

    def width_of(self, index: int) -> int:
        return (self._offset(index + 1) - self._offset(index)) // self._pages

    def has(self, glyphs: bytes) -> bool:
        """The two largest fonts end with Latin-1."""
        return _EXTENDED_MARK not in glyphs or self.width_of(_EXTENDED) > 0

    def blank_rows(self, glyphs: bytes) -> int:
        """How many rows at the top none of these glyphs uses."""
        if max(glyphs or b"\0") < FIRST_EXTRA - FIRST_CODE:  # no ASCII letter has an accent
            return self.cap_top
        used = 1 << self.cap_top
        for index in indices(glyphs):
            pixels, width, _, _ = self.bitmap(index)
            for column in pixels[:width]:
                used |= column
        return min(row for row in range(8) if used >> row & 1)

    def _place_of(self, index: int) -> int:
        head = self._head()
        count = head[0] | head[1] << 8
        return 2 * count + 4 + self._offset(index)

    def bitmap(self, index: int) -> "Bitmap":
        width = self.width_of(index)
        return self._read(self._place_of(index), width * self._pages), width, self.height, MONO_VLSB

    def read_into(self, index: int, pixels: bytearray) -> None:
        """For a picture that fills the screen."""
        self._read_into(self._place_of(index), pixels)


class Art:
    def __init__(self, file: "IO[bytes]") -> None:
        self.close = file.close
        start = len(MAGIC) + 6 * SHEET_COUNT
        directory = file.read(start)
        sheets, shared = [], _SheetFile(file)
        for at in range(len(MAGIC), start, 6):
            sheets.append(Sheet(shared, directory[at : at + 6], start))
            start += sheets[-1].length
        if not directory.startswith(MAGIC) or file.seek(0, 2) != start:
            raise ValueError(ART_FILE + " is damaged")
        self.fonts = sheets[:FONT_COUNT]  # largest first
        self.bold, self.plain, self.small = self.fonts[-3:]
        self.dice, self.keys, self.sparks, self.figures, self.blasts, self.tiles = sheets[
            FONT_COUNT:
        ]
