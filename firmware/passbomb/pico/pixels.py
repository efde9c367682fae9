"""WS2812 pixels show what the LED shows, in the colours of a fire.

Sending to them stops the chip for 30 µs a pixel. So every picture is made beforehand, and the
explosion's flicker is shown less often than the LED shows it.
"""

from time import sleep_us, ticks_diff, ticks_us

from machine import Pin, bitstream

from passbomb.board import FULL

MOST_MILLIAMPS = 60  # for the light of all pixels together
COLOUR_MILLIAMPS = 20  # one colour of one pixel, at full drive
GREEN_PER_CENT = 45  # beside full red; it fades sooner, so that embers are red
LEVELS = 8
FLICKER_US = 30_000
PIXEL_US = 30
LATCH_US = 350  # the pause that ends a picture; what comes sooner is passed down the chain
_BIT_NS = (400, 850, 800, 450)  # high and low for a 0, and for a 1


def _picture(count: int, level: int) -> bytes:
    wanted = count * COLOUR_MILLIAMPS * (100 + GREEN_PER_CENT) // 100 + 1
    red = min(FULL, FULL * MOST_MILLIAMPS // wanted) * level // LEVELS
    green = red * level * GREEN_PER_CENT // (100 * LEVELS)
    return bytes((green, red, 0)) * count


class Pixels:
    def __init__(self, number: int, count: int) -> None:
        self._pin = Pin(number, Pin.OUT, value=0)
        self._pictures = [_picture(count, level) for level in range(LEVELS + 1)]
        self._busy_us = count * PIXEL_US + LATCH_US
        self._level = -1  # unknown: pixels keep their colour through a reset
        self._sent_at = ticks_us()
        self.light(0)

    def light(self, brightness: int) -> None:
        level = (brightness * LEVELS + FULL - 1) // FULL
        if level != self._level:
            age_us = ticks_diff(ticks_us(), self._sent_at)
            if not (0 < brightness < FULL and 0 <= age_us < FLICKER_US):
                self._send(level, age_us)

    def _send(self, level: int, age_us: int) -> None:
        if 0 <= age_us < self._busy_us:
            sleep_us(min(LATCH_US, self._busy_us - age_us))
        self._level = -1  # until it is sent, as Ctrl-C can strike between any two lines
        self._sent_at = ticks_us()
        bitstream(self._pin, 0, _BIT_NS, self._pictures[level])
        self._level = level
