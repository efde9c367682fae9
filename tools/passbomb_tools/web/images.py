"""The site's ready UF2 images, each with the plan by which `in_browser/image.py` fills it in.

The structures read here are those of littlefs's SPEC.md.
"""

import json
import random
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from littlefs import UserContext

from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE
from passbomb_tools.deploy import space, uf2
from passbomb_tools.deploy.boards import BoardModel
from passbomb_tools.deploy.filesystem import BLOCK_BYTES, make_blocks, open_filesystem
from passbomb_tools.deploy.image import MicroPython, combine
from passbomb_tools.errors import NoRoom
from passbomb_tools.lists.cards import MOST_BYTES
from passbomb_tools.web.in_browser.files import OWN_DECK
from passbomb_tools.web.pack import pack

SETTINGS_BYTES = MAX_BYTES // 2
_FILE_IN_BLOCKS = 0x202  # the type of a tag that gives a file's last block and its size
_CHECKSUM = 0x500  # the type of a tag that ends a commit, but for its low seven bits
_TELLING_BYTES = 32


def room_for_a_deck(board: BoardModel, files: dict[str, bytes]) -> int:
    """In bytes. Beside these files, a small flash may have less than the page allows a deck."""
    for size in range(MOST_BYTES, 2 * BLOCK_BYTES, -BLOCK_BYTES):
        with suppress(NoRoom):
            blocks = make_blocks(files | _fillers(size), board.blocks)
            if len(blocks) + space.spare_blocks() <= board.blocks:
                break
    return size


def _fillers(deck_bytes: int) -> dict[str, bytes]:
    return {SETTINGS_FILE: _filler(SETTINGS_BYTES), OWN_DECK: _filler(deck_bytes)}


def image_pack(micropython: MicroPython, board: BoardModel, files: dict[str, bytes]) -> bytes:
    image, plan = ready_image(micropython, board, files)
    return pack({"image/image.uf2": image, "image/plan.json": json.dumps(plan).encode()})


def ready_image(
    micropython: MicroPython, board: BoardModel, files: dict[str, bytes]
) -> tuple[bytes, dict[str, Any]]:
    fillers = _fillers(room_for_a_deck(board, files))
    image = combine(micropython, board, files | fillers)
    places = _places(image, board)
    flash = uf2.decode(image).read(board.filesystem_at, board.blocks * BLOCK_BYTES)
    blocks = {number: _block(flash, number) for number in places}
    return image, {
        "places": {str(number): place for number, place in places.items()},
        "settings": _slot(blocks, fillers[SETTINGS_FILE]),
        "deck": _slot(blocks, fillers[OWN_DECK]),
        "without_deck": _changed_by_removing(OWN_DECK, flash, board),
    }


def _filler(size: int) -> bytes:
    """No stretch of it is like another, so each block of it can be found."""
    return random.Random(size).randbytes(size)


def _block(flash: bytes | bytearray, number: int) -> bytes:
    return bytes(flash[number * BLOCK_BYTES : (number + 1) * BLOCK_BYTES])


def _places(image: bytes, board: BoardModel) -> dict[int, int]:
    places = {}
    for index, fields in enumerate(uf2.BLOCK.iter_unpack(image)):
        number, within = divmod(fields[3] - board.filesystem_at, BLOCK_BYTES)
        if 0 <= number < board.blocks and not within:
            places[number] = index * uf2.BLOCK.size
    return places


def _slot(blocks: dict[int, bytes], filler: bytes) -> dict[str, Any]:
    chain: list[tuple[int, int]] = []
    done = 0
    while done < len(filler):
        # A file's nth block begins with a link back for each power of two that divides n.
        start = 4 * (len(chain) & -len(chain)).bit_length()
        telling = filler[done : done + _TELLING_BYTES]
        (number,) = (n for n, block in blocks.items() if block.startswith(telling, start))
        chain.append((number, start))
        done += BLOCK_BYTES - start
    wanted = struct.pack("<2I", chain[-1][0], len(filler))
    entries = [
        (number, entry_at, commit_at, checksum_at)
        for number, block in blocks.items()
        for entry_at, commit_at, checksum_at in _file_entries(block)
        if block.startswith(wanted, entry_at)
    ]
    assert entries, "littlefs has laid out its folders in an unknown way"
    return {"size": len(filler), "blocks": chain, "entries": entries}


def _file_entries(block: bytes) -> Iterator[tuple[int, int, int]]:
    """For a folder's block: where each file's entry, its commit and that one's checksum lie."""
    at, commit_at, previous = 4, 0, 0xFFFFFFFF
    entries: list[int] = []
    while at + 8 <= len(block):
        tag = previous = int.from_bytes(block[at : at + 4], "big") ^ previous
        kind, size = tag >> 20 & 0x7FF, (tag & 0x3FF) % 0x3FF  # the largest size means deleted
        at += 4
        if kind == _FILE_IN_BLOCKS:
            entries.append(at)
        elif kind & ~0x7F == _CHECKSUM:
            stored = int.from_bytes(block[at : at + 4], "little")
            if zlib.crc32(block[commit_at:at]) ^ 0xFFFFFFFF != stored:
                return
            yield from ((entry_at, commit_at, at) for entry_at in entries)
            entries, commit_at = [], at + size
            previous ^= (kind & 1) << 31
        at += size


def _changed_by_removing(path: str, flash: bytes, board: BoardModel) -> dict[str, str]:
    context = UserContext(buffer=bytearray(flash))
    filesystem = open_filesystem(context, board.blocks)
    filesystem.mount()
    filesystem.remove(path)
    filesystem.unmount()
    after = {number: _block(context.buffer, number) for number in range(board.blocks)}
    return {str(n): block.hex() for n, block in after.items() if block != _block(flash, n)}
