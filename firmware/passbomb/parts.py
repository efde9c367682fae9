"""A button, a buzzer and an LED on the pins of any MicroPython board."""

import sys
from time import sleep_us, ticks_us

from machine import PWM, Pin, idle

from passbomb.board import FULL, Contact

DUTY_PER_LOUDNESS = 128  # at full loudness, a pulse lasts half of its wave

# On a Pico 2, idle() can sleep with no alarm set (raspberrypi/pico-sdk#3078).
_MAY_IDLE = "RP2350" not in str(sys.implementation)


def wait_a_moment(left_us: int) -> None:
    """Short enough that neither a press nor the end of `left_us` is missed."""
    if left_us > 1200 and _MAY_IDLE:
        idle()  # for a millisecond, or until a button's interrupt
    else:
        sleep_us(min(left_us, 250))


class PinContact(Contact):
    """A button on a pin. `pressed` is the pin's level while it is pressed."""

    def __init__(self, number: int, pressed: int = 0) -> None:
        self.pin = Pin(number, Pin.IN, Pin.PULL_DOWN if pressed else Pin.PULL_UP)
        self.pressed = pressed
        sleep_us(50)  # for the pull to charge the wire
        super().__init__(self.pin.value() == pressed, ticks_us())

    def on_edge(self, pin: Pin) -> None:
        self.note(pin.value() == self.pressed, ticks_us())


class PwmPin:
    """An output that either pulses or holds a level."""

    def __init__(self, number: int, level: int = 0) -> None:
        self._pin = Pin(number, Pin.OUT, value=level)
        self._pwm: PWM | None = None

    def pulse(self, hertz: int, duty: int) -> None:
        if self._pwm:
            self._pwm.freq(hertz)
            self._pwm.duty_u16(duty)
        else:
            self._pwm = self._start(hertz, duty)

    def hold(self, level: int) -> None:
        self._pin.init(Pin.OUT, value=level)
        self.freeze()

    def freeze(self) -> None:
        """By itself, this may leave the pin high, and a buzzer would go on drawing current."""
        pwm, self._pwm = self._pwm, None
        if pwm:
            pwm.deinit()

    def _start(self, hertz: int, duty: int) -> PWM:
        return PWM(self._pin, freq=hertz, duty_u16=duty)


class Led:
    """It flickers rather than dims: PWM on its pin might share the buzzer's pitch, and upset it."""

    def __init__(self, number: int) -> None:
        self._pin = Pin(number, Pin.OUT, value=0)
        self._owed = 0

    def light(self, brightness: int) -> None:
        """At half brightness, every other call lights it."""
        owed = self._owed + brightness
        self._owed = owed % FULL
        self._pin.value(owed >= FULL)
