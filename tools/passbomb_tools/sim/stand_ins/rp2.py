"""Stands in for `rp2` and `uctypes`, as far as the loudspeaker needs them. No data moves."""

from passbomb_tools.sim.stand_ins.chip import Chip


class DMA:
    def __init__(self) -> None:
        self.running = False
        self.count = 0
        Chip.current.dma.append(self)

    def pack_ctrl(self, **fields: object) -> int:
        return 0

    def config(self, trigger: bool = False, **registers: object) -> None:
        Chip.current.call()
        self.running = self.running or trigger

    def active(self, on: int) -> None:
        Chip.current.call()
        self.running = bool(on)


def addressof(memory: object) -> int:
    return 0x2000_1230
