"""Parts as they look in the hand, each drawn round its terminals."""

import math

from hardware.circuit.canvas import INK, METAL, Canvas, Point
from hardware.circuit.netlist import Part, amount, printed_value

PCB_GREEN = "#17773f"
GOLD = "#e6c060"
_BAND_COLOURS = (
    *("#111111", "#7a4420", "#d62828", "#f07818", "#f2d020"),
    *("#1b8a3c", "#1f66d0", "#8a3fc0", "#888888", "#ffffff"),
)


def label(part: Part) -> str:
    return f"{part.ref} {printed_value(part)}"


def between(one: Point, two: Point) -> Point:
    return (one[0] + two[0]) / 2, (one[1] + two[1]) / 2


def colour_code(ohms: float) -> tuple[int, int, int]:
    """A resistor's two digits and its number of zeros."""
    digits = str(round(ohms))
    return int(digits[0]), int(digits[1]), len(digits) - 2


def _axial(
    canvas: Canvas, ends: tuple[Point, Point], length: float, body: str, bands: dict[float, str]
) -> None:
    """A cylinder on two leads. Bands are placed from -1 to 1 along it."""
    (x1, y1), (x2, y2) = ends
    canvas.line(*ends)
    girth = length * 0.36
    with canvas.moved(between(*ends), turn=math.degrees(math.atan2(y2 - y1, x2 - x1))):
        canvas.box(-length / 2, -girth / 2, length, girth, body)
        for place, colour in bands.items():
            canvas.box((place - 0.1) * length / 2, -girth / 2, length / 10, girth, colour, radius=0)


def resistor(canvas: Canvas, part: Part, one: Point, two: Point, length: float = 46) -> None:
    colours = [_BAND_COLOURS[digit] for digit in colour_code(amount(part.value))]
    bands = dict(zip((-0.6, -0.25, 0.1, 0.62), (*colours, "#b8962e"), strict=True))
    _axial(canvas, (one, two), length, "#e3cc9c", bands)
    canvas.terminal(f"{part.ref}.1", one)
    canvas.terminal(f"{part.ref}.2", two)


def diode(canvas: Canvas, part: Part, anode: Point, cathode: Point, length: float) -> None:
    _axial(canvas, (anode, cathode), length, "#f08a4b", {0.5: "#111111", 0.68: "#111111"})
    canvas.terminal(f"{part.ref}.A", anode)
    canvas.terminal(f"{part.ref}.K", cathode)


def capacitor(canvas: Canvas, part: Part, one: Point, two: Point) -> None:
    x, y = between(one, two)
    canvas.box(x - 19, y - 8, 38, 16, "#4f8fe0", 8)
    canvas.terminal(f"{part.ref}.1", one, 3)
    canvas.terminal(f"{part.ref}.2", two, 3)


def piezo(canvas: Canvas, part: Part, one: Point, two: Point, body: Point) -> None:
    for leg in (one, two):
        canvas.line(leg, (body[0], leg[1]) if one[0] == two[0] else (leg[0], body[1]))
    canvas.disc(body, 36, INK)
    canvas.disc(body, 6, METAL)
    canvas.terminal(f"{part.ref}.1", one)
    canvas.terminal(f"{part.ref}.2", two)


def led(canvas: Canvas, part: Part, anode: Point, cathode: Point, body: Point) -> None:
    for leg in (anode, cathode):
        canvas.line(leg, (body[0], leg[1]) if anode[0] == cathode[0] else (leg[0], body[1]))
    canvas.disc(body, 20, "#e0a800")
    canvas.disc(body, 16, "#ffd83a")
    canvas.terminal(f"{part.ref}.A", anode)
    canvas.terminal(f"{part.ref}.K", cathode)


def button(canvas: Canvas, part: Part, one: Point, two: Point, centre: Point, size: float) -> None:
    """Four legs, mirrored about the centre. Those facing each other are joined inside."""
    x, y = centre
    for leg in (one, two):
        canvas.line(leg, (leg[0], 2 * y - leg[1]), width=6)
    canvas.box(x - size / 2, y - size / 2, size, size, "#4a5058")
    canvas.disc(centre, round(size * 0.3), "#f1ead6")
    canvas.terminal(f"{part.ref}.1", one)
    canvas.terminal(f"{part.ref}.2", two)
