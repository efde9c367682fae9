"""A whole bomb. Press the button: it ticks for 10 to 60 seconds, then it explodes.

Wire a button from GP14 to GND, and a piezo buzzer from GP16 through 330 ohms to GND.
An LED's long leg goes to GP18, and its short leg through 330 ohms to GND.
"""

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18))
bomb.when_exploded = lambda: print("Boom!")
bomb.run()
