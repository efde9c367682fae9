"""Writes the user's settings and cards into a ready UF2 image.

The browser's MicroPython has no littlefs. So the image comes with both files at their largest
size, and with a map of them, a slot. A file is shortened by writing its bytes over the old ones,
and then its new end into its folder's entry, whose checksum must be renewed.
`passbomb_tools/web/images.py` makes the slots.
"""

from binascii import crc32, unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

_PAGE_BYTES = 256  # of flash, in each record of a UF2
_RECORD_BYTES = 512
_RECORD_HEAD_BYTES = 32
_PAGES_IN_A_BLOCK = 16


class Image:
    """`places` says where in the UF2 each block of the filesystem begins, by its number as text."""

    def __init__(self, file: "IO[bytes]", places: dict[str, int]) -> None:
        self._file = file
        self._places = places

    def fill(self, slot: "dict[str, Any]", data: bytes) -> None:
        if not 0 < len(data) <= slot["size"]:
            raise ValueError("the file does not fit its slot")
        done = last = 0
        for number, start in slot["blocks"]:
            if done < len(data):
                block = self._read(number)
                part = data[done : done + len(block) - start]
                block[start : start + len(part)] = part
                self._write(number, block)
                done, last = done + len(part), number
        for number, entry_at, commit_at, checksum_at in slot["entries"]:
            block = self._read(number)
            block[entry_at : entry_at + 8] = _word(last) + _word(len(data))
            checksum = crc32(block[commit_at:checksum_at]) ^ 0xFFFFFFFF
            block[checksum_at : checksum_at + 4] = _word(checksum)
            self._write(number, block)

    def replace_blocks(self, blocks: dict[str, str]) -> None:
        for number, digits in blocks.items():
            self._write(int(number), bytearray(unhexlify(digits)))

    def _seek(self, number: int, page: int) -> None:
        self._file.seek(self._places[str(number)] + page * _RECORD_BYTES + _RECORD_HEAD_BYTES)

    def _read(self, number: int) -> bytearray:
        block = bytearray()
        for page in range(_PAGES_IN_A_BLOCK):
            self._seek(number, page)
            block += self._file.read(_PAGE_BYTES)
        return block

    def _write(self, number: int, block: bytearray) -> None:
        for page in range(_PAGES_IN_A_BLOCK):
            self._seek(number, page)
            self._file.write(block[page * _PAGE_BYTES : (page + 1) * _PAGE_BYTES])


def _word(number: int) -> bytes:
    return number.to_bytes(4, "little")


def personalise(file: "IO[bytes]", plan: "dict[str, Any]", settings: bytes, deck: bytes) -> None:
    """An empty `deck` takes the file of own cards out of the image."""
    image = Image(file, plan["places"])
    image.fill(plan["settings"], settings)
    if deck:
        image.fill(plan["deck"], deck)
    else:
        image.replace_blocks(plan["without_deck"])
