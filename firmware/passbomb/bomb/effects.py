"""Every sound with its light, as steps of (ms, per cent of the `pitch` setting, loudness, light).

A piezo is loud only near its resonance, which is 100 here.
"""

from passbomb.board import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Step = tuple[int, int, int, int]


def _note(ms: int, pitch: int) -> "Step":
    return (ms, pitch, FULL, FULL)


def _rest(ms: int) -> "Step":
    return (ms, 0, 0, 0)


# Each is as close to the resonance as two distinct tones can be, and just long enough to be heard:
# sound keeps the chip awake. A fully lit LED does not, so the flash outlasts the click.
TICK = (_note(14, 105), (16, 0, 0, FULL))
TOCK = (_note(19, 92), (11, 0, 0, FULL))

CLICK = (_note(5, 60),)
HELLO = (_note(40, 75), _rest(25), _note(60, 100))
BLIP = (_note(50, 100), _rest(100))
TWO_BLIPS = BLIP * 2
THREE_BLIPS = BLIP * 3
CANCELLED = (_note(70, 90), _rest(40), _note(140, 60), _rest(500))
LOW_CELLS = (_rest(150), _note(110, 100), _rest(80), _note(110, 84), _rest(80), _note(220, 67))
RATTLE = (
    (_note(4, 70), _rest(66), _note(4, 55), _rest(86), _note(4, 80), _rest(106))
    + (_note(4, 62), _rest(136), _note(4, 74))
)  # fmt: skip
FANFARE = (
    (_note(50, 50), _rest(15), _note(50, 63), _rest(15), _note(50, 75), _rest(15))
    + (_note(85, 100), _rest(25), _note(45, 75), _rest(15), _note(135, 100))
)  # fmt: skip

WINK = ((80, 0, 0, FULL),)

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


def explosion() -> "Iterator[Step]":
    """Noise from a square wave: it hops to a random pitch every few milliseconds."""
    noise = 1
    now = last = 0
    for index in range(1, len(_BLAST)):
        begin, centre_0, spread_0, loudness_0, light_0 = _BLAST[index - 1]
        end, centre_1, spread_1, loudness_1, light_1 = _BLAST[index]
        while now < end:
            done, span = now - begin, end - begin
            noise = (noise * 75 + 74) % 65537
            centre = centre_0 + (centre_1 - centre_0) * done // span
            spread = spread_0 + (spread_1 - spread_0) * done // span
            pitch = centre * (100 - spread + noise % (2 * spread + 1)) // 100 + 1
            if now < 1000 and (noise >> 6) % 5 == 0:  # a growl, whose third harmonic still rings
                pitch //= 3
            last = pitch = pitch if abs(pitch - last) > 2 else last + 3  # or two hops make a tone
            light = light_0 + (light_1 - light_0) * done // span
            if light < FULL:
                light = light * (8 + (noise >> 8) % 9) // 16 + 1  # embers flicker
            ms = 2 + (noise >> 4) % 2 + 20 // pitch  # a low pitch needs time for a whole wave
            yield ms, pitch, loudness_0 + (loudness_1 - loudness_0) * done // span, light
            now += ms


class _Explosion:
    """Its 700 steps are worked out as they play, since a table of them would fill the heap."""

    def __iter__(self) -> "Iterator[Step]":
        return explosion()


EXPLOSION = _Explosion()


def by_name() -> "dict[str, Iterable[Step]]":
    """Every sound in this file, by the name of its sample for the speaker."""
    return {
        name.lower(): effect
        for name, effect in globals().items()
        if isinstance(effect, (tuple, _Explosion)) and name[0] != "_" and effect is not WINK
    }
