"""PWM as only a Pico has it. The registers are from pico-sdk's headers for each chip."""

import sys

from machine import PWM

from passbomb.board import FULL
from passbomb.parts import PwmPin
from passbomb.settings.pins import pwm_slice

IS_RP2350 = "RP2350" in sys.implementation._machine
LED_HERTZ = 1000


def counter_register(pin: int) -> int:
    first_slice = 0x400A_8000 if IS_RP2350 else 0x4005_0000
    return first_slice + 0x14 * pwm_slice(pin) + 0x08


def compare_register(pin: int) -> int:
    return counter_register(pin) + 4


class InvertedPwmPin(PwmPin):
    def _start(self, hertz: int, duty: int) -> PWM:
        # Passing the pitch by position keeps this off the heap, as bomb/player.py explains.
        return PWM(self._pin, hertz, duty_u16=duty, invert=True)  # type: ignore[call-arg]


def sounder_pin(number: int, rest: int) -> PwmPin:
    """Its pulses lead away from its rest."""
    return InvertedPwmPin(number, rest) if rest else PwmPin(number, rest)


class DimmingLed(PwmPin):
    """Off and full are plain levels, which last through light sleep."""

    def light(self, brightness: int) -> None:
        if 0 < brightness < FULL:
            self.pulse(LED_HERTZ, brightness * 0xFFFF // FULL)
        else:
            self.hold(brightness > 0)
