"""Changes lines of `settings.txt`, and keeps its comments and all other lines."""

from passbomb import storage, text_file
from passbomb.board import Board
from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

HEADER = "# passbomb settings 1"
_PIECE_BYTES = 200


def remember_settings(board: Board, changes: "Mapping[str, str | None]") -> bool:
    """False if the file stays as it was."""
    return storage.write_pieces(
        board, SETTINGS_FILE, edited(_pieces_of_whole_lines(board), changes)
    )


def _pieces_of_whole_lines(board: Board) -> "Iterator[bytes]":
    if not storage.exists(board, SETTINGS_FILE):
        return
    with board.open(SETTINGS_FILE, "rb") as file:
        size = file.seek(0, 2)
        file.seek(0)
        while piece := file.read(_PIECE_BYTES):
            if size > MAX_BYTES or not text_file.is_text(piece):
                raise OSError("a file that cannot be read must not be replaced")
            yield piece + file.readline()


def edited(pieces: "Iterable[bytes]", changes: "Mapping[str, str | None]") -> "Iterator[bytes]":
    """Line by line, from pieces of whole lines: a small heap has no gap for the whole file."""
    missing, ending = {key.encode(): text for key, text in changes.items()}, b""
    changed = dict(missing)
    for piece in pieces:
        ending = ending or (b"\r\n" if b"\r" in piece else b"\n")
        lines = list(text_file.lines(piece))
        if not lines[-1]:  # what follows the last line's end is no line
            lines.pop()
        for line in lines:
            key, _ = text_file.assignment(line) or (b"", b"")
            missing.pop(key, None)
            yield _changed(line, key, changed[key], ending) if key in changed else line + ending
    if not ending:
        ending = b"\n"
        yield HEADER.encode() + ending
    for key in sorted(missing):
        yield _changed(b"", key, missing[key], ending)


def _changed(line: bytes, key: bytes, text: str | None, ending: bytes) -> bytes:
    """A line that is taken out stays as a comment if it has one, which may be the user's."""
    _, mark, comment = line.partition(b"#")
    if text is None:
        return b"# " + line + ending if mark else b""
    return key + b" = " + text.encode() + (b"  #" + comment if mark else b"") + ending
