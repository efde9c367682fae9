"""One drag-and-drop image: a stock MicroPython and a filesystem with our files."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from passbomb.language import FALLBACK
from passbomb.settings.table import LANGUAGES
from passbomb_tools.deploy import bundle, space, uf2
from passbomb_tools.deploy.binary_info import micropython_info
from passbomb_tools.deploy.boards import BOARDS, OLDEST_MICROPYTHON, BoardModel, dotted
from passbomb_tools.deploy.filesystem import BLOCK_BYTES, make_blocks
from passbomb_tools.deploy.uf2 import Uf2, Uf2Error
from passbomb_tools.errors import NoRoom, UserError

MAX_BYTES = 32 * 1024 * 1024  # the UF2 of 16 MB of flash
_BLOCKS_FOR_ALL_LANGUAGES = 300


class MicroPython(NamedTuple):
    image: Uf2
    version: tuple[int, ...]


def load_micropython(path: Path, board: BoardModel, name: str) -> MicroPython:
    if not path.is_file():
        raise UserError(f"{name} is not a file. Get MicroPython from {board.download_page}")
    with path.open("rb") as file:
        return check_micropython(file.read(MAX_BYTES + 1), board, name)


def check_micropython(data: bytes, board: BoardModel, name: str) -> MicroPython:
    try:
        return _checked(data, board)
    except Uf2Error as error:
        raise UserError(
            f"{name} {error}.\nMicroPython for the {board.title} is at {board.download_page}"
        ) from error


def _checked(data: bytes, board: BoardModel) -> MicroPython:
    if len(data) > MAX_BYTES:
        raise Uf2Error(f"is larger than {MAX_BYTES >> 20} MB, too large for a UF2 image")
    image = uf2.decode(data)
    if all(image.family != other.family for other in BOARDS):
        raise Uf2Error(f"is for another board or for RISC-V (family {image.family:#x})")
    info = micropython_info(image)
    layout = (image.family, info.filesystem_at, info.filesystem_bytes)
    layouts = {(b.family, b.filesystem_at, b.blocks * BLOCK_BYTES): b for b in BOARDS}
    if layout not in layouts:
        raise Uf2Error(f"is for another board: its storage is not where the {board.title} has it")
    if (other := layouts[layout]) != board:
        raise Uf2Error(
            f"is for the {other.title}, not the {board.title}. "
            f"If that is your board, use --board {other.name}"
        )
    if info.version < OLDEST_MICROPYTHON:
        needed = dotted(OLDEST_MICROPYTHON)
        raise Uf2Error(f"is MicroPython {dotted(info.version)}; passbomb needs {needed} or newer")
    if max(image.pages) >= info.filesystem_at:
        raise Uf2Error("already has a filesystem. Start from plain MicroPython")
    return MicroPython(image, info.version)


def combine(micropython: MicroPython, board: BoardModel, files: dict[str, bytes]) -> bytes:
    blocks = make_blocks(files, board.blocks)
    if len(blocks) + space.spare_blocks() > board.blocks:
        raise NoRoom(
            f"The files do not fit: they leave no room for saved games in the {board.title}'s "
            f"{space.kilobytes(board.blocks)} of storage. Use smaller decks."
        )
    pages = dict(micropython.image.pages)
    for number, block in blocks.items():
        start = board.filesystem_at + number * BLOCK_BYTES
        for at in range(0, BLOCK_BYTES, uf2.PAGE_BYTES):
            pages[start + at] = block[at : at + uf2.PAGE_BYTES]
    return uf2.encode(micropython.image._replace(pages=pages))


def language_editions(board: BoardModel) -> dict[str, Sequence[str]]:
    """The languages of its ready-made images, by the ending of each one's name.

    A small flash gets an image for each language, which holds only that and English.
    """
    if board.blocks >= _BLOCKS_FOR_ALL_LANGUAGES:
        return {"": LANGUAGES}
    return {"" if code == FALLBACK else f"-{code}": [code] for code in LANGUAGES}


def fullest_image(
    micropython: MicroPython, board: BoardModel, user: dict[str, bytes], asked: list[str] | None
) -> bytes:
    """With the languages `asked` for, or else with as many as fit. It says which do not."""
    for languages in bundle.language_choices(asked):
        files = bundle.with_program(user, languages)
        try:
            image = combine(micropython, board, files)
        except NoRoom as error:
            last_error = error
            continue
        for sentence in [] if asked else bundle.say_what_is_left_out(files):
            print(sentence)
        return image
    raise last_error


def write_whole(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, never a part."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
