"""Drives the display in transfers of under a millisecond, so that the loop keeps its deadlines.

Any I2C error starts it over, a second later: find the display, set it up, send the whole picture.
"""

from passbomb.board import NEVER_MS, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WIDTH = 128
HEIGHT = 64
SEARCH = (0x3C, 0x3C, 0x3D, 0x3D)  # twice each: the first try may only clear up after an error
CHECK_EVERY_MS = 1000
BLOCK = 32  # columns in one transfer

OFF = b"\xae"
DIM = b"\x81\x01\xaf"
BRIGHT = b"\x81\xcf\xaf"

_NO_OPERATION = b"\xe3"
_STATUS_OFF = 0x40
# Off; clock; 64 rows; no offset; start line 0; row wiring; VCOMH; show RAM; not inverted.
_SET_UP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xdb\x30\xa4\xa6"
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"
_CHARGE_PUMP = b"\x8d\x14"
_CONTROLLERS = {  # first visible column, and commands for the panel's supply and page addressing
    "ssd1306": (0, _CHARGE_PUMP + b"\xd9\xf1\x20\x02"),
    "ssd1309": (0, b"\xd9\xf1\x20\x02"),
    # An SSD1306 mistaken for this one would stay dark without its pump. An SH1106 has no command
    # 8D, and reads 14 as a column, which each transfer sets anew.
    "sh1106": (2, b"\xad\x8b\xd9\x22" + _CHARGE_PUMP),
}


def _blocks(pixels: bytearray) -> list[memoryview]:
    view = memoryview(pixels)
    return [view[at : at + BLOCK] for at in range(0, len(pixels), BLOCK)]


class Oled:
    def __init__(self, board: Board, screen_setting: str, flip: bool = False) -> None:
        self._board = board
        self._orientation = _FLIPPED if flip else _UPRIGHT
        self._setting = screen_setting
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.controller = ""  # stays empty until a display has answered
        self.address = SEARCH[0]
        self._misses = 0
        self.due_ms = NEVER_MS if screen_setting == "none" else 0
        self._level = BRIGHT
        self._connected = self._changed = False
        # These are made once. Garbage from each picture would bring on a collection in mid-sound.
        self._packet = bytearray(b"\x80\0\x80\0\x80\0\x40" + bytes(BLOCK))  # page, column, data
        self._wanted: list[memoryview] = []
        self._shown: list[memoryview] = []
        self._session = self._serve()

    def show(self) -> None:
        """Send what has changed in `pixels`."""
        self._changed = True
        if self._connected:
            self.due_ms = 0

    def set_level(self, level: bytes) -> None:
        if level != self._level and self._setting != "none":
            if self._level == OFF:  # nobody has watched it meanwhile
                self._session, self._connected = self._serve(), False
            self._level = level
            self.due_ms = 0

    def advance(self, ms: int) -> None:
        if self.due_ms < NEVER_MS:
            self.due_ms = max(0, self.due_ms - ms)

    def step(self) -> None:
        """One transfer at most. Call it when `due_ms` is 0."""
        try:
            self.due_ms = next(self._session)
        except OSError:
            self._session = self._serve()
            self._misses = 0 if self._connected else (self._misses + 1) % len(SEARCH)
            self.address = SEARCH[self._misses]
            self.due_ms = 0 if self._misses else self._pause()
            self._connected = False

    def _pause(self) -> int:
        return NEVER_MS if self._level == OFF else CHECK_EVERY_MS

    def _command(self, commands: bytes) -> None:
        self._board.i2c_write(self.address, b"\0" + commands)

    def _status(self) -> int:
        """Only straight after a command: after picture data an SH1106 answers with its memory."""
        try:
            return self._board.i2c_read_byte(self.address)
        except OSError:  # some modules cannot be read
            return 0xFF

    def _serve(self) -> "Iterator[int]":
        """Yields after each transfer, the milliseconds until the next."""
        self._command(_NO_OPERATION)  # not scan(), which takes seconds on a stuck bus
        self._connected = True
        yield 0
        # The low bits of the status are undocumented, hence the setting that overrules them.
        guess = "sh1106" if self._status() & 7 == 0 else "ssd1306"
        self.controller = guess if self._setting == "auto" else self._setting
        yield 0
        self._command(_SET_UP + self._orientation + _CONTROLLERS[self.controller][1])
        yield 0
        if not self._shown:
            self._wanted, self._shown = _blocks(self.pixels), _blocks(bytearray(len(self.pixels)))
        yield from self._send_picture(everything=True)
        level, status_works = OFF, False
        while True:
            if self._changed:
                yield from self._send_picture(everything=False)
            elif level != self._level:
                level = self._level
                self._command(level)
                yield 0
                status_works = not self._status() & _STATUS_OFF
                yield 0
            else:
                yield self._pause()
                self._command(_NO_OPERATION)
                if status_works and self._status() & _STATUS_OFF:
                    raise OSError("the display lost power")
                yield 0

    def _send_picture(self, everything: bool) -> "Iterator[int]":
        self._changed = False
        wanted, shown, packet = self._wanted, self._shown, self._packet
        for block in range(len(shown)):
            if everything or wanted[block] != shown[block]:
                column = block * BLOCK % WIDTH + _CONTROLLERS[self.controller][0]
                packet[1] = 0xB0 | block * BLOCK // WIDTH
                packet[3] = column & 15
                packet[5] = 0x10 | column >> 4
                packet[7:] = shown[block][:] = wanted[block]
                self._board.i2c_write(self.address, packet)
                yield 0
