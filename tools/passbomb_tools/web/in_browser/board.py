"""The Board in a browser, where nothing may block.

Its clock is virtual: sleeping only moves it on. The outputs are not played but noted with their
time, and the page plays each one when its own clock gets there.
"""

from passbomb.board import CLOCK_MASK, Contact
from passbomb.micropython_board import MicroPythonBoard

CLOCK_READ_US = 10  # the clock must move by being read, as a button waits for it in a loop
EDGE_GAP_US = 25_000  # a press or release that came sooner would pass for a bounce


class WebBoard(MicroPythonBoard):
    def __init__(self) -> None:
        self.time_us = 0  # never wraps
        self.horizon_us = 0  # no sleep goes beyond it, so that the page gets a turn
        self.wake_us = 0  # when the last sleep would have ended
        self.outputs: list[tuple[object, ...]] = []
        self.files_changed = False
        self.samples: list[str] = []  # the sounds that the page has
        self.start = Contact(False, 0)
        self.select = Contact(False, 0)
        self._edges: list[tuple[int, Contact, bool]] = []
        self._last_edge_us = 0
        self._light = 0

    def note(self, kind: str, *details: object) -> None:
        self.outputs.append((self.time_us, kind) + details)

    def set_contact(self, contact: Contact, closed: bool, at_us: int) -> None:
        """The toy feels it later if its clock has already run past `at_us`."""
        self._last_edge_us = max(at_us, self.time_us, self._last_edge_us + EDGE_GAP_US)
        self._edges.append((self._last_edge_us, contact, closed))

    def now_us(self) -> int:
        self.time_us += CLOCK_READ_US
        return self.time_us & CLOCK_MASK

    def sleep_until(self, due_us: int, nap_ms: int) -> None:
        ahead = (due_us - self.time_us) & CLOCK_MASK
        self.wake_us = self.time_us + (ahead if ahead <= CLOCK_MASK // 2 else 0)
        if self._edges:
            self.wake_us = min(self.wake_us, self._edges[0][0])
        self.time_us = max(self.time_us, min(self.wake_us, self.horizon_us))
        if self._edges and self._edges[0][0] <= self.time_us:
            _, contact, closed = self._edges.pop(0)
            contact.note(closed, self.time_us & CLOCK_MASK)
            self.wake_us = self.time_us

    def sound(self, hertz: int, loudness: int) -> None:
        self.note("tone", hertz, loudness)

    def play_sample(self, name: str, loudness: int) -> bool:
        if name in self.samples:
            self.note("sample", name, loudness)
        return name in self.samples

    def light(self, brightness: int) -> None:
        if brightness != self._light:
            self._light = brightness
            self.note("light", brightness)

    def unload_all_but(self, modules: list[str]) -> None:
        """A browser has memory enough."""

    def hold_power(self, on: bool) -> None:
        pass

    def cell_millivolts(self) -> int | None:
        return None

    def i2c_write(self, address: int, data: bytes | bytearray) -> None:
        """A display always answers. The page takes the picture from the driver's own memory."""

    def i2c_read_byte(self, address: int) -> int:
        return 3  # an SSD1306 that is on

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        self.files_changed = True

    def remove(self, path: str) -> None:
        super().remove(path)
        self.files_changed = True
