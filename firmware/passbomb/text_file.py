"""The lines of a small text file in UTF-8, such as `settings.txt`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"  # Notepad may put it at a file's start
_NO_BREAK_SPACE = b"\xc2\xa0"  # comes along when a line is copied from a web page


def unmarked(data: bytes) -> bytes:
    return data.replace(_BYTE_ORDER_MARK, b"")


def is_text(data: bytes) -> bool:
    """Not so in UTF-16, where every other byte is zero."""
    return b"\0" not in data


def lines(data: bytes) -> "Iterator[bytes]":
    """One at a time, since a list of many short lines could fill the heap."""
    data = unmarked(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    begin = 0
    while (end := data.find(b"\n", begin)) >= 0:
        yield data[begin:end]
        begin = end + 1
    yield data[begin:]


def assignment(line: bytes) -> tuple[bytes, bytes] | None:
    """The key, in small letters, and the value. None for a blank line or a comment."""
    content = line.partition(b"#")[0].replace(_NO_BREAK_SPACE, b" ")
    key, equals, value = content.partition(b"=")
    key, value = key.strip().lower(), value.strip()
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[:1] in b"\"'"
    if is_quoted:
        value = value[1:-1]
    return (key, value) if equals or key else None
