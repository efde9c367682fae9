"""Where everything lies on the board.

The frame is the case's: millimetres from the ball's middle, seen from the parts' side, with y up.
The other side is the face's, and carries the screen, the buttons and the piezo.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hardware.circuit.netlist import CIRCUIT_BOARD, Part, find
from hardware.pcb import footprints as fp
from hardware.pcb.footprints import Footprint, Line, Pad, Point, Text

THICKNESS = 1.6
RADIUS = 40.0
# How far each flat lies from the middle, by its angle: room for the speaker, the fuse and the foot.
FLATS = {45: 35.0, 90: 35.5, 108: 35.0, 270: 37.5}
# Position and diameter: two screws hold the board, and the ball's three pass through it.
HOLES = {(-31, -16): 3.2, (31, -16): 3.2, (-25, 19): 4.0, (25, 19): 4.0, (0, -33): 4.0}


@dataclass(frozen=True)
class Place:
    ref: str
    footprint: Footprint
    at: Point
    turn: int = 0  # degrees anticlockwise, seen from the part's own side
    on_face: bool = False
    label: str = ""  # if the ref and the value do not say it best

    @property
    def part(self) -> Part:
        return find(CIRCUIT_BOARD, self.ref)

    @property
    def sideways(self) -> bool:
        return self.turn % 180 != 0

    def point(self, local: Point) -> Point:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x, y = local[0] * cos - local[1] * sin, local[0] * sin + local[1] * cos
        return round(self.at[0] + (-x if self.on_face else x), 4), round(self.at[1] + y, 4)

    def size(self, local: Point) -> Point:
        return (local[1], local[0]) if self.sideways else local

    def pads(self) -> Iterator[tuple[Pad, str]]:
        """Each pad as it lies on the board, with its net, if it has one."""
        for pad in self.footprint.pads:
            placed = pad._replace(at=self.point(pad.at), size=self.size(pad.size))
            yield placed, self.part.pins.get(pad.pin, "")

    def texts(self) -> Iterator[Text]:
        words = self.label or f"{self.ref} {self.part.value}"
        upright = self.ref == "U1" or (self.sideways and self.part.kind != "button")
        yield Text(words, self.point(self.footprint.label_at), upright)
        for mark in self.footprint.marks:
            yield mark._replace(at=self.point(mark.at))


# In one row under the Pico, from left to right, each with its turn.
_UNDER_THE_PICO = (
    *(("R4", 270), ("R11", 270), ("R14", 270), ("R13", 270), ("R12", 270), ("D1", 90), ("D2", 90)),
    *(("R10", 90), ("R9", 270), ("R5", 270), ("R8", 270), ("R6", 90), ("R7", 270), ("R3", 270)),
)
_LINKS_AT = -9, 28.6

PLACES = (
    Place("U1", fp.PICO, (-11.5, 2.5), label="U1 Pico: USB here"),
    *(
        Place(ref, fp.DIODE if ref[0] == "D" else fp.RESISTOR, (-34.5 + 3.35 * n, 2.5), turn)
        for n, (ref, turn) in enumerate(_UNDER_THE_PICO)
    ),
    Place("C1", fp.CERAMIC, (12.4, -1.5), 90),
    Place("Q7", fp.TO92, (-17.5, 16.8)),
    Place("Q5", fp.SOT23, (-8.8, 18.1)),
    Place("Q6", fp.TO92, (-0.4, 16.8)),
    Place("Q1", fp.SOT23, (8, 18.1)),
    Place("Q2", fp.SOT23, (17.6, 18.1)),
    Place("C2", fp.ELECTROLYTIC, (-17.6, 25.9), 0),
    Place("F1", fp.FUSE, (4.5, 31), 180, label="F1 0.75A"),
    Place("BT1", fp.terminal("+ -"), (15.2, 27), label="BT1 cells"),
    Place("Q4", fp.TO92, (-4.2, -11.6)),
    Place("Q3", fp.TO92, (4.2, -11.6)),
    Place("LED1", fp.terminal("A K"), (-14, -31.5), 180, label="LED1 long leg +"),
    Place("R1", fp.RESISTOR, (15, -28), 180),
    Place("R2", fp.RESISTOR, (14, -31.4), 180),
    Place("U2", fp.AMPLIFIER, (27, 10.5), label="U2 PAM8302A"),
    Place("C3", fp.CERAMIC, (22, 5.3)),
    Place("R15", fp.RESISTOR, (27, 1.9)),
    Place("R16", fp.RESISTOR, (27, -1.4), 180),
    Place("C4", fp.CERAMIC, (22, -4.8)),
    Place("R17", fp.RESISTOR, (27, -8.2)),
    Place("DS1", fp.SCREEN, (0, 24.7), on_face=True),
    Place("JP1", fp.LINKS, _LINKS_AT, on_face=True, label="JP1"),
    # From the face START is on the left, under its word in the screen's bottom line.
    Place("SW1", fp.BUTTON, (15.5, -16.5), 90, on_face=True),
    Place("SW2", fp.BUTTON, (-15.5, -16.5), 90, on_face=True),
    Place("BZ1", fp.PIEZO, (0, -23.5), on_face=True),
)

# JP1's links are bare wire, so no track and no ground may lie under them on the face side.
UNDER_THE_LINKS = fp.rectangle(7.2, 7.2, *_LINKS_AT)

NOTES = (
    Text("passbomb", (-27.5, -21), height=1.5),
    Text("a toy timer", (-27, -23.3)),
    Text("board 2", (-25.5, -25.3)),
    Text("These 6: speaker only", (28, -11)),
    Text("2 x AAA. Cells", (27.5, -21)),
    Text("out for USB!", (27, -23)),
    Text("Solder this side first", (0, -18.5)),
)
FACE_NOTES = (
    Text("If the screen reads GND VCC, link JP1 so:", (-8, 4.8), height=1.3),
    Text("If the screen reads VCC GND, link JP1 so:", (-8, 0.2), height=1.3),
    *(Text(str(pin), (-35.63 + 2.54 * (40 - pin), 13.7), height=0.9) for pin in (39, 38, 36)),
)
# The two ways to link JP1, drawn after those notes.
FACE_LINES: tuple[Line, ...] = (
    *(fp.rectangle(0.15, 1.8, x, 4.8) for x in (-24.5, -26)),
    *(fp.rectangle(1.8, 0.15, -25.25, y) for y in (-0.55, 0.95)),
)


def place(ref: str) -> Place:
    return next(each for each in PLACES if each.ref == ref)


def outline() -> Line:
    """A disc with flats, anticlockwise."""
    points = fp.arc(RADIUS, steps=120)[:-1]
    for angle, reach in FLATS.items():
        points = tuple(_cut_off(points, math.radians(angle), reach))
    return points


def _cut_off(points: Line, angle: float, reach: float) -> Iterator[Point]:
    for one, two in pairwise((*points, points[0])):
        a, b = (x * math.cos(angle) + y * math.sin(angle) - reach for x, y in (one, two))
        if a <= 0:
            yield one
        if a * b < 0:
            share = a / (a - b)
            yield one[0] + share * (two[0] - one[0]), one[1] + share * (two[1] - one[1])


class Track(NamedTuple):
    net: str
    on_face: bool
    width: float
    points: Line


def tracks() -> list[Track]:
    """Read tracks.txt."""
    text = Path(__file__).with_name("tracks.txt").read_text(encoding="utf-8")
    found = []
    for line in text.splitlines():
        if line and not line.startswith("#"):
            net, side, width, *corners = line.split()
            pairs = (corner.split(",") for corner in corners)
            points = tuple((float(x), float(y)) for x, y in pairs)
            found.append(Track(net, side == "face", float(width), points))
    return found
