"""The piezo, the active buzzer and the LED. `rest` is the level at which a sounder is silent.

PWM.deinit() freezes a pin at either level, and duty 0 on an inverted pin is constant high.
So a pin is switched off by making it a plain output, and its PWM is constructed anew.
"""

from machine import PWM, Pin, mem32

from passbomb.board import FULL
from passbomb.settings.pins import pwm_slice

LED_HERTZ = 1000


def start_pwm(pin: Pin, hertz: int, duty: int, invert: int) -> PWM:
    """Passing the pitch by position keeps this off the heap, as bomb/player.py explains."""
    return PWM(pin, hertz, duty_u16=duty, invert=invert)  # type: ignore[call-arg]


class Piezo:
    """With a second pin it is push-pull: that one is inverted, which doubles the voltage."""

    def __init__(self, a: int, b: int | None, rest: int) -> None:
        self._rest = rest
        self._pin_a = Pin(a, Pin.OUT, value=rest)
        self._pin_b = None if b is None else Pin(b, Pin.OUT, value=rest)
        self._pwm_a: PWM | None = None
        self._pwm_b: PWM | None = None
        self._driven = False
        self._counters: tuple[int, int] | None = None  # only if the two pins do not share one
        if b is not None and pwm_slice(a) != pwm_slice(b):
            from passbomb.pico.registers import pwm_counter

            self._counters = pwm_counter(pwm_slice(a)), pwm_counter(pwm_slice(b))

    def sound(self, hertz: int, loudness: int) -> None:
        duty = loudness * 128  # full loudness is half the period
        if not loudness:
            if self._driven:
                self._stop()
        elif self._pwm_a and not self._counters:
            self._pwm_a.freq(hertz)
            self._pwm_a.duty_u16(duty)
            if self._pwm_b:
                self._pwm_b.duty_u16(duty)
        else:
            self._driven = True  # before the pins, as Ctrl-C can strike between any two lines
            self._halt()
            self._pwm_a = start_pwm(self._pin_a, hertz, duty, self._rest)
            if self._pin_b:
                self._pwm_b = start_pwm(self._pin_b, hertz, duty, 1 - self._rest)
            if self._counters:
                mem32[self._counters[0]] = mem32[self._counters[1]] = 0  # in step

    def _halt(self) -> None:
        """A new pitch takes hold at once only on a stopped slice."""
        if self._pwm_a:
            self._pwm_a.deinit()
        if self._pwm_b:
            self._pwm_b.deinit()
        self._pwm_a = self._pwm_b = None

    def _stop(self) -> None:
        self._pin_a.init(Pin.OUT, value=self._rest)
        if self._pin_b:
            self._pin_b.init(Pin.OUT, value=self._rest)
        self._halt()
        self._driven = False


class Buzzer:
    """An active buzzer has one pitch and one loudness of its own, and is only switched."""

    def __init__(self, number: int, rest: int) -> None:
        self._rest = rest
        self._pin = Pin(number, Pin.OUT, value=rest)
        self._hops = 0

    def sound(self, hertz: int, loudness: int) -> None:
        # Only the explosion changes its pitch without a rest. Dropping out at some of its hops
        # makes the buzzer rasp, and more so as the explosion fades.
        self._hops = self._hops + 1 if loudness else 0
        is_on = loudness > 0 and self._hops % (4 if self._hops < 200 else 2) != 0
        self._pin.value(self._rest ^ is_on)


class Led:
    """Off and full are plain levels, which last through light sleep."""

    def __init__(self, number: int, dims: bool) -> None:
        """On the sounder's PWM slice it must not dim, which would change the pitch."""
        self._pin = Pin(number, Pin.OUT, value=0)
        self._dims = dims
        self._pwm: PWM | None = None
        self._dimmed = False
        self._owed = 0

    def light(self, brightness: int) -> None:
        if not 0 < brightness < FULL:
            self._set(brightness > 0)
        elif not self._dims:  # it flickers instead, lit for the same share of the calls
            is_lit, self._owed = divmod(self._owed + brightness, FULL)
            self._set(is_lit > 0)
        elif self._pwm:
            self._pwm.duty_u16(brightness * 257)
        else:
            self._dimmed = True
            self._pwm = PWM(self._pin, freq=LED_HERTZ, duty_u16=brightness * 257)

    def _set(self, lit: bool) -> None:
        if self._dimmed:
            pwm, self._pwm = self._pwm, None
            self._pin.init(Pin.OUT, value=lit)
            self._dimmed = False
            if pwm:
                pwm.deinit()
        else:
            self._pin.value(lit)
