"""The speaker's sounds as waves from -1 to 1. A jingle follows its table in `jingles.py`."""

import random
from collections.abc import Sequence
from math import exp, pi, sin, tanh

Wave = list[float]
Steps = Sequence[tuple[int, int, int, int]]

CHIME_HERTZ = 1568  # for a pitch of 100: a G, well within what a small speaker can do
WOOD = (
    (1.0, 1.0, 1.0),
    (1.59, 0.55, 0.6),
    (2.64, 0.35, 0.35),
)  # a block's modes: pitch, level, ring


def knock(hertz: float, ms: float, rate: int) -> Wave:
    """A struck wood block: a few modes that do not fit a scale, and die at once."""
    ring = ms / 2_600
    return [
        sum(
            level * exp(-t / (ring * lasts)) * sin(2 * pi * hertz * ratio * t)
            for ratio, level, lasts in WOOD
        )
        for t in _times(ms, rate)
    ]


def chime(hertz: float, ms: float, rate: int) -> Wave:
    """A bar of a toy glockenspiel."""
    overtone = 0.3 if 3 * hertz < rate / 2 else 0  # or it would fold back, out of tune
    return [
        exp(-t * 1_200 / ms)
        * (sin(2 * pi * hertz * t) + overtone * exp(-t * 30) * sin(6 * pi * hertz * t))
        for t in _times(ms, rate)
    ]


def jingle(steps: Steps, rate: int) -> Wave:
    """A note too short to have a pitch is a knock. Each rings on into the rest that follows it."""
    wave: Wave = []
    for index, (ms, pitch, loudness, _) in enumerate(steps):
        rest = steps[index + 1][0] if index + 1 < len(steps) and not steps[index + 1][2] else 0
        if loudness:
            voice, ringing = (knock, 30) if ms < 25 else (chime, 60)
            wave += _faded(voice(CHIME_HERTZ * pitch / 100, ms + min(rest, ringing), rate), rate)
        end = sum(step[0] for step in steps[: index + 1]) * rate // 1000
        wave += [0.0] * (end - len(wave))
    return wave


def explosion(ms: int, rate: int) -> Wave:
    """A crack of bright noise, a body whose noise and thud sink, and a tail of falling debris."""
    chance = random.Random(1)
    wave = []
    low = lower = debris = phase = 0.0
    for t in _times(ms, rate):
        noise = chance.uniform(-1, 1)
        smoothing = 1 - exp(-2 * pi * (260 + 2_600 * exp(-t * 3.2)) / rate)
        low += smoothing * (noise - low)
        lower += smoothing * (low - lower)
        phase += 2 * pi * (110 + 260 * exp(-t * 7)) / rate
        if chance.random() < 30 / rate and t > 0.4:
            debris = chance.uniform(0.3, 1)
        debris *= exp(-160 / rate)
        crack = 4 * noise * exp(-t * 35)
        body = 2.6 * lower / smoothing**0.5 * exp(-t * 1.7) + 0.9 * sin(phase) * exp(-t * 5)
        tail = 0.45 * debris * noise * exp(-t * 0.9)
        wave.append(tanh(1.4 * (crack + body + tail)) * min(1, (ms / 1000 - t) / 0.35))
    return wave


def _times(ms: float, rate: int) -> list[float]:
    return [index / rate for index in range(int(ms * rate / 1000))]


def _faded(wave: Wave, rate: int) -> Wave:
    fade = min(len(wave) // 3, rate // 100)
    return [value * min(1, (len(wave) - index) / fade) for index, value in enumerate(wave)]
