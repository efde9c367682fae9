"""The bomb beside other work: a second LED blinks slowly, whatever the bomb does.

Wire it as five_lines.py says, and add the second LED from GP13 through 330 ohms to GND.
"""

import asyncio

from machine import Pin

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18))


async def blink(led: Pin) -> None:
    while True:
        led.value(not led.value())
        await asyncio.sleep(1)


async def main() -> None:
    asyncio.create_task(blink(Pin(13, Pin.OUT)))
    while True:
        await asyncio.sleep_ms(bomb.step())


try:
    asyncio.run(main())
finally:  # without run(), falling silent is up to you
    bomb.stop()
