"""A house rule: everyone has ten seconds. Tap the button as you pass it, and they start afresh.

Wire it as five_lines.py says.
"""

from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard

board = SimpleBoard(button=14, buzzer=16, led=18)
bomb = Bomb(board, fuse_min=10, fuse_max=10, tempo="warning")  # it races before the boom
bomb.when_passed = bomb.light
bomb.run()
