"""A littlefs image, as MicroPython on the rp2 port mounts it."""

from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from passbomb_tools.errors import NoRoom

BLOCK_BYTES = 4096


def open_filesystem(context: UserContext, blocks: int) -> LittleFS:
    """Not yet mounted. The sizes are those of MicroPython's _boot.py and VfsLfs2."""
    return LittleFS(
        context,
        mount=False,
        block_size=BLOCK_BYTES,
        block_count=blocks,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
        disk_version=0x0002_0001,
    )


class _NotingContext(UserContext):
    """Notes every block that littlefs looks at or prepares."""

    def __init__(self, blocks: int) -> None:
        super().__init__(buffer=bytearray(b"\xff" * (blocks * BLOCK_BYTES)))
        self.touched: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.touched.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: Any, block: int) -> int:
        self.touched.add(block)
        return super().erase(cfg, block)


def make_image(files: dict[str, bytes], blocks: int) -> bytes:
    return bytes(_fill(files, blocks).buffer)


def make_blocks(files: dict[str, bytes], blocks: int) -> dict[int, bytes]:
    """The blocks to write, by number. Whatever the others hold does no harm.

    Some are blank: a folder is a pair of blocks, and an old half could pass for the newer one.
    """
    context = _fill(files, blocks)
    return {
        number: bytes(context.buffer[number * BLOCK_BYTES : (number + 1) * BLOCK_BYTES])
        for number in context.touched
    }


def _fill(files: dict[str, bytes], blocks: int) -> _NotingContext:
    context = _NotingContext(blocks)
    filesystem = open_filesystem(context, blocks)
    filesystem.format()
    filesystem.mount()
    try:
        for name, data in sorted(files.items()):
            if "/" in name:
                filesystem.makedirs(name.rpartition("/")[0], exist_ok=True)
            with filesystem.open(name, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        raise NoRoom(f"The files do not fit the board's {blocks * 4} kB of storage.") from error
    filesystem.unmount()
    return context


def read_image(image: bytes) -> dict[str, bytes]:
    context = UserContext(buffer=bytearray(image))
    filesystem = open_filesystem(context, len(image) // BLOCK_BYTES)
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with filesystem.open(path, "rb") as file:
                files[path] = file.read()
    return files
