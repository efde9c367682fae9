"""What is connected to what in each build. Pictures, simulation and parts list follow this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = (
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN "
    "GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"
)
# Physical pin number to name, the same on all four boards.
HEADER = dict(enumerate(f"{_LEFT} {_RIGHT}".split(), start=1))


class Fuse(NamedTuple):
    least_ohms: float
    ohms_after_a_trip: float
    trips_amps: float


# By the current that they hold. From Bourns' table for the MF-R030 and the MF-R075.
FUSES = {"0.3 A": Fuse(0.76, 2.1, 0.6), "0.75 A": Fuse(0.18, 0.6, 1.5)}


@dataclass(frozen=True)
class Part:
    ref: str
    kind: str
    value: str
    pins: Mapping[str, str]  # pin name to net


Circuit = tuple[Part, ...]


def _resistor(ref: str, value: str, one: str, two: str) -> Part:
    return Part(ref, "resistor", value, {"1": one, "2": two})


def _pico(**extra: str) -> Part:
    pins = {"GND": "GND", "3V3": "3V3", "GP4": "SDA", "GP5": "SCL", "GP14": "START"}
    pins |= {"GP15": "SELECT", "GP16": "PIEZO_A", "GP17": "PIEZO_B", "GP18": "LED"}
    return Part("U1", "pico", "Pico", pins | extra)


_ON_EVERY_BUILD = (
    _resistor("R1", "330", "PIEZO_A", "SOUND_A"),
    _resistor("R2", "330", "PIEZO_B", "SOUND_B"),
    Part("BZ1", "piezo", "piezo", {"1": "SOUND_A", "2": "SOUND_B"}),
    Part("LED1", "led", "yellow", {"A": "SPARK", "K": "GND"}),
    Part("SW2", "button", "SELECT", {"1": "SELECT", "2": "GND"}),
)

_LOOSE_PARTS = (
    *_ON_EVERY_BUILD,
    _resistor("R3", "330", "LED", "SPARK"),
    Part("SW1", "button", "START", {"1": "START", "2": "GND"}),
    Part("DS1", "screen", "OLED", {"GND": "GND", "VCC": "3V3", "SCL": "SCL", "SDA": "SDA"}),
)

BREADBOARD: Circuit = (_pico(), *_LOOSE_PARTS)

# Either diode alone keeps USB from the cells. A third cell pays for the volts that they drop.
# They are BAT48 for their small leak: a 1N5817 is allowed ten times the limit for the cells.
SOLDERED: Circuit = (
    _pico(VSYS="VSYS", VBUS="VBUS"),
    *_LOOSE_PARTS,
    Part("BT1", "switched cells", "3 x AAA", {"+": "HOLDER", "-": "GND"}),
    Part("F1", "fuse", "0.3 A", {"1": "HOLDER", "2": "CELLS"}),
    Part("D1", "schottky", "BAT48", {"A": "CELLS", "K": "GUARDED"}),
    Part("D2", "schottky", "BAT48", {"A": "GUARDED", "K": "VSYS"}),
)

# The circuit board's two cells have no volts to spare, so its two barriers are P-FETs. Each has its
# drain towards the cells, so that its body diode blocks too. USB's VBUS turns the first off.
_FIRST_BARRIER = (
    Part("Q1", "pfet", "DMG2305UX", {"D": "SWITCHED", "G": "BLOCK", "S": "GUARDED"}),
    # The Pico's diode leaks backwards when warm, and would lift VBUS enough to turn Q1 off.
    _resistor("R4", "1k", "VBUS", "GND"),
    _resistor("R11", "100k", "VBUS", "VSYS"),  # turns Q1 off if it is cut off from R4
    _resistor("R14", "100k", "BLOCK", "VBUS"),  # or a gate shorted to the drain would let USB in
)

# The second knows nothing of VBUS. Q6 and Q7 compare the two sides of Q5, and let it conduct only
# while the cells' side is the higher one.
_SECOND_BARRIER = (
    Part("Q5", "pfet", "DMG2305UX", {"D": "GUARDED", "G": "VALVE", "S": "VSYS"}),
    Part("Q6", "pnp", "2N3906", {"C": "COMPARE", "B": "COMPARE", "E": "GUARDED"}),
    Part("Q7", "pnp", "2N3906", {"C": "VALVE", "B": "COMPARE", "E": "VSYS"}),
    _resistor("R12", "22k", "COMPARE", "GND"),
    _resistor("R13", "100k", "VALVE", "GND"),
)

_LATCH = (
    Part("Q2", "pfet", "DMG2305UX", {"D": "SWITCHED", "G": "GATE", "S": "CELLS"}),
    _resistor("R5", "100k", "CELLS", "GATE"),
    Part("Q3", "npn", "2N3904", {"C": "GATE", "B": "KEEP", "E": "GND"}),
    _resistor("R6", "220k", "KEEP", "HOLD"),
    _resistor("R7", "8.2k", "HOLD", "GND"),  # the weakest pull-down that RP2350-E9 allows
    _resistor("R8", "100k", "KEEP", "TIMER"),
    Part("C1", "capacitor", "10u", {"1": "TIMER", "2": "GND"}),
    Part("Q4", "pnp", "2N3906", {"C": "TIMER", "B": "WAKE", "E": "CELLS"}),
    _resistor("R9", "100k", "CELLS", "WAKE"),
    _resistor("R10", "10k", "WAKE", "PULL"),
    Part("D1", "diode", "1N4148", {"A": "START", "K": "BUTTON"}),
    Part("D2", "diode", "1N4148", {"A": "PULL", "K": "BUTTON"}),
    # Carries the toy while a cell bounces. Between the barriers neither USB nor reversed cells
    # reach it, and behind Q2 it leaks nothing while the toy is off.
    Part("C2", "electrolytic", "1000u", {"+": "GUARDED", "-": "GND"}),
)

_SPEAKER_PARTS = (
    Part("C3", "capacitor", "100n", {"1": "PIEZO_A", "2": "WAVE"}),  # drops what no speaker plays
    _resistor("R15", "15k", "WAVE", "AUDIO"),  # with R16, sets the greatest loudness
    _resistor("R16", "1k", "AUDIO", "GND"),
    Part("C4", "capacitor", "22n", {"1": "AUDIO", "2": "GND"}),  # drops the PWM's carrier
    _resistor("R17", "1k", "AMP", "GND"),  # overcomes the module's 10 k pull-up during the boot
    Part(
        "U2",
        "amplifier",
        "PAM8302A",
        {"GND": "GND", "VIN": "3V3", "SD": "AMP", "A-": "GND", "A+": "AUDIO"}
        | {"OUT+": "CONE_A", "OUT-": "CONE_B"},
    ),
    Part("LS1", "speaker", "8 ohm", {"+": "CONE_A", "-": "CONE_B"}),
)

# An option for any build.
SPEAKER: Circuit = (
    Part("U1", "pico", "Pico", {"GND": "GND", "3V3": "3V3", "GP16": "PIEZO_A", "GP19": "AMP"}),
    *_SPEAKER_PARTS,
)

CIRCUIT_BOARD: Circuit = (
    _pico(VSYS="VSYS", VBUS="VBUS", GP22="HOLD", GP19="AMP"),
    *_ON_EVERY_BUILD,
    _resistor("R3", "150", "LED", "SPARK"),
    Part("SW1", "button", "START", {"1": "BUTTON", "2": "GND"}),
    # Screens come with GND and VCC in either order, so two links supply the first two pins.
    Part("DS1", "screen", "OLED", {"1": "SCREEN_1", "2": "SCREEN_2", "SCL": "SCL", "SDA": "SDA"}),
    Part("JP1", "links", "links", {"GND": "GND", "3V3": "3V3", "1": "SCREEN_1", "2": "SCREEN_2"}),
    Part("BT1", "cells", "2 x AAA", {"+": "HOLDER", "-": "GND"}),
    Part("F1", "fuse", "0.75 A", {"1": "HOLDER", "2": "CELLS"}),
    *_FIRST_BARRIER,
    *_SECOND_BARRIER,
    *_LATCH,
    *_SPEAKER_PARTS,
)

BUILDS = {"breadboard": BREADBOARD, "soldered": SOLDERED, "circuit-board": CIRCUIT_BOARD}


def find(circuit: Circuit, ref: str) -> Part:
    return next(part for part in circuit if part.ref == ref)


def pin_number(name: str) -> int:
    """The physical number of a Pico pin; for GND, the first of them."""
    return next(number for number, known in HEADER.items() if known == name)


def amount(value: str) -> float:
    """A resistor's or capacitor's value as a number: '220k' is 220000."""
    scale = {"k": 1e3, "M": 1e6, "u": 1e-6, "n": 1e-9}.get(value[-1])
    return float(value[:-1]) * scale if scale else float(value)


def printed_value(part: Part) -> str:
    """The value as pictures and the parts list show it: '220k' is '220 kΩ'."""
    unit = {"resistor": "Ω", "capacitor": "F", "electrolytic": "F"}.get(part.kind)
    if unit is None:
        return part.value
    digits = part.value.rstrip("kMun")
    return f"{digits} {part.value[len(digits) :].replace('u', 'µ')}{unit}"
