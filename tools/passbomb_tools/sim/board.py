"""The Board on CPython. Its clock is virtual and wraps, and its operations cost time."""

import errno
import heapq
import itertools
import random
import traceback
from collections.abc import Callable
from typing import IO, NamedTuple

from passbomb.board import CLOCK_MASK, FULL, Board, Contact
from passbomb.pico import sample_file
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.flash import Flash
from passbomb_tools.sim.surface import Surface

# In microseconds, near what the emulated chip takes; a write stalls as long as a slow erase.
CLOCK_READ_US = 20
OUTPUT_US = 60
I2C_BYTE_US = 23
I2C_TIMEOUT_US = 2_000
OPEN_US = 3_000
WRITE_US = 400_000
COLLECT_US = 40_000
LOG_US = 1_000
PIXELS_PER_US = 1


class Output(NamedTuple):
    """The sounder and the LED from this moment on. Loudness without hertz is a sample."""

    at_us: int
    hertz: int
    loudness: int
    light: int


class VirtualBoard(Board):
    def __init__(
        self,
        files: dict[str, bytes],
        seed: int | None = None,
        display: Display | None = None,
        clock_starts_at: int = CLOCK_MASK - 5_000_000,
    ) -> None:
        self.flash = Flash(files)
        self.display = display
        self.time_us = 0  # since power-on; never wraps
        self.horizon_us = 0  # no sleep goes beyond it, so that the caller gets a turn
        self.millivolts: int | None = 3000
        self.lateness: Callable[[], int] = lambda: 0
        self.held = True
        self.outputs = [Output(0, 0, 0, 0)]
        self.samples: dict[int, str] = {}  # their names, by when they began
        self.console: list[str] = []
        self.writes: list[tuple[int, str]] = []
        self.deep_sleep_us = 0
        self._clock_offset = clock_starts_at
        self._random = random.Random(seed)
        self._agenda: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._stirred = False
        self.start = Contact(False, self._clock())
        self.select = Contact(False, self._clock())

    def at(self, time_us: int, action: Callable[[], None]) -> None:
        """Do something to the board at that time, like an interrupt, whatever it is doing."""
        heapq.heappush(self._agenda, (time_us, next(self._order), action))

    def set_contact(self, contact: Contact, closed: bool) -> None:
        if closed != contact.closed:
            contact.note(closed, self._clock())
            self._stirred = True

    def press(self, contact: Contact, length_us: int, after_us: int = 0) -> None:
        begin = self.time_us + after_us
        self.at(begin, lambda: self.set_contact(contact, True))
        self.at(begin + length_us, lambda: self.set_contact(contact, False))

    def spend(self, us: int) -> None:
        end = self.time_us + us
        while self._agenda and self._agenda[0][0] <= end:
            self._do_next()
        self.time_us = end

    def _do_next(self) -> None:
        time_us, _, action = heapq.heappop(self._agenda)
        self.time_us = max(self.time_us, time_us)
        action()

    def _clock(self) -> int:
        return (self.time_us + self._clock_offset) & CLOCK_MASK

    def now_us(self) -> int:
        self.spend(CLOCK_READ_US)
        return self._clock()

    def sleep_until(self, due_us: int, nap_ms: int) -> None:
        _, _, loudness, light = self.outputs[-1]
        if nap_ms and (loudness or 0 < light < FULL):
            raise SystemError("light sleep would freeze the PWM")
        began = self.time_us
        ahead = (due_us - self._clock()) & CLOCK_MASK
        end = began + (ahead if ahead <= CLOCK_MASK // 2 else 0)
        cut_short = began < self.horizon_us < end
        end = self.horizon_us if cut_short else end + self.lateness()
        while not self._stirred and self._agenda and self._agenda[0][0] <= end:
            self._do_next()
        if not self._stirred:
            self.time_us = end
        self._stirred = False
        if nap_ms:
            self.deep_sleep_us += self.time_us - began

    def random_bits(self, count: int) -> int:
        return self._random.getrandbits(count)

    def sound(self, hertz: int, loudness: int) -> None:
        self._output(hertz if loudness else 0, loudness, self.outputs[-1].light)

    def play_sample(self, name: str, loudness: int) -> bool:
        if sample_file.PATH not in self.flash.files:
            return False
        self.spend(OUTPUT_US)
        self.outputs.append(Output(self.time_us, 0, loudness, self.outputs[-1].light))
        self.samples[self.time_us] = name
        return True

    def light(self, brightness: int) -> None:
        last = self.outputs[-1]
        self._output(last.hertz, last.loudness, brightness)

    def _output(self, hertz: int, loudness: int, light: int) -> None:
        self.spend(OUTPUT_US)
        if (hertz, loudness, light) != self.outputs[-1][1:]:
            self.outputs.append(Output(self.time_us, hertz, loudness, light))

    def hold_power(self, on: bool) -> None:
        self.held = on

    def cell_millivolts(self) -> int | None:
        return self.millivolts

    def _addressed(self, address: int, length: int) -> Display:
        if self.display and self.display.stuck:
            self.spend(I2C_TIMEOUT_US)
            raise OSError(errno.ETIMEDOUT, "I2C")
        self.spend(I2C_BYTE_US)
        if not (self.display and self.display.answers(address)):
            raise OSError(errno.EIO, "I2C")
        self.spend(I2C_BYTE_US * length)
        return self.display

    def i2c_write(self, address: int, data: bytes | bytearray) -> None:
        self._addressed(address, len(data)).receive(bytes(data))

    def i2c_read_byte(self, address: int) -> int:
        display = self._addressed(address, 1)
        if not display.readable:
            raise OSError(errno.EIO, "I2C")
        return display.status()

    def surface(self, pixels: bytearray, width: int, height: int) -> Surface:
        return Surface(pixels, width, height, lambda count: self.spend(count // PIXELS_PER_US))

    def open(self, path: str, mode: str) -> IO[bytes]:
        if mode == "wb":
            self.writes.append((self.time_us, path))
        self.spend(WRITE_US if mode == "wb" else OPEN_US)
        return self.flash.open(path, mode)

    def rename(self, old: str, new: str) -> None:
        self.flash.rename(old, new)

    def remove(self, path: str) -> None:
        self.flash.remove(path)

    def list_folder(self, path: str) -> list[str]:
        return self.flash.listdir(path)

    def collect_garbage(self) -> None:
        self.spend(COLLECT_US)

    def log(self, line: str) -> None:
        self.spend(LOG_US)
        self.console.append(line)

    def describe(self, error: Exception) -> str:
        return "".join(traceback.format_exception(error))
