"""The boards that `wiring` can name, one row each. It imports little, since HOLD waits for it."""

from passbomb import text_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS_FILE = "settings.txt"
MAX_BYTES = 16_384

# In the order in which they win a pin that is used twice. Buttons come first, as driving a pin
# that has a button on it would short it.
PIN_KEYS = (
    ("pin_start", "pin_select", "pin_hold", "pin_sda", "pin_scl")
    + ("pin_sound", "pin_sound_b", "pin_amp", "pin_led", "pin_pixels")
)  # fmt: skip
INNER_PINS = (23, 24, 25, 29)  # a Pico uses these itself; other boards bring them out
ONBOARD_LED = 25


class Wiring:
    """`pico` is the kind of Pico that it carries, or "any". `parts` are defaults for settings.

    Its bootloader opens by "bootsel", held while plugging in, or by "reset", with BOOT held.
    """

    def __init__(self, title: str, pico: str, bootloader: str, **parts: "Any") -> None:
        self.title = title
        self.pico = pico
        self.bootloader = bootloader
        self.supply_divider: int = parts.pop("supply_divider", 3)  # between the supply and GP29
        self.senses_usb = parts.pop("senses_usb", True)
        # Three cells reach a Pico through the diodes that keep USB from them, which take 0.9 V.
        self.three_low_millivolts = parts.pop("three_low_millivolts", 2400)
        self.parts = parts


# fmt: off
BOARDS = {
    "standard": Wiring("Raspberry Pi Pico", "any", "bootsel",
        pin_start=14, pin_select=15, pin_sda=4, pin_scl=5, pin_sound=16, pin_sound_b=17,
        pin_led=18, pin_amp=19, pin_hold=22),
    "maker-pi-rp2040": Wiring("Cytron Maker Pi RP2040", "pico", "reset",
        pin_start=20, pin_select=21, pin_sda=0, pin_scl=1, pin_sound=22, pin_led=16,
        pin_pixels=18, pixels=2, cells="3",
        supply_divider=2, senses_usb=False, three_low_millivolts=3600),
    "maker-pi-pico": Wiring("Cytron Maker Pi Pico", "any", "bootsel",
        pin_start=20, pin_select=21, pin_sda=6, pin_scl=7, pin_sound=18, pin_led=4),
    "robo-pico": Wiring("Cytron Robo Pico", "any", "bootsel",
        pin_start=20, pin_select=21, pin_sda=0, pin_scl=1, pin_sound=22,
        pin_pixels=18, pixels=2, cells="none"),
    "edu-pico": Wiring("Cytron EDU PICO", "pico-w", "bootsel",
        pin_start=0, pin_select=1, pin_sda=4, pin_scl=5, pin_sound=21, pin_pixels=14, pixels=5),
    "edu-pico2": Wiring("Cytron EDU PICO2", "pico2-w", "bootsel",
        pin_start=0, pin_select=1, pin_sda=4, pin_scl=5, pin_sound=21, pin_pixels=14, pixels=5),
}
# fmt: on
WIRINGS: "dict[str, dict[str, Any]]" = {name: board.parts for name, board in BOARDS.items()}


def parse_pin(key: str, text: str) -> int | None:
    """Takes lower-case text. Raises ValueError."""
    if text in ("none", "off", "no") and key != "pin_start":
        return None
    digits = text.replace("gpio", "").replace("gp", "").partition("(")[0].strip()  # "22 (red)"
    if digits.isdigit() and len(digits) < 3 and int(digits) < 30:
        return int(digits)
    raise ValueError


def is_inner(key: str, pin: object) -> bool:
    """Whether only a board that is no Pico has this pin free for this job."""
    return pin in INNER_PINS and (key, pin) != ("pin_led", ONBOARD_LED)


def hold_pin(data: bytes) -> int | None:
    """HOLD's pin if a quick look at `settings.txt` is sure of it; else the parser decides.

    The latch waits under a second for it. The parser can take longer than that, if it has to be
    compiled first or the file is full of junk.
    """
    if not text_file.is_text(data):
        return None
    standard, is_standard = WIRINGS["standard"], True
    given = {}
    for line in text_file.lines(data.lower()):
        pair = (b"pin_" in line or b"wiring" in line) and text_file.assignment(line)
        if not pair:
            continue
        key, value = pair
        if key.startswith(b"wiring"):
            is_standard = pair == (b"wiring", b"standard")  # no ready-made board has a latch
        else:
            try:
                given[key.decode()] = parse_pin(key.decode(), value.decode())
            except ValueError:
                pass
    given = {key: given[key] for key in PIN_KEYS if key in given}
    if not is_standard or any(is_inner(key, pin) for key, pin in given.items()):
        return None
    hold: int | None = given.pop("pin_hold", standard["pin_hold"])
    buttons = [given.get(key, standard[key]) for key in PIN_KEYS[:2]]
    return None if hold in buttons or hold in given.values() else hold
