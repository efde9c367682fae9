"""Small files in flash: read whole, and replaced in one step or not at all."""

from passbomb.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SAVE_FILE = "save.txt"
STALE_SAVE_FILE = "save.old"  # the last save that could be written, when a later one could not
SEEN_FILE = "seen.txt"
SEEN_HEADER = b"passbomb seen 2\n"
CRASH_FILE = "crash.txt"


def read(board: Board, path: str, limit: int) -> bytes | None:
    """None if there is no such file. One byte more than `limit` shows that it is too long."""
    try:
        with board.open(path, "rb") as file:
            size = file.seek(0, 2)  # read(n) would allocate n bytes, however short the file
            file.seek(0)
            return file.read(min(size, limit + 1))
    except OSError:
        return None


def exists(board: Board, path: str) -> bool:
    return read(board, path, 0) is not None


def path_of_the_save(board: Board) -> str:
    """Empty if there is none."""
    for path in (SAVE_FILE, STALE_SAVE_FILE):
        if exists(board, path):
            return path
    return ""


def write(board: Board, path: str, data: bytes) -> bool:
    return write_pieces(board, path, (data,))


def write_pieces(board: Board, path: str, pieces: "Iterable[bytes]") -> bool:
    """False if the old file stays. Flash stalls the chip up to 400 ms, so be silent first.

    Low cells do no harm: the flash runs from the regulator's 3.3 V for as long as the chip does.
    """
    draft = path + ".new"  # a power cut can leave a new file empty, but a rename is atomic
    try:
        with board.open(draft, "wb") as file:
            for piece in pieces:
                file.write(piece)
        board.rename(draft, path)
        return True
    except OSError:
        remove(board, draft)
        return False


def remove(board: Board, path: str) -> None:
    try:
        board.remove(path)
    except OSError:
        pass
