"""The bomb rumbles as it explodes, for a player who cannot hear it.

Wire it as five_lines.py says, and add a small vibration motor module, the kind with three pins
and its own transistor: IN to GP13, VCC to 3V3, GND to GND. A bare motor would harm the pin.
"""

from machine import Pin

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

motor = Pin(13, Pin.OUT, value=0)

bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18))
bomb.when_exploded = motor.on
bomb.when_over = motor.off
try:
    bomb.run()
finally:  # the bomb stops its own parts, and you stop yours
    motor.off()
