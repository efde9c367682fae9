"""Turns each sound into PWM duties, and packs them as `passbomb.pico.sample_file` reads them."""

from array import array
from functools import cache
from math import exp, pi, tanh
from typing import NamedTuple

from passbomb import jingles
from passbomb.bomb import effects
from passbomb.pico import sample_file
from passbomb_tools.sounds import voices

RATE = 16_000
LONG_RATE = 8_000  # for what is longer than the toy's ring, which it then empties more slowly
SPARE_MS = 2  # a sample ends before its effect does, which switches the amplifier off
COUPLING_HERTZ = 100  # the capacitor before the amplifier blocks what is slower
TICKS = {"tick": 1_900, "tock": 1_350}


class Sample(NamedTuple):
    rate: int
    data: bytes

    def pcm(self) -> bytes:
        """Signed 16-bit samples, as the loudspeaker would move."""
        mean, smoothing = 0.0, 1 - exp(-2 * pi * COUPLING_HERTZ / self.rate)
        moved = array("h")
        for duty in self.data:
            mean += smoothing * (duty - mean)
            moved.append(round((duty - mean) * 127))
        return moved.tobytes()


def _duties(wave: voices.Wave, rate: int) -> bytes:
    """The wave rides on its own envelope, so it never goes below 0 and needs no standing bias.

    Switching a bias on would be the pop.
    """
    peak = max(map(abs, wave))
    lift = [max(0.0, -value) for value in wave]
    for order, seconds in ((range(len(lift) - 1), 0.02), (range(len(lift) - 1, 0, -1), 0.002)):
        for at in order:
            lift[at + order.step] = max(lift[at + order.step], lift[at] * exp(-1 / seconds / rate))
    edge = rate // 2_000
    return bytes(
        round(127.5 * (value + raised) / peak * min(1, at / edge, (len(wave) - 1 - at) / edge / 4))
        for at, (value, raised) in enumerate(zip(wave, lift, strict=True))
    )


def _make(name: str) -> Sample:
    if name == "explosion":
        wave = voices.explosion(effects.EXPLOSION_MS - SPARE_MS, LONG_RATE)
        return Sample(LONG_RATE, _duties(wave, LONG_RATE))
    steps = list(jingles.by_name()[name])
    ms = sum(step[0] for step in steps) - SPARE_MS
    rate = RATE if ms * RATE // 1000 <= sample_file.RING else LONG_RATE
    if name in TICKS:  # squashed, to be as loud as so short a sound can be
        wave = [tanh(2 * value) for value in voices.knock(TICKS[name], 22, rate)]
    else:
        wave = [tanh(value) for value in voices.jingle(steps, rate)[: ms * rate // 1000]]
    return Sample(rate, _duties(wave, rate).rstrip(b"\0") + b"\0\0")


@cache
def all_samples() -> dict[str, Sample]:
    return {name: _make(name) for name in jingles.by_name()}


def sample_files() -> dict[str, bytes]:
    """By their path on the board."""
    samples = all_samples()
    entries = [f"{name}:{one.rate}:{len(one.data)}".encode() for name, one in samples.items()]
    first_line = b" ".join([sample_file.MAGIC, *entries]) + b"\n"
    return {sample_file.PATH: first_line + b"".join(one.data for one in samples.values())}
