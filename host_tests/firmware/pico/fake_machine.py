"""A strict `machine` and `time` with a real Pico's faults. Runs on CPython and on MicroPython.

What would harm a real board raises Misuse, which the firmware cannot catch.
"""

import sys

try:
    from micropython import heap_lock, heap_unlock
except ImportError:
    heap_lock = heap_unlock = int

PERIOD = 1 << 30
EIO, ETIMEDOUT = 5, 110
PIEZO = (16, 17)


class Misuse(BaseException):
    pass


class Chip:
    def __init__(self, radio=False, volts=3.0, display=None, divider=3):
        global chip
        chip = self
        self.radio, self.volts, self.display = radio, volts, display
        self.divider = divider
        self.now = 0
        self.wire()
        self.dma = []
        self.pwm = {}  # pin: (hertz, duty, inverted), or "frozen"
        self.slice_hertz = {}
        self.handlers = {}
        self.pending = []
        self.agenda = []
        self.masked = False
        self.pins_wake = True
        self.longest_nap_us = PERIOD
        self.asleep_us = 0
        self.calls = 0
        self.ctrl_c_at_call = None
        self.sounding_since = None
        self.on_sound = lambda begin, end: None
        self.bus_clocks = 0
        self.pixels = b"\xff"  # as a reset may leave them
        self.pixels_latch_at = 0

    def wire(self, buttons=(14, 15), pressed=0, sounder=PIEZO, rest=0, others=(18, 22), i2c=(4, 5)):
        """What is on the header. To drive any other pin is Misuse."""
        self.buttons, self.pressed, self.sounder, self.rest = buttons, pressed, sounder, rest
        self.outputs, self.i2c = sounder + others, i2c
        self.levels = dict.fromkeys(buttons, 1 - pressed)

    def at(self, when, action):
        self.agenda.append((when, action))
        self.agenda.sort(key=lambda entry: entry[0])

    def press(self, pin, length_us, after_us=0):
        self.at(self.now + after_us, lambda: self.drive(pin, self.pressed))
        self.at(self.now + after_us + length_us, lambda: self.drive(pin, 1 - self.pressed))

    def drive(self, pin, level):
        self.levels[pin] = level
        if pin in self.handlers and pin not in self.pending:
            self.pending.append(pin)
        self.interrupt()

    def interrupt(self):
        while self.pending and not self.masked:
            handler, source = self.handlers[self.pending.pop(0)]
            self.masked = True
            heap_lock()
            try:
                handler(source)
            finally:
                heap_unlock()
                self.masked = False

    def spend(self, us, until_interrupt=False):
        end = self.now + us
        while self.agenda and self.agenda[0][0] <= end:
            when, action = self.agenda.pop(0)
            self.now = max(self.now, when)
            action()
            if until_interrupt and self.pending:
                return
        self.now = max(self.now, end)

    def call(self):
        """Every call into `machine` takes time, and Ctrl-C can strike before any."""
        self.calls += 1
        if self.calls == self.ctrl_c_at_call:
            raise KeyboardInterrupt
        if self.masked:
            self.now += 5
        else:
            self.spend(15)

    def is_low(self, pin):
        return pin not in self.pwm and self.levels.get(pin) == 0

    def listen(self):
        levels = [self.levels.get(pin, self.rest) for pin in self.sounder]
        sounding = any(pin in self.pwm for pin in self.sounder) or 1 - self.rest in levels
        if sounding and self.sounding_since is None:
            self.sounding_since = self.now
        elif not sounding and self.sounding_since is not None:
            self.on_sound(self.sounding_since, self.now)
            self.sounding_since = None


chip = None


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN, IRQ_FALLING, IRQ_RISING = 0, 1, 2, 1, 2, 4, 8

    def __init__(self, number, mode=None, pull=None, value=None):
        if chip.radio and number in (23, 24):
            raise Misuse("this pin belongs to the radio")
        if number in chip.buttons and pull != (Pin.PULL_DOWN if chip.pressed else Pin.PULL_UP):
            raise Misuse("a button needs its pull")
        self.number = number
        if mode is not None:
            self.init(mode, value=value)

    def init(self, mode, value=None):
        chip.call()
        if mode == Pin.OUT and self.number not in chip.outputs + (25,) * chip.radio:
            raise Misuse("not one of the toy's outputs")
        chip.pwm.pop(self.number, None)
        if value is not None:
            chip.levels[self.number] = int(bool(value))
        chip.listen()

    def value(self, level=None):
        if not chip.masked:
            chip.call()
        if level is None:
            return int(chip.volts > 4) if self.number == 24 else chip.levels[self.number]
        chip.levels[self.number] = int(bool(level))
        chip.bus_clocks += self.number == chip.i2c[1] and not level
        chip.listen()
        return None

    def irq(self, handler, trigger, hard=False):
        if not hard:
            raise Misuse("bounce overflows the queue of soft callbacks")
        chip.handlers[self.number] = (handler, self)


class PWM:
    def __init__(self, pin, freq=None, duty_u16=0, invert=False):
        chip.call()
        self.number, self.invert = pin.number, invert
        if self.number not in chip.outputs:
            raise Misuse("not one of the toy's outputs")
        if freq is not None:
            self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz):
        if hertz < 8:
            raise Misuse("freq(0) divides by zero, and less than 8 Hz is refused")
        chip.slice_hertz[self.number // 2] = hertz

    def duty_u16(self, duty):
        chip.call()
        if not 0 <= duty <= 65535:
            raise Misuse("duty out of range")
        chip.pwm[self.number] = (chip.slice_hertz[self.number // 2], duty, self.invert)
        chip.listen()

    def deinit(self):
        for number in (self.number, self.number ^ 1):
            if number in chip.pwm:
                chip.pwm[number] = "frozen"


class ADC:
    def __init__(self, pin):
        self.number = pin.number

    def read_u16(self):
        chip.call()
        volts = 0.09 if chip.radio and not chip.levels.get(25) else chip.volts
        return int(volts / chip.divider / 3.3 * 65535)


class I2C:
    def __init__(self, bus, sda, scl, freq, timeout=50_000):
        if (bus, sda.number, scl.number, freq) != (chip.i2c[0] // 2 % 2,) + chip.i2c + (400_000,):  # noqa: RUF005
            raise Misuse("the display is on other pins, and takes 400 kHz")
        self.timeout = timeout

    def _connect(self, address, length):
        chip.call()
        if chip.display and chip.display.stuck:
            chip.spend(self.timeout)
            raise OSError(ETIMEDOUT, "timeout")
        if not (chip.display and chip.display.answers(address)):
            raise OSError(EIO, "no answer")
        chip.spend(23 * (length + 1))

    def writeto(self, address, data):
        self._connect(address, len(data))
        chip.display.receive(bytes(data))
        return len(data)

    def readfrom_into(self, address, buffer):
        self._connect(address, 1)
        buffer[0] = chip.display.status()


class DMA:
    def __init__(self):
        self.running = False
        self.count = 0
        chip.dma.append(self)

    def pack_ctrl(self, **fields):
        return 0

    def config(self, trigger=False, **registers):
        chip.call()
        self.running = self.running or trigger

    def active(self, on):
        chip.call()
        self.running = bool(on)


mem32 = {}


def addressof(memory):
    return 0x2000_1230


def bitstream(pin, encoding, timing, data):
    """WS2812 pixels pass on whatever comes within 280 us of their own picture."""
    chip.call()
    if chip.now >= chip.pixels_latch_at:
        chip.pixels = bytes(data)
    chip.now += 10 * len(data)
    chip.pixels_latch_at = chip.now + 280
    chip.call()


def freq():
    return 125_000_000


def disable_irq():
    chip.call()
    was, chip.masked = chip.masked, True
    return was


def enable_irq(state):
    chip.masked = state
    chip.interrupt()


def lightsleep(ms=None):
    chip.call()
    if ms is None:
        raise Misuse("no button ends a light sleep without a timeout")
    if chip.volts > 4:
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


def ticks_us():
    if not chip.masked:
        chip.spend(10)
    return (chip.now - 2_000_000) % PERIOD  # wraps 2 s after power-on


def ticks_diff(later, earlier):
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_us(us):
    chip.spend(us)


def idle():
    if "RP2350" in sys.implementation._machine:
        raise Misuse("a short wait can sleep with no alarm set")
    chip.spend(1000)


def install():
    for name in ("machine", "time", "rp2", "uctypes"):
        sys.modules[name] = sys.modules[__name__]
