"""Tap the button as you pass it. A new colour names the stack of real cards to answer from.

Wire it as five_lines.py says, and add one WS2812 pixel: DIN to GP2, its + to 3V3, GND to GND.
"""

import random

from machine import Pin
from neopixel import NeoPixel

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

COLOURS = [(60, 0, 0), (0, 60, 0), (0, 0, 60), (50, 40, 0)]  # red, green, blue and yellow
DARK = (0, 0, 0)
pixel = NeoPixel(Pin(2), 1)


def show(colour: tuple[int, int, int]) -> None:
    pixel[0] = colour
    pixel.write()


def show_a_new_colour() -> None:
    others = [colour for colour in COLOURS if colour != pixel[0]]
    show(others[random.randrange(len(others))])


bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18))
bomb.when_lit = bomb.when_passed = show_a_new_colour
bomb.when_over = lambda: show(DARK)
bomb.run()
