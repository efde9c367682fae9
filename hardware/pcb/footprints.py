"""Each part's pads, printed outline and bulk: in millimetres, seen from above it, with y up.

The pads are larger than a library's, for a beginner's iron. README.md says what they were
compared with.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from hardware.circuit.netlist import HEADER

Point = tuple[float, float]
Line = tuple[Point, ...]
PITCH = 2.54
PEG_HOLE = 1.8
SOCKET_HEIGHT = 8.5
PLUGGED = SOCKET_HEIGHT + 2.5  # a module's underside, above the plastic of its own pins


class Pad(NamedTuple):
    number: int
    pin: str  # its name in the netlist
    at: Point
    size: Point
    drill: float = 0  # none for a surface pad
    square: bool = False


class Box(NamedTuple):
    at: Point
    size: Point
    height: float
    round: bool = False


class Text(NamedTuple):
    words: str
    at: Point
    upright: bool = False  # reads from the bottom up
    height: float = 1.0


@dataclass(frozen=True)
class Footprint:
    name: str
    pads: tuple[Pad, ...]
    bodies: tuple[Box, ...]
    lines: tuple[Line, ...]
    label_at: Point
    marks: tuple[Text, ...] = ()
    pegs: tuple[Point, ...] = ()  # bare holes


def rectangle(width: float, height: float, x: float = 0, y: float = 0) -> Line:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    return tuple((x + a * width / 2, y + b * height / 2) for a, b in corners)


def arc(radius: float, start: float = 0, end: float = 360, steps: int = 32) -> Line:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


def _row(
    pins: str, pitch: float, size: Point = (1.9, 1.9), drill: float = 0.9, marked: bool = False
) -> tuple[Pad, ...]:
    """Pads from left to right. The first is square if it matters which way the part goes in."""
    names = pins.split()
    return tuple(
        Pad(n + 1, pin, ((n - (len(names) - 1) / 2) * pitch, 0), size, drill, marked and n == 0)
        for n, pin in enumerate(names)
    )


RESISTOR = Footprint(
    "Axial, 10.16 mm",
    _row("1 2", 4 * PITCH),
    (Box((0, 0), (7, 2.6), 3),),
    (rectangle(7.4, 2.4),),
    (0, 0),
)

DIODE = Footprint(
    "DO-35, 10.16 mm",
    _row("K A", 4 * PITCH, marked=True),
    RESISTOR.bodies,
    (*RESISTOR.lines, *(((x, -1.2), (x, 1.2)) for x in (-3.55, -3.4, -3.25, -3.1))),
    (0.35, 0),
)

CERAMIC = Footprint(
    "Radial, 2.54 mm",
    _row("1 2", PITCH, (1.7, 1.9)),
    (Box((0, 0), (5, 2.8), 8),),
    (rectangle(5.1, 2.7),),
    (6.1, 0),
)

ELECTROLYTIC = Footprint(
    "Radial, 8 mm across, 3.5 mm",
    _row("+ -", 3.5, marked=True),
    (Box((0, 0), (8.3, 8.3), 14, round=True),),
    (arc(4.15), *(arc(radius, -40, 40, 8) for radius in (4, 3.85, 3.7, 3.55, 3.4))),
    (0, -5.1),
    (Text("+", (-1.75, 2.2), height=1.4),),
)

FUSE = Footprint(
    "Radial, 5.1 mm",
    _row("1 2", 5.1, (2.1, 2.1)),
    (Box((0, 0), (10.4, 3.1), 16.5),),
    (rectangle(10.4, 3.1),),
    (0, -2.6),
)

TO92 = Footprint(
    "TO-92, 2.54 mm",
    _row("E B C", PITCH, (1.7, 1.9), 0.8),
    (Box((0, 0.3), (5.2, 4.2), 9),),
    (arc(2.5, 32, 148, 12), ((-2.1, -1.3), (-1.9, -1.7), (1.9, -1.7), (2.1, -1.3))),
    (0, -2.8),
)

SOT23 = Footprint(
    "SOT-23, long pads",
    (
        Pad(1, "G", (-0.95, -1.85), (1.1, 2.4), square=True),
        Pad(2, "S", (0.95, -1.85), (1.1, 2.4), square=True),
        Pad(3, "D", (0, 1.85), (1.4, 2.4), square=True),
    ),
    (Box((0, 0), (3, 2.5), 1.2),),
    tuple(((s * 1.1, 0.7), (s * 1.85, 0.7), (s * 1.85, -0.6)) for s in (-1, 1)),
    (0, -4.1),
)

BUTTON = Footprint(
    "Tactile switch, 12 mm",
    tuple(
        Pad(number, str(number), (x, y), (2.8, 2.1), 1.3)
        for number, y in ((1, 2.5), (2, -2.5))
        for x in (-6.25, 6.25)
    ),
    (Box((0, 0), (12, 12), 3.5),),
    tuple(((-6, s * 4), (-6, s * 6), (6, s * 6), (6, s * 4)) for s in (-1, 1)),
    (0, 0),
    pegs=((0, -4.5), (0, 4.5)),
)

PIEZO = Footprint(
    "Piezo, 12.2 mm across, 5 mm",
    _row("1 2", 5, (2.1, 2.1), 1),
    (Box((0, 0), (12.2, 12.2), 6.5, round=True),),
    (arc(6.1),),
    (0, 2.6),
)


def terminal(pins: str) -> Footprint:
    """Plus on the left. The wires come in from below, where the two notches are drawn."""
    return Footprint(
        "Screw terminal, 2.54 mm",
        _row(pins, PITCH, (1.9, 2.4), 1.1, marked=True),
        (Box((0, 0), (5.6, 6.5), 10),),
        (rectangle(5.6, 6.5), *(rectangle(1.4, 1.2, x, -2.65) for x in (-1.27, 1.27))),
        (0, -4.3),
        (Text("+", (-4, 0), height=1.6), Text("-", (4, 0), height=1.6)),
    )


def socket(pins: str, names: str, label_at: Point, *lines: Line) -> Footprint:
    pads = _row(pins, PITCH, (1.7, 2.1), 1, marked=True)
    width = len(pads) * PITCH + 0.4
    return Footprint(
        f"Socket, 1 x {len(pads)}, 2.54 mm",
        pads,
        (Box((0, 0), (width, 2.54), SOCKET_HEIGHT),),
        (rectangle(width, 2.8), *lines),
        label_at,
        tuple(
            Text(name, (pad.at[0], -2.3), height=0.9)
            for name, pad in zip(names.split(), pads, strict=True)
        ),
    )


SCREEN = socket("1 2 SCL SDA", "1 2 SCL SDA", (-9, 0))
AMPLIFIER = socket("GND VIN SD A- A+", "GND VIN SD A- A+", (0, 2.4))

# Two wire links, both upright or both level, give the screen's first two pins either order.
LINKS = Footprint(
    "Two wire links, 5.08 mm",
    tuple(
        Pad(n + 1, pin, (x * PITCH, y * PITCH), (1.9, 1.9), 0.9)
        for n, (pin, x, y) in enumerate(
            (("GND", -1, 1), ("2", 1, 1), ("1", -1, -1), ("3V3", 1, -1))
        )
    ),
    (Box((0, 0), (6, 6), 1.5),),
    (),
    (0, 0),
)

# Lying with its USB socket to the left, so that pins 1 to 20 are the lower row.
PICO = Footprint(
    "Two sockets, 1 x 20, 2.54 mm",
    tuple(
        Pad(
            n,
            pin,
            ((min(n, 41 - n) - 10.5) * PITCH, 8.89 if n > 20 else -8.89),
            (1.7, 2.1),
            1,
            n == 1,
        )
        for n, pin in HEADER.items()
    ),
    tuple(Box((0, y), (51.2, 2.54), SOCKET_HEIGHT) for y in (-8.89, 8.89)),
    tuple(rectangle(51.2, 2.8, 0, y) for y in (-8.89, 8.89)),
    (-26.5, 0),
)
