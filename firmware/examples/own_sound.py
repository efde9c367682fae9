"""A bomb that chirps like a bird, and ends with a sad trombone.

Wire it as five_lines.py says.
"""

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

# Each step is (milliseconds, pitch, loudness, light). A pitch of 100 is the buzzer's loudest
# note, and 50 is an octave lower. Loudness and light go from 0 to 255.
CHIRP = [(8, 90, 255, 255), (8, 100, 255, 255), (8, 110, 255, 255)]
PAUSE = (60, 0, 0, 0)
TROMBONE = [
    (280, 60, 255, 255),
    PAUSE,
    (280, 57, 255, 255),
    PAUSE,
    (280, 53, 255, 255),
    PAUSE,
    (900, 50, 255, 255),
]

bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18))
bomb.tick_sound = CHIRP
bomb.tock_sound = CHIRP
bomb.explosion_sound = TROMBONE
bomb.run()
