"""The Pico behind the stand-ins: its clock, its pins, and what is wired to them."""

try:
    from micropython import heap_lock, heap_unlock  # type: ignore[import-not-found]
except ImportError:
    heap_lock = heap_unlock = int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from passbomb_tools.sim.display import Display

USB_ADDRESS = 0x5011_0000


class Misuse(BaseException):
    """It would harm or hang a real board. No `except Exception` catches it."""


class Chip:
    """Times are microseconds since power-on. The stand-ins work on the newest Chip."""

    current: "Chip"

    def __init__(
        self,
        radio: bool = False,
        volts: float = 3.0,
        display: "Display | None" = None,
        divider: int = 3,
    ) -> None:
        Chip.current = self
        self.radio, self.volts, self.display = radio, volts, display
        self.divider = divider
        self.now = 0
        self.wire()
        self.registers = {USB_ADDRESS: 0}
        self.dma: list[object] = []
        self.pwm: dict[int, tuple[int, int, bool]] = {}  # hertz, duty, inverted; frozen at 0 Hz
        self.slice_hertz: dict[int, int] = {}
        self.handlers: dict[int, Callable[[], None]] = {}
        self.soft_handlers: set[int] = set()
        self.pending: list[int] = []
        self.agenda: list[tuple[int, Callable[[], object]]] = []
        self.masked = False
        self.pins_wake = True
        self.longest_nap_us = 1 << 30
        self.asleep_us = 0
        self.calls = 0
        self.ctrl_c_at_call: int | None = None
        self.sounding_since: int | None = None
        self.on_sound: Callable[[int, int], None] = lambda begin, end: None
        self.on_output: Callable[[int], None] = lambda pin: None
        self.on_pixels: Callable[[int, bytes], None] = lambda pin, data: None
        self.bus_clocks = 0
        self.pixels = b"\xff"  # as a reset may leave them
        self.pixels_latch_at = 0

    def wire(
        self,
        buttons: tuple[int, ...] = (14, 15),
        pressed: int = 0,
        sounder: tuple[int, ...] = (16, 17),
        rest: int = 0,
        others: tuple[int, ...] = (18, 22),
        i2c: tuple[int, int] = (4, 5),
    ) -> None:
        """What is on the header. To drive any other pin is Misuse."""
        self.buttons, self.pressed, self.sounder, self.rest = buttons, pressed, sounder, rest
        self.outputs, self.i2c = sounder + others, i2c
        self.levels = dict.fromkeys(buttons, 1 - pressed)

    def plug_into_a_computer(self) -> None:
        self.registers[USB_ADDRESS] = 1

    def is_on_usb(self) -> bool:
        """A Maker Pi, whose divider is 2, has as many volts on its three cells."""
        return bool(self.registers[USB_ADDRESS]) or (self.volts > 4 and self.divider == 3)

    def at(self, when: int, action: "Callable[[], object]") -> None:
        self.agenda.append((when, action))
        self.agenda.sort(key=lambda entry: entry[0])

    def press(self, pin: int, length_us: int, after_us: int = 0) -> None:
        self.at(self.now + after_us, lambda: self.drive(pin, self.pressed))
        self.at(self.now + after_us + length_us, lambda: self.drive(pin, 1 - self.pressed))

    def drive(self, pin: int, level: int) -> None:
        self.levels[pin] = level
        if pin in self.handlers and pin not in self.pending:
            self.pending.append(pin)
        self.interrupt()

    def interrupt(self) -> None:
        while self.pending and not self.masked:
            handler = self.handlers[self.pending.pop(0)]
            self.masked = True
            heap_lock()
            try:
                handler()
            finally:
                heap_unlock()
                self.masked = False

    def spend(self, us: int, until_interrupt: bool = False) -> None:
        end = self.now + us
        while self.agenda and self.agenda[0][0] <= end:
            when, action = self.agenda.pop(0)
            self.now = max(self.now, when)
            action()
            if until_interrupt and self.pending:
                return
        self.now = max(self.now, end)

    def call(self) -> None:
        """Every call into `machine` takes time, and Ctrl-C can strike before any."""
        self.calls += 1
        if self.calls == self.ctrl_c_at_call:
            raise KeyboardInterrupt
        if self.masked:
            self.now += 5
        else:
            self.spend(15)

    def is_low(self, pin: int) -> bool:
        return pin not in self.pwm and self.levels.get(pin) == 0

    def note_output(self, pin: int) -> None:
        self.on_output(pin)
        levels = [self.levels.get(pin, self.rest) for pin in self.sounder]
        sounding = any(pin in self.pwm for pin in self.sounder) or 1 - self.rest in levels
        if sounding and self.sounding_since is None:
            self.sounding_since = self.now
        elif not sounding and self.sounding_since is not None:
            self.on_sound(self.sounding_since, self.now)
            self.sounding_since = None
