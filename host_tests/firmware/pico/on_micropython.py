"""Runs inside MicroPython, in a built tree.

Arguments: play ROUNDS SCREEN, frames LANGUAGE, or garbage.
"""

import gc
import sys
from binascii import hexlify

from passbomb_tools.sim.stand_ins import machine, rp2, time
from passbomb_tools.sim.stand_ins.chip import Chip

sys.modules.update(machine=machine, time=time, rp2=rp2, uctypes=rp2)
sys.path.insert(0, "")


class Sink:
    """A display that takes everything."""

    stuck = False

    def answers(self, address):
        return address == 0x3C

    def receive(self, transfer):
        pass

    def status(self):
        return 3


def play(rounds, screen):
    chip = Chip(display=Sink() if screen else None)
    explosions = [0]

    def tap():
        chip.press(14, 40_000)
        chip.at(chip.now + 1_200_000, tap)

    def ctrl_c():
        chip.ctrl_c_at_call = chip.calls + 1

    def on_sound(begin, end):
        if end - begin > 1_000_000:
            explosions[0] += 1
            gc.collect()
            print("heap", gc.mem_alloc())
            if explosions[0] == rounds:
                chip.at(chip.now + 500_000, ctrl_c)  # once the round is saved

    chip.on_sound = on_sound
    chip.at(1_000_000, tap)
    try:
        __import__("main")
    except KeyboardInterrupt:
        print("silent", chip.is_low(16) and chip.is_low(17))
    print("modules", " ".join(sys.modules))


def frames(language):
    from gallery import frames

    from passbomb.pico.board import PicoBoard

    Chip()
    for name, pixels in frames(PicoBoard(), language):
        print(name, hexlify(pixels).decode())


def garbage():
    from passbomb.display.oled import Oled

    class Wires:
        def i2c_write(self, address, data):
            pass

        def i2c_read_byte(self, address):
            return 3

    oled = Oled(Wires(), "auto")
    for pattern in (b"\x55", b"\xaa"):
        oled.pixels[:] = pattern * len(oled.pixels)
        gc.collect()
        before = gc.mem_alloc()
        oled.show()
        while not oled.due_ms:
            oled.step()
    print("garbage", gc.mem_alloc() - before)


if sys.argv[1] == "play":
    play(int(sys.argv[2]), sys.argv[3] == "screen")
elif sys.argv[1] == "garbage":
    garbage()
else:
    frames(sys.argv[2])
