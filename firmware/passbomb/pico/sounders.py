"""The piezo and the active buzzer. `rest` is the level at which each is silent."""

from machine import Pin, mem32

from passbomb.parts import DUTY_PER_LOUDNESS, PwmPin
from passbomb.pico.pwm import InvertedPwmPin, counter_register, sounder_pin
from passbomb.settings.pins import pwm_slice


class Piezo:
    """With a second pin it is push-pull: that one is inverted, which doubles the voltage."""

    def __init__(self, a: int, b: int | None, rest: int) -> None:
        self._rest = rest
        self._a = sounder_pin(a, rest)
        self._b: PwmPin | None = None
        self._counters: tuple[int, int] | None = None  # only if the two pins do not share one
        if b is not None:
            self._b = PwmPin(b, rest) if rest else InvertedPwmPin(b, rest)
            if pwm_slice(a) != pwm_slice(b):
                self._counters = counter_register(a), counter_register(b)

    def sound(self, hertz: int, loudness: int) -> None:
        if not loudness:
            self._stop()
        elif self._b and self._counters:
            self._a.freeze()  # a new pitch takes hold at once only on a stopped slice
            self._b.freeze()
            self._pulse(hertz, loudness * DUTY_PER_LOUDNESS)
            mem32[self._counters[0]] = mem32[self._counters[1]] = 0  # in step
        else:
            self._pulse(hertz, loudness * DUTY_PER_LOUDNESS)

    def _pulse(self, hertz: int, duty: int) -> None:
        self._a.pulse(hertz, duty)
        if self._b:
            self._b.pulse(hertz, duty)

    def _stop(self) -> None:
        self._a.hold(self._rest)
        if self._b:
            self._b.hold(self._rest)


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
