"""The bomb's sounds. Each is a table of steps: (milliseconds, pitch, loudness, light).

Pitch is in per cent of the bomb's `pitch`, at which a piezo is loudest. Loudness and light go from
0 to 255.
"""

from passbomb.board import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Step = tuple[int, int, int, int]
    Effect = Iterable[Step]


def note(ms: int, pitch: int) -> "Step":
    return (ms, pitch, FULL, FULL)


def rest(ms: int) -> "Step":
    return (ms, 0, 0, 0)


# Each is as close to the resonance as two distinct tones can be, and just long enough to be heard:
# sound keeps the chip awake. A fully lit LED does not, so the flash outlasts the click.
TICK = (note(14, 105), (16, 0, 0, FULL))
TOCK = (note(19, 92), (11, 0, 0, FULL))

PUT_OUT = (note(70, 90), rest(40), note(140, 60), rest(500))

EXPLOSION_MS = 1900

# (ms from the start, centre of the noise, its spread in per cent, loudness, light), joined by
# straight lines. For a second the roar sinks slowly through the resonance, where it is loud. Then
# it falls away into a rumble whose edges rattle the disc.
_BLAST = (
    (0, 116, 18, FULL, FULL),
    (350, 104, 14, FULL, FULL),
    (750, 94, 14, FULL, 150),
    (1000, 82, 18, FULL, 80),
    (1200, 30, 55, 200, 45),
    (1500, 11, 55, 80, 18),
    (EXPLOSION_MS, 4, 55, 12, 2),
)


class Explosion:
    """Noise from a square wave, which hops to a random pitch every few milliseconds.

    Its 700 steps are worked out as they play, since a table of them would fill the memory.
    """

    def __iter__(self) -> "Iterator[Step]":
        noise = 1
        now = last_pitch = 0
        for index in range(1, len(_BLAST)):
            begin, centre_0, spread_0, loudness_0, light_0 = _BLAST[index - 1]
            end, centre_1, spread_1, loudness_1, light_1 = _BLAST[index]
            while now < end:
                done, span = now - begin, end - begin
                centre = centre_0 + (centre_1 - centre_0) * done // span
                spread = spread_0 + (spread_1 - spread_0) * done // span
                loudness = loudness_0 + (loudness_1 - loudness_0) * done // span
                light = light_0 + (light_1 - light_0) * done // span

                noise = (noise * 75 + 74) % 65537  # seems random, but is the same every time
                pitch = centre * (100 - spread + noise % (2 * spread + 1)) // 100 + 1
                if now < 1000 and (noise >> 6) % 5 == 0:
                    pitch //= 3  # a growl, whose third harmonic still rings
                if abs(pitch - last_pitch) <= 2:
                    pitch = last_pitch + 3  # or two hops would make a tone
                if light < FULL:
                    light = light * (8 + (noise >> 8) % 9) // 16 + 1  # embers flicker
                ms = 2 + (noise >> 4) % 2 + 20 // pitch  # a low pitch needs time for a whole wave
                yield ms, pitch, loudness, light
                now += ms
                last_pitch = pitch


EXPLOSION = Explosion()
