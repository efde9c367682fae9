"""Makes sounds and current out of what the emulated chip did, and plays it as a person would."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from passbomb.storage import CRASH_FILE
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.deploy.filesystem import read_image

# A Pico at 5 V, as measured by cpottle9/RP2-PowerControl.
BUSY_MILLIAMPS = 21.2
IDLE_MILLIAMPS = 18.8
LIGHT_SLEEP_MILLIAMPS = 1.3

LONGEST_WAVE_MS = 12
LONGEST_TICK_MS = 25
SHORTEST_REST_MS = 3
SHORTEST_EXPLOSION_MS = 300
QUIET_MS = 300


class Sound(NamedTuple):
    begin: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.begin


class Usage(NamedTuple):
    """Running totals, in ms."""

    now: float
    busy: float
    asleep: float

    @classmethod
    def of(cls, pico: EmulatedPico) -> "Usage":
        return cls(pico.now, pico.busy_ms, pico.sleep_meter.asleep_ms)

    def milliamps_since(self, earlier: "Usage") -> float:
        total, busy, asleep = (new - old for new, old in zip(self, earlier, strict=True))
        idle = total - busy - asleep
        return (
            busy * BUSY_MILLIAMPS + idle * IDLE_MILLIAMPS + asleep * LIGHT_SLEEP_MILLIAMPS
        ) / total


def sounds(pico: EmulatedPico, since: float = 0) -> list[Sound]:
    """Each unbroken run of edges on the sound pin, or of samples."""
    found: list[Sound] = []
    changes = pico.edges[pico.wired.pin_sound]
    for time, _ in pico.samples or changes:
        if time < since:
            continue
        # A tick may end just before the explosion, whose waves are long only later on.
        is_young = bool(found) and found[-1].length < LONGEST_TICK_MS
        if found and time - found[-1].end <= (SHORTEST_REST_MS if is_young else LONGEST_WAVE_MS):
            found[-1] = Sound(found[-1].begin, time)
        else:
            found.append(Sound(time, time))
    return found


def from_its_second_pitch(pico: EmulatedPico, sound: Sound) -> Sound:
    edges = pico.edges[pico.wired.pin_sound]
    rises = [time for time, high in edges if high and sound.begin + 1 < time < sound.end]
    first = rises[1] - rises[0]
    changes = (at for at, later in pairwise(rises) if abs(later - at - first) > first / 100)
    return Sound(next(changes), sound.end)


def raise_any_crash(pico: EmulatedPico) -> None:
    if crash := read_image(pico.filesystem()).get(CRASH_FILE):
        raise RuntimeError(crash.decode())


def settle(pico: EmulatedPico, limit_ms: float = 30_000) -> None:
    """Run until sound, light and picture have rested, and the chip has too. A crash is raised."""
    end = pico.now + limit_ms
    while pico.now < end:
        began, busy = pico.now, pico.busy_ms
        pico.run(QUIET_MS)
        raise_any_crash(pico)
        changes = [edges[-1][0] for edges in pico.edges.values() if edges]
        if max([0, *changes, *pico.wires.changed_at[-1:]]) < began and pico.busy_ms - busy < 30:
            return
    raise TimeoutError("the toy does not come to rest")


def light_fuse(
    pico: EmulatedPico,
    delay_ms: float = 0,
    most_taps: int = 12,
    on_press: Callable[[], None] = lambda: None,
) -> float:
    """Tap START until it ticks, and return the time of that press. Ends 100 ms after it."""
    for _ in range(most_taps):
        pressed = pico.press(pico.wired.pin_start, after_ms=delay_ms)
        pico.after(delay_ms, on_press)
        pico.run(delay_ms + 100)
        flash = [time for time, _ in pico.edges[pico.wired.pin_led][-2:] if time > pressed]
        heard = sounds(pico, pressed)
        if (
            len(flash) == 2 and heard and flash[1] - heard[-1].end > 5
        ):  # only a tick's light lingers
            return pressed
        settle(pico)
    raise TimeoutError("START does not light the fuse")


def await_explosion(pico: EmulatedPico, limit_ms: float = 65_000) -> Sound:
    """Run to the end of the explosion."""
    since = pico.now

    def finished() -> list[Sound]:
        last = sounds(pico, since)[-1:]
        return [s for s in last if s.length > SHORTEST_EXPLOSION_MS and pico.now - s.end > 50]

    pico.run_until(finished, limit_ms, step_ms=100)
    return finished()[0]


def cancel_round(pico: EmulatedPico) -> None:
    pico.press(pico.wired.pin_start, 3_100, after_ms=50)
    pico.run(3_900)
    settle(pico)


def pixel_pictures(pico: EmulatedPico) -> list[tuple[float, bytes]]:
    """What WS2812 pixels show, and from when: green, red and blue for each pixel.

    By their datasheet a pulse of over 0.55 µs is a 1, and 280 µs without one ends the picture.
    """
    edges = pico.edges[pico.wired.pin_pixels]
    pictures: list[tuple[float, str]] = []
    for (rise, _), (fall, _) in zip(edges[::2], edges[1::2], strict=False):
        bits = pictures.pop()[1] if pictures and rise - pictures[-1][0] < 0.28 else ""
        pictures.append((fall, bits + ("1" if fall - rise > 0.00055 else "0")))
    size = pico.wired.pixels * 24
    return [(at, int(bits[:size], 2).to_bytes(size // 8)) for at, bits in pictures]
