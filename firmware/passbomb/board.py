"""What a board must supply. Time, chance and pins reach the bomb only through a Board."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Protocol

    Bitmap = tuple[bytes, int, int, int]  # pixels, width, height, framebuf.MONO_VLSB

    class Surface(Protocol):
        """The part of framebuf.FrameBuffer that the screens use."""

        def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None: ...

        def blit(
            self, source: Bitmap, x: int, y: int, key: int, palette: Bitmap | None
        ) -> None: ...


CLOCK_MASK = 0x3FFFFFFF  # now_us() wraps here, after 17.9 minutes
FULL = 255  # the greatest loudness and brightness
NEVER_MS = 60_000  # "nothing is due"; so no sleep comes near the clock's wrap
SURE_TAP_US = 4_000
OPEN_FOR_US = 15_000  # longer than the gaps in a bounce


class Contact:
    """What a button's pin last did. An interrupt notes it, which must not ask for memory."""

    def __init__(self, closed: bool, now_us: int) -> None:
        self.closed = closed
        self.since_us = now_us
        self.has_moved = False  # for a board, whose sleep this ends
        # These keep a press that came while the loop was busy. Whoever takes it clears them.
        self.pressed_anew = False  # it closed after a rest, so this was no bounce
        self.tapped = False  # and it has opened again

    def note(self, closed: bool, now_us: int) -> None:
        lasted_us = (now_us - self.since_us) & CLOCK_MASK
        if closed:
            if lasted_us >= OPEN_FOR_US and not self.closed:
                self.pressed_anew = True
        elif lasted_us >= SURE_TAP_US and self.closed and self.pressed_anew:
            self.tapped = True
        self.since_us = now_us
        self.closed = closed
        self.has_moved = True


class Board:
    """A bomb needs only the first few of these methods, and `start`."""

    start: Contact
    select = Contact(False, 0)  # never pressed, unless the board has a second button

    def now_us(self) -> int:
        raise self._missing("now_us")

    def sleep_until(self, due_us: int, nap_ms: int) -> None:
        """Return at `due_us`, or at once if a contact has changed since the last return.

        To save its batteries, a board may light-sleep meanwhile in naps of `nap_ms`. That stops
        sound and a dimmed LED, so 0 forbids it.
        """
        raise self._missing("sleep_until")

    def random_bits(self, count: int) -> int:
        """Up to 30 bits."""
        raise self._missing("random_bits")

    def sound(self, hertz: int, loudness: int) -> None:
        """A square wave. Loudness 0 ends any sound, and the sounder draws no current."""
        raise self._missing("sound")

    def light(self, brightness: int) -> None:
        raise self._missing("light")

    def random_below(self, limit: int) -> int:
        """Uniform, since draws from the uneven remainder are thrown away."""
        span = 1 << 24
        while True:
            draw = self.random_bits(24)
            if draw < span - span % limit:
                return draw % limit

    def _missing(self, method: str) -> Exception:
        return NotImplementedError(f"{type(self).__name__} lacks {method}()")

    # The rest is for the whole toy. Only a board with a loudspeaker has work for these three.

    def play_sample(self, name: str, loudness: int) -> bool:
        """Begin a sound of `jingles.by_name()`. False if there is no such sample."""
        return False

    def feed_sample(self) -> None:
        """Called about every 40 ms, or more often, while one plays."""

    def keep_amplifier_on(self, on: bool) -> None:
        """From its next sound on, also in the pauses: waking it would swallow half a tick."""

    def collect_early(self, on: bool) -> None:
        """Whether garbage is collected long before the heap is full, at the cost of pauses."""

    def imported_modules(self) -> list[str]:
        return []

    def unload_all_but(self, modules: list[str]) -> None:
        """Let the code of all others be collected. A board with memory enough need not."""

    if TYPE_CHECKING:  # the whole toy needs all of these; I2C and files fail with OSError

        def hold_power(self, on: bool) -> None: ...  # a latch stays on only while HOLD is high
        def cell_millivolts(self) -> int | None: ...  # None on USB, or if the board cannot tell
        def i2c_write(self, address: int, data: bytes | bytearray) -> None: ...
        def i2c_read_byte(self, address: int) -> int: ...
        def surface(self, pixels: bytearray, width: int, height: int) -> Surface: ...
        def open(self, path: str, mode: str) -> IO[bytes]: ...  # "rb" or "wb", from the root
        def rename(self, old: str, new: str) -> None: ...  # atomic, and replaces `new`
        def remove(self, path: str) -> None: ...
        def list_folder(self, path: str) -> list[str]: ...
        def collect_garbage(self) -> None: ...
        def log(self, line: str) -> None: ...  # may block for 500 ms, so never in a round
        def describe(self, error: Exception) -> str: ...  # with its traceback
