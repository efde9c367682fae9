"""A deck file: UTF-8, the header line, then `category<TAB>card<TAB>answer | answer` per line.

In version 2 a line may end in `<TAB>easy` or `<TAB>hard`, the card's level.
Version 3 is the same, but its second line is `rule<TAB>text`: what to do with its Asked cards.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

HEADER = b"# passbomb deck 1"
HEADER_WITH_LEVELS = b"# passbomb deck 2"
HEADER_WITH_RULE = b"# passbomb deck 3"
HEADERS = (HEADER, HEADER_WITH_LEVELS, HEADER_WITH_RULE)
RULE_PREFIX = b"rule\t"
LEVELS = ("easy", "hard")
ANSWER_SEPARATOR = " | "
CHUNK_BYTES = 256
LONGEST_LINE = 4096
BOOKMARK_EVERY = 64  # cards of a category


def parse_line(line: bytes) -> tuple[str, str, tuple[str, ...]]:
    """Category, card and answers. Raises ValueError for a damaged line."""
    fields = line.decode().strip().split("\t")
    if len(fields) < 2:
        raise ValueError("no card on this line")
    answers = fields[2].split(ANSWER_SEPARATOR) if len(fields) > 2 and fields[2] else []
    return fields[0], fields[1], tuple(answers)


def field_at(line: bytes, start: int) -> bytes:
    """Splitting would copy the answers too, and collecting those copies slows a large deck."""
    end = line.find(b"\t", start)
    return (line[start:] if end < 0 else line[start:end]).strip()


def level_of(line: bytes) -> str:
    """Empty for a card without a level."""
    start = 0
    for _ in range(3):
        start = line.find(b"\t", start) + 1
        if not start:
            return ""
    return field_at(line, start).decode()


def is_dealt(line: bytes, difficulty: str) -> bool:
    """A card without a level suits every difficulty."""
    return difficulty == "all" or level_of(line) in ("", difficulty)


def read_lines(file: "IO[bytes]") -> "Iterator[bytes]":
    """In chunks, since MicroPython's readline() asks the filesystem for every single byte."""
    rest = b""
    while len(rest) <= LONGEST_LINE:
        chunk = file.read(CHUNK_BYTES)
        if not chunk:
            yield rest
            return
        lines = chunk.split(b"\n")
        lines[0] = rest + lines[0]
        rest = lines.pop()
        yield from lines
    raise ValueError("a line is too long")


def read_rule(file: "IO[bytes]") -> str:
    """From the file's start. Empty if the deck has none."""
    lines = read_lines(file)
    next(lines)
    second = next(lines, b"")
    return field_at(second, len(RULE_PREFIX)).decode() if second.startswith(RULE_PREFIX) else ""
