"""`sounds.bin`, the speaker's samples. The tools make it when they build the board's files.

Its first line is MAGIC and then `name:rate:length` for each sound. Their samples follow, one byte
each: a PWM duty out of 256. Each sound begins and ends at 0, the level at which the pin rests.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

PATH = "passbomb/sounds.bin"
MAGIC = b"passbomb-sounds-1"
RING_BITS = 11
RING = 1 << RING_BITS  # the samples that the toy holds at a time: a quarter of a second at 8 kHz


def read_index(file: "IO[bytes]") -> dict[str, tuple[int, int, int]]:
    """Rate, offset and length by name. Raises ValueError if the file is damaged."""
    first_line = file.read(400).partition(b"\n")[0]
    magic, *entries = first_line.split()
    index = {}
    offset = len(first_line) + 1
    for entry in entries:
        name, rate, length = entry.decode().split(":")
        if not (int(length) > 0 and int(rate) >= 8000):
            raise ValueError("not a sound that the toy can play")
        index[name] = (int(rate), offset, int(length))
        offset += int(length)
    if magic != MAGIC or file.seek(0, 2) != offset:
        raise ValueError(PATH + " is damaged")
    return index
