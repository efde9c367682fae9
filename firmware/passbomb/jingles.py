"""The whole toy's sounds, besides the bomb's own. `bomb/effects.py` explains their steps."""

from passbomb.board import FULL
from passbomb.bomb import effects
from passbomb.bomb.effects import note, rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.bomb.effects import Effect

CLICK = (note(5, 60),)
HELLO = (note(40, 75), rest(25), note(60, 100))
BLIP = (note(50, 100), rest(100))
TWO_BLIPS = BLIP * 2
THREE_BLIPS = BLIP * 3
LOW_CELLS = (rest(150), note(110, 100), rest(80), note(110, 84), rest(80), note(220, 67))
RATTLE = (
    (note(4, 70), rest(66), note(4, 55), rest(86), note(4, 80), rest(106))
    + (note(4, 62), rest(136), note(4, 74))
)  # fmt: skip
FANFARE = (
    (note(50, 50), rest(15), note(50, 63), rest(15), note(50, 75), rest(15))
    + (note(85, 100), rest(25), note(45, 75), rest(15), note(135, 100))
)  # fmt: skip

WINK = ((80, 0, 0, FULL),)


def by_name() -> "dict[str, Effect]":
    """Every sound of the toy, by the name of its sample for the loudspeaker."""
    sounds: dict[str, Effect] = {
        "tick": effects.TICK,
        "tock": effects.TOCK,
        "explosion": effects.EXPLOSION,
        "cancelled": effects.PUT_OUT,
    }
    for name, value in globals().items():
        if name.isupper() and isinstance(value, tuple) and value is not WINK:
            sounds[name.lower()] = value
    return sounds
