"""Stands in for `neopixel`, with pixels of three colours."""

from passbomb_tools.sim.stand_ins.machine import Pin, bitstream

Colour = tuple[int, int, int]


class NeoPixel:
    def __init__(self, pin: Pin, n: int) -> None:
        self.pin, self.n = pin, n
        self._colours: list[Colour] = [(0, 0, 0)] * n

    def __len__(self) -> int:
        return self.n

    def __getitem__(self, index: int) -> Colour:
        return self._colours[index]

    def __setitem__(self, index: int, colour: Colour) -> None:
        red, green, blue = colour
        self._colours[index] = (red, green, blue)

    def fill(self, colour: Colour) -> None:
        for index in range(self.n):
            self[index] = colour

    def write(self) -> None:
        data = b"".join(bytes((green, red, blue)) for red, green, blue in self._colours)
        bitstream(self.pin, 0, None, data)
