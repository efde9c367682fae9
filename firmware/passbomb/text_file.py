"""Reads a small text file however an editor saved it. MicroPython itself decodes only UTF-8."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WINDOWS_1252 = "€?‚?„…???‰Š‹Œ?Ž??‘’“”•–—??š›œ?žŸ"  # where it differs from Latin-1, from 0x80


def unmarked(data: bytes) -> bytes:
    """Without the byte order mark that Notepad puts before UTF-8."""
    return data.replace(b"\xef\xbb\xbf", b"")


def lines(data: bytes) -> "Iterator[bytes]":
    """Each is for `decode`, which is slow enough on the toy to be kept for what is needed."""
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff") or data.count(b"\0") > len(data) // 4
    data = _from_utf_16(data) if wide else data.replace(b"\0", b"")
    data = unmarked(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    begin = 0
    while (end := data.find(b"\n", begin)) >= 0:  # a list of many short lines could fill the heap
        yield data[begin:end]
        begin = end + 1
    yield data[begin:]


def _from_utf_16(data: bytes) -> bytes:
    """Notepad calls it "Unicode". Without a mark, the zeros of Latin letters tell the order."""
    high = 0 if data[0] in (0, 0xFE) else 1
    codes = (data[at + high] << 8 | data[at + 1 - high] for at in range(0, len(data) - 1, 2))
    return "".join("?" if 0xD800 <= code < 0xE000 else chr(code) for code in codes if code).encode()


def decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return "".join(_WINDOWS_1252[b - 0x80] if 0x80 <= b < 0xA0 else chr(b) for b in line)


def assignment(line: bytes) -> tuple[str, str] | None:
    """The key, in small letters, and the value. None for a blank line or a comment."""
    content = line.partition(b"#")[0]
    if not content:
        return None
    if max(content) > 127:  # perhaps a pasted no-break space
        content = decode(content).replace("\xa0", " ").encode()
    key, equals, value = content.partition(b"=")
    key, value = key.strip().lower(), value.strip()
    if len(value) > 1 and value[0] == value[-1] and value[:1] in b"\"'":
        value = value[1:-1]
    return (key.decode(), value.decode()) if equals or key else None
