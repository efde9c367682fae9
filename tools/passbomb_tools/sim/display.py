"""A model of the SSD1306, SSD1309 and SH1106, for the virtual and the emulated board."""

from collections.abc import Iterator

from PIL import Image

from passbomb.display.oled import HEIGHT, WIDTH

PAGES = HEIGHT // 8
_SHARED_ARGUMENTS = {0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
_PLAIN_COMMANDS = {0xA4, 0xA6, 0xE3, *range(0x40, 0x80)}
_MODELS = {  # columns of RAM, the first visible one, status bits, pump command, its "on" value
    "ssd1306": (128, 0, 0x03, 0x8D, 0x14),
    "ssd1309": (128, 0, 0x01, None, None),  # its panel has a supply of its own
    "sh1106": (132, 2, 0x08, 0xAD, 0x8B),
}
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
DARK = bytes(WIDTH * PAGES)


class Display:
    def __init__(self, controller: str = "ssd1306", address: int = 0x3C) -> None:
        self.controller = controller
        self.address = address
        self.stuck = False  # holds the bus, so that transfers time out
        self.readable = True
        self.unknown_commands: list[int] = []
        self._columns, self._first, self._identity, self._pump, self._pump_on = _MODELS[controller]
        self.plug_in()

    def plug_in(self) -> None:
        """Power returns: the controller is off, with junk in its memory."""
        self.connected = True
        self.on = False
        self._pumping = self.controller != "ssd1306"
        self._mirrored = self._upside_down = True  # as modules mount the panel
        self._after_data = False
        self.contrast = 0x7F
        self._page = self._column = 0
        self._ram = [bytearray(b"\x5a" * self._columns) for _ in range(PAGES)]

    def pull_out(self) -> None:
        self.connected = False

    def answers(self, address: int) -> bool:
        return self.connected and address == self.address

    def status(self) -> int:
        """The answer to a read. An SH1106 follows the D/C bit of the last write."""
        if self._after_data and self.controller == "sh1106":
            return self._ram[self._page][self._column - 1]  # a read lags one byte behind
        return self._identity | (0 if self.on else 0x40)

    def frame(self) -> bytes:
        """What a player sees, as MONO_VLSB."""
        if not (self.connected and self.on and self._pumping):
            return DARK
        pages = [page[self._first : self._first + WIDTH] for page in self._ram]
        if self._mirrored:
            pages = [page[::-1] for page in pages]
        if self._upside_down:
            pages = [page.translate(_BITS_REVERSED) for page in reversed(pages)]
        return b"".join(pages)

    def receive(self, transfer: bytes) -> None:
        """Each control byte says whether data or commands follow, and one byte or all the rest."""
        commands = bytearray()
        at = 0
        while at < len(transfer):
            control = transfer[at]
            end = at + 2 if control & 0x80 else len(transfer)
            self._after_data = bool(control & 0x40)
            if self._after_data:
                self._obey(iter(commands))
                commands.clear()
                self._store(transfer[at + 1 : end])
            else:
                commands += transfer[at + 1 : end]
            at = end
        self._obey(iter(commands))

    def _store(self, data: bytes) -> None:
        data = data[: max(0, self._columns - self._column)]
        self._ram[self._page][self._column : self._column + len(data)] = data
        self._column += len(data)

    def _obey(self, commands: Iterator[int]) -> None:
        for command in commands:
            if command < 0x10:
                self._column = self._column & 0xF0 | command
            elif command < 0x20:
                self._column = self._column & 0x0F | (command & 0x0F) << 4
            elif 0xB0 <= command < 0xB0 + PAGES:
                self._page = command - 0xB0
            elif command in (0xAE, 0xAF):
                self.on = command == 0xAF
            elif command in (0xA0, 0xA1):
                self._mirrored = command == 0xA0
            elif command in (0xC0, 0xC8):
                self._upside_down = command == 0xC0
            elif command == self._pump:
                self._pumping = next(commands, 0) == self._pump_on
            elif command == 0x81:
                self.contrast = next(commands, self.contrast)
            elif command in _SHARED_ARGUMENTS or (command == 0x20 and self.controller != "sh1106"):
                next(commands, 0)
            elif command not in _PLAIN_COMMANDS:
                self.unknown_commands.append(command)


def frame_image(frame: bytes) -> Image.Image:
    columns = b"".join(frame[column::WIDTH] for column in range(WIDTH))
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)
