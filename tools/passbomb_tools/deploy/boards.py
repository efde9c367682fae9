"""The four supported boards, and the MicroPython that they need."""

import re
from typing import NamedTuple

from passbomb.settings.wiring import Wiring
from passbomb_tools.errors import UserError

OLDEST_MICROPYTHON = (1, 26)
RP2040 = 0xE48BFF56
RP2350 = 0xE48BFF59


class BoardModel(NamedTuple):
    name: str
    title: str
    family: int
    filesystem_at: int
    blocks: int

    @property
    def download_page(self) -> str:
        return f"https://micropython.org/download/RPI_{self.name.upper()}/"


BOARDS = (
    BoardModel("pico", "Pico", RP2040, 0x100A_0000, 352),
    BoardModel("pico_w", "Pico W", RP2040, 0x1012_C000, 212),
    BoardModel("pico2", "Pico 2", RP2350, 0x1010_0000, 768),
    BoardModel("pico2_w", "Pico 2 W", RP2350, 0x1018_0000, 640),
)


BOOTLOADER_STEPS = {
    "bootsel": "Plug the board in with BOOTSEL held",
    "reset": "Plug the board in and switch it on. Hold BOOT, tap RST",
}


def board_named(spelling: str) -> BoardModel:
    """Also takes `Pico 2 W`, `pico-w` and `RPI_PICO2`. An H only means soldered headers."""
    plain = re.sub(r"^(rpi|raspberrypi)|h$", "", re.sub(r"[\s_-]", "", spelling.lower()))
    for board in BOARDS:
        if plain == board.name.replace("_", ""):
            return board
    names = ", ".join(board.name for board in BOARDS)
    raise UserError(f"--board must be one of {names}, not '{spelling}'.")


def board_for(wiring: Wiring) -> BoardModel:
    """The kind of Pico that it carries; the plain one where the builder plugs in their own."""
    return board_named("pico" if wiring.pico == "any" else wiring.pico)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
