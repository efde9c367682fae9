"""Stands in for `time`."""

from passbomb_tools.sim.stand_ins.chip import Chip

PERIOD = 1 << 30


def _read_clock() -> int:
    chip = Chip.current
    if not chip.masked:
        chip.spend(10)
    return chip.now


def ticks_us() -> int:
    return (_read_clock() - 2_000_000) % PERIOD  # wraps 2 s after power-on


def ticks_ms() -> int:
    return _read_clock() // 1000 % PERIOD


def time() -> int:
    return _read_clock() // 1_000_000


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_us(us: int) -> None:
    Chip.current.spend(us)


def sleep_ms(ms: int) -> None:
    sleep_us(ms * 1000)


def sleep(seconds: float) -> None:
    sleep_us(round(seconds * 1_000_000))
