"""Stands in for `machine`."""

import sys

from passbomb_tools.sim.stand_ins.chip import Chip, Misuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from passbomb_tools.sim.display import Display

EIO, ETIMEDOUT = 5, 110
ONBOARD_LED = 25


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(
        self,
        number: int | str,
        mode: int | None = None,
        pull: int | None = None,
        value: object = None,
    ) -> None:
        chip = Chip.current
        self.number = ONBOARD_LED if number == "LED" else int(str(number).replace("GP", ""))
        if not 0 <= self.number < 30:
            raise ValueError("invalid pin")
        if chip.radio and number in (23, 24):
            raise Misuse("this pin belongs to the radio")
        if number in chip.buttons and pull != (Pin.PULL_DOWN if chip.pressed else Pin.PULL_UP):
            raise Misuse("a button needs its pull")
        self._is_output = False
        if mode is not None:
            self.init(mode, pull, value)

    def init(self, mode: int, pull: int | None = None, value: object = None) -> None:
        chip = Chip.current
        chip.call()
        if mode == Pin.OUT and self.number not in chip.outputs + (25,) * chip.radio:
            raise Misuse("not one of the toy's outputs")
        chip.pwm.pop(self.number, None)
        chip.levels.setdefault(self.number, int(pull == Pin.PULL_UP))
        self._is_output = mode != Pin.IN
        if value is not None:
            chip.levels[self.number] = int(bool(value))
        if self._is_output:
            chip.note_output(self.number)

    def value(self, level: object = None) -> int | None:
        chip = Chip.current
        if not chip.masked:
            chip.call()
        if level is None:
            return int(chip.volts > 4) if self.number == 24 else chip.levels.get(self.number, 0)
        if self._is_output:  # as on a board, a pin that was never made an output does nothing
            chip.levels[self.number] = int(bool(level))
            chip.bus_clocks += self.number == chip.i2c[1] and not level
            chip.note_output(self.number)
        return None

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def toggle(self) -> None:
        self.value(not self.value())

    __call__, high, low = value, on, off

    def irq(
        self,
        handler: "Callable[[Pin], object] | None",
        trigger: int = IRQ_FALLING | IRQ_RISING,
        hard: bool = False,
    ) -> None:
        chip = Chip.current

        def on_edge() -> None:
            edge = Pin.IRQ_RISING if chip.levels[self.number] else Pin.IRQ_FALLING
            if handler and trigger & edge:
                handler(self)

        chip.handlers[self.number] = on_edge
        if not hard:
            chip.soft_handlers.add(self.number)


class PWM:
    def __init__(
        self, pin: Pin | int, freq: int | None = None, duty_u16: int = 0, invert: bool = False
    ) -> None:
        Chip.current.call()
        self.number = pin.number if isinstance(pin, Pin) else pin
        self.invert = invert
        if self.number not in Chip.current.outputs:
            raise Misuse("not one of the toy's outputs")
        if freq is not None:
            self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int | None = None) -> int | None:
        if hertz is None:
            return Chip.current.slice_hertz.get(self.number // 2, 0)
        if hertz < 8:
            raise Misuse("freq(0) divides by zero, and less than 8 Hz is refused")
        Chip.current.slice_hertz[self.number // 2] = hertz
        if self.number in Chip.current.pwm:
            self._run(Chip.current.pwm[self.number][1])
        return None

    def duty_u16(self, duty: int | None = None) -> int | None:
        Chip.current.call()
        if duty is None:
            return Chip.current.pwm[self.number][1]
        if not 0 <= duty <= 65535:
            raise Misuse("duty out of range")
        self._run(duty)
        return None

    def duty_ns(self, nanoseconds: int) -> None:
        self.duty_u16(nanoseconds * (self.freq() or 0) * 65535 // 1_000_000_000)

    def deinit(self) -> None:
        """It stops both pins of the slice, at whatever level they have."""
        chip = Chip.current
        for number in (self.number, self.number ^ 1):
            if number in chip.pwm:
                chip.pwm[number] = (0, 0, False)
                chip.note_output(number)

    def _run(self, duty: int) -> None:
        chip = Chip.current
        chip.pwm[self.number] = (self.freq() or 0, duty, self.invert)
        chip.note_output(self.number)


class ADC:
    """GP29 measures the supply. Any other input reads as a knob in the middle."""

    def __init__(self, pin: Pin | int) -> None:
        self.number = pin.number if isinstance(pin, Pin) else pin

    def read_u16(self) -> int:
        chip = Chip.current
        chip.call()
        if self.number != 29:
            return 32768
        volts = 0.09 if chip.radio and not chip.levels.get(25) else chip.volts
        return int(volts / chip.divider / 3.3 * 65535)


class I2C:
    """Only the display answers, on its own pins and at 400 kHz."""

    def __init__(
        self, bus: int, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        chip = Chip.current
        is_its_bus = bus == chip.i2c[0] // 2 % 2 and (sda.number, scl.number) == chip.i2c
        self._display = chip.display if is_its_bus and freq == 400_000 else None
        self._timeout = timeout

    def writeto(self, address: int, data: bytes) -> int:
        self._connect(address, len(data)).receive(bytes(data))
        return len(data)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[0] = self._connect(address, 1).status()

    def _connect(self, address: int, length: int) -> "Display":
        chip = Chip.current
        chip.call()
        if self._display and self._display.stuck:
            chip.spend(self._timeout)
            raise OSError(ETIMEDOUT, "timeout")
        if not (self._display and self._display.answers(address)):
            raise OSError(EIO, "no answer")
        chip.spend(23 * (length + 1))
        return self._display


class _Registers:
    def __getitem__(self, address: int) -> int:
        return Chip.current.registers[address]

    def __setitem__(self, address: int, value: int) -> None:
        Chip.current.registers[address] = value


mem32 = _Registers()


def bitstream(pin: Pin, encoding: int, timing: object, data: bytes | bytearray) -> None:
    """WS2812 pixels pass on whatever comes within 280 us of their own picture."""
    chip = Chip.current
    chip.call()
    if chip.now >= chip.pixels_latch_at:
        chip.pixels = bytes(data)
    chip.on_pixels(pin.number, bytes(data))
    chip.now += 10 * len(data)
    chip.pixels_latch_at = chip.now + 280
    chip.call()


def freq() -> int:
    return 125_000_000


def disable_irq() -> bool:
    chip = Chip.current
    chip.call()
    was, chip.masked = chip.masked, True
    return was


def enable_irq(state: bool) -> None:
    Chip.current.masked = state
    Chip.current.interrupt()


def idle() -> None:
    if "RP2350" in sys.implementation._machine:
        raise Misuse("a short wait can sleep with no alarm set")
    chip = Chip.current
    chip.masked = True  # so that an interrupt ends the wait, and is handled afterwards
    try:
        chip.spend(1000, until_interrupt=True)
    finally:
        enable_irq(False)


def lightsleep(ms: int | None = None) -> None:
    chip = Chip.current
    chip.call()
    if ms is None:
        raise Misuse("no button ends a light sleep without a timeout")
    if chip.is_on_usb():
        raise Misuse("light sleep on USB locks mpremote out")
    if chip.pwm:
        raise Misuse("PWM stops in light sleep")
    if chip.masked:
        raise Misuse("the alarm of a light sleep needs its interrupt")
    began, chip.masked = chip.now, True
    try:
        chip.spend(min(ms * 1000, chip.longest_nap_us), until_interrupt=chip.pins_wake)
        chip.asleep_us += chip.now - began
        chip.spend(150)
    finally:
        enable_irq(False)
