"""All that a bomb needs of a Board, with only what every port of MicroPython has."""

import random
from time import ticks_diff, ticks_us

from machine import Pin

from passbomb.board import Board
from passbomb.parts import DUTY_PER_LOUDNESS, Led, PinContact, PwmPin, wait_a_moment


class SimpleBoard(Board):
    """Takes pin numbers. The other leg of each part goes to GND, the LED's through a resistor."""

    def __init__(self, button: int, buzzer: int, led: int | None = None) -> None:
        if len({button, buzzer, led}) < 3:  # a driven pin and a pressed button would be a short
            raise ValueError("button, buzzer and led must each have a pin of their own")
        self.start = PinContact(button)
        self.start.pin.irq(self.start.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING)
        self._buzzer = PwmPin(buzzer)
        self._led = None if led is None else Led(led)

    def now_us(self) -> int:
        return ticks_us()

    def sleep_until(self, due_us: int, nap_ms: int) -> None:
        """It never naps, as every kind of chip has its own rules for that."""
        while not self.start.has_moved:
            left_us = ticks_diff(due_us, ticks_us())
            if left_us <= 0:
                return
            wait_a_moment(left_us)
        self.start.has_moved = False

    def random_bits(self, count: int) -> int:
        return random.getrandbits(count)

    def sound(self, hertz: int, loudness: int) -> None:
        if loudness:
            self._buzzer.pulse(hertz, loudness * DUTY_PER_LOUDNESS)
        else:
            self._buzzer.hold(0)

    def light(self, brightness: int) -> None:
        if self._led:
            self._led.light(brightness)
