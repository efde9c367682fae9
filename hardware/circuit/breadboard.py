"""The game and its speaker, hole by hole, on a solderless breadboard."""

from collections.abc import Mapping, Sequence

from hardware.circuit import artwork
from hardware.circuit.canvas import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    YELLOW,
    Canvas,
    Point,
)
from hardware.circuit.netlist import BREADBOARD, HEADER, SPEAKER, Circuit, find

PITCH = 24
ROWS = 60
_COLUMNS = dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))

# The holes of each part's pins, in the netlist's order of pins.
PLACES = {
    "SW1": ("d37", "d39"),
    "SW2": ("d44", "d46"),
    "R1": ("i20", "i24"),
    "R2": ("j19", "j26"),
    "BZ1": ("f24", "f26"),
    "R3": ("i29", "i33"),
    "LED1": ("f33", "f34"),
}
# From, to, colour, and how many pitches below its holes the wire runs.
JUMPERS = (
    ("a19", "a37", GREEN, 2),
    ("a18", "a39", INK, 2.7),
    ("a20", "a44", PURPLE, 3.4),
    ("a13", "a46", INK, 4.1),
    ("j17", "j29", ORANGE, -3),
    ("j18", "j34", INK, -2),
)
SCREEN_WIRES = {"VCC": ("j5", PINK), "SDA": ("a6", BLUE), "SCL": ("a7", YELLOW), "GND": ("a8", INK)}

SPEAKER_PLACES = {
    "U2": ("f50", "f51", "f52", "f53", "f54"),
    "R17": ("h52", "h50"),
    "R16": ("i54", "i50"),
    "C4": ("h54", "h53"),
    "R15": ("j58", "j54"),
    "C3": ("h59", "h58"),
}
SPEAKER_JUMPERS = (
    ("j20", "j59", BLUE, -2),
    ("j16", "j52", ORANGE, -2.5),
    ("j13", "j50", INK, -3),
    ("j8", "j53", INK, -3.5),
    ("i5", "j51", PINK, -4),
)
Jumpers = tuple[tuple[str, str, str, float], ...]


def hole(name: str) -> Point:
    return 90 + int(name[1:]) * PITCH, 210 + _COLUMNS[name[0]] * PITCH


def _board(canvas: Canvas) -> None:
    left, top = hole("j1")
    canvas.box(left - 44, top - 38, (ROWS + 2.4) * PITCH, 11 * PITCH + 76, "#f0eee8")
    canvas.box(left - 44, top + 5.2 * PITCH, (ROWS + 2.4) * PITCH, 0.6 * PITCH, "#dbd8cf", 0)
    for row in range(1, ROWS + 1):
        for first, last in ("ae", "fj"):
            canvas.wire(hole(f"{first}{row}"), hole(f"{last}{row}"), colour="#e0ddd3", width=13)
        for column in _COLUMNS:
            canvas.disc(hole(f"{column}{row}"), 3, "#8d8a82")
        if row == 1 or row % 5 == 0:
            x = hole(f"j{row}")[0]
            canvas.text((x, top - 18), str(row), 12, colour=GREY)
            canvas.text((x, top + 11 * PITCH + 27), str(row), 12, colour=GREY)
    for column in _COLUMNS:
        x, y = hole(f"{column}{ROWS}")
        canvas.text((x + 22, y + 4), column, 13, colour=GREY)


def _pico(canvas: Canvas, named: set[int]) -> None:
    left, top = hole("h1")
    canvas.box(left - 14, top - 12, 19 * PITCH + 26, 7 * PITCH + 24, artwork.PCB_GREEN)
    canvas.box(left - 34, top + 54, 62, 60, "#c4c8ce")
    canvas.text((left - 3, top + 89), "USB", bold=True)
    canvas.box(left + 78, top + 100, 36, 26, "white")
    canvas.text((left + 96, top + 92), "BOOTSEL", 12, colour="white")
    canvas.text((left + 240, top + 91), "U1 Pico", 20, colour="white", bold=True)
    for number, name in HEADER.items():
        x, y = at = hole(f"c{number}" if number <= 20 else f"h{41 - number}")
        canvas.terminal(f"U1.{number}", at, 10, artwork.GOLD)
        canvas.text((x, y + 4), str(number), 11)
        if number in named:
            shift, anchor = (15, "start") if number <= 20 else (-15, "end")
            with canvas.moved(at, turn=-90):
                canvas.text((shift, 4), name, 12, anchor, "white")


def _parts(canvas: Canvas) -> None:
    part = {ref: find(BREADBOARD, ref) for ref in PLACES}
    legs = {ref: (hole(one), hole(two)) for ref, (one, two) in PLACES.items()}
    for ref in ("R1", "R2", "R3"):
        artwork.resistor(canvas, part[ref], *legs[ref])
        x, y = artwork.between(*legs[ref])
        canvas.text((x, y + (-14 if ref == "R2" else 24)), ref, bold=True)
    x, y = artwork.between(*legs["BZ1"])
    artwork.piezo(canvas, part["BZ1"], *legs["BZ1"], (x, y + 50))
    canvas.text((x, y + 73), "BZ1", colour="white", bold=True)
    x, y = artwork.between(*legs["LED1"])
    artwork.led(canvas, part["LED1"], *legs["LED1"], (x, y + 42))
    canvas.text((x - 24, y + 22), "long leg", 13, "end", BLUE, bold=True)
    for ref in ("SW1", "SW2"):
        x, y = artwork.between(*legs[ref])
        artwork.button(canvas, part[ref], *legs[ref], (x, y - 2.5 * PITCH), 104)
        canvas.text((x, y - 2.5 * PITCH + 5), part[ref].value, 13, bold=True)


def _screen(canvas: Canvas) -> None:
    """Beside the board, on four wires, so that the order of its pins does not matter."""
    canvas.box(140, 640, 190, 150, "#1d4f9c")
    canvas.box(152, 692, 166, 86, "#0b0d12", 2)
    canvas.text((235, 740), "DS1 OLED", 16, colour="white", bold=True)
    for x, (pin, (name, colour)) in zip(range(175, 296, 40), SCREEN_WIRES.items(), strict=True):
        start = hole(name)
        way = [(start[0], 150), (40, 150), (40, 610)] if pin == "VCC" else [(start[0], 560)]
        canvas.wire(start, *way, (x, 610), (x, 652), colour=colour, width=5)
        canvas.disc(start, 6, colour)
        canvas.terminal(f"DS1.{pin}", (x, 652), 7, artwork.GOLD)
        canvas.text((x, 680), pin, 13, colour="white", bold=True)


def _jumpers(canvas: Canvas, jumpers: Jumpers) -> None:
    for one, two, colour, drop in jumpers:
        start, end = hole(one), hole(two)
        y = end[1] + drop * PITCH
        canvas.wire(start, (start[0], y), (end[0], y), end, colour=colour, width=5)
        for at in (start, end):
            canvas.disc(at, 6, colour)


def _key(
    canvas: Canvas, at: Point, circuit: Circuit, places: Mapping[str, Sequence[str]], wires: Jumpers
) -> None:
    parts = [f"{artwork.label(find(circuit, ref))}: {', '.join(places[ref])}" for ref in places]
    canvas.text(at, "\n".join(parts), 16, "start")
    listed = "\n".join(f"Wire: {one} to {two}" for one, two, _, _ in wires)
    canvas.text((at[0] + 380, at[1]), listed, 16, "start")


def draw() -> Canvas:
    subtitle = "The five holes of each grey strip are joined. The power rails are not used."
    canvas = Canvas(1600, 820, "On a breadboard", subtitle)
    _board(canvas)
    _pico(canvas, {6, 7, 8, 13, 18, 19, 20, 21, 22, 23, 24, 36})
    _parts(canvas)
    _screen(canvas)
    _jumpers(canvas, JUMPERS)
    _key(canvas, (420, 650), BREADBOARD, PLACES, JUMPERS)
    wires = "\n".join(f"Screen's {pin}: {name}" for pin, (name, _) in SCREEN_WIRES.items())
    canvas.text((1060, 650), f"{wires}\nGo by its printed names: their order varies.", 16, "start")
    return canvas


def _amplifier(canvas: Canvas) -> None:
    pins = [hole(name) for name in SPEAKER_PLACES["U2"]]
    x, y = pins[2]
    canvas.box(x - 72, y - 29, 144, 233, "#1d4f9c")
    canvas.text((x, y + 90), "U2\nPAM8302A", colour="white", bold=True)
    for pin, at in zip(find(SPEAKER, "U2").pins, pins, strict=False):
        canvas.terminal(f"U2.{pin}", at, 7, artwork.GOLD)
        canvas.text((at[0], y + 24), pin, 10, colour="white")
    canvas.box(x - 36, y + 140, 72, 56, "#3fa0e8")
    for sign, side in (("+", 1), ("-", -1)):
        screw, leg = (x + 17 * side, y + 168), (x + 17 * side, y + 290)
        canvas.wire(screw, leg, colour=INK)
        canvas.terminal(f"U2.OUT{sign}", screw, 11)
        canvas.terminal(f"LS1.{sign}", leg)
    canvas.disc((x, y + 350), 70, INK)
    canvas.disc((x, y + 350), 56, GREY)
    canvas.text((x, y + 355), "LS1 8 ohm", colour="white", bold=True)


def draw_speaker() -> Canvas:
    subtitle = "Add these to the finished breadboard; its other parts are not drawn."
    canvas = Canvas(1600, 750, "The speaker on a breadboard", subtitle)
    _board(canvas)
    _pico(canvas, {21, 25, 28, 33, 36})
    _amplifier(canvas)
    for ref, (one, two, *_) in SPEAKER_PLACES.items():
        part = find(SPEAKER, ref)
        if part.kind == "resistor":
            artwork.resistor(canvas, part, hole(one), hole(two), 34)
        elif part.kind == "capacitor":
            artwork.capacitor(canvas, part, hole(one), hole(two))
    labels = {"R17": "h49", "R16": "i49", "R15": "i56", "C4": "h56", "C3": "g59"}
    for ref, name in labels.items():
        x, y = hole(name)
        canvas.box(x - 21, y - 9, 34, 18, "white", 4)
        canvas.text((x - 4, y + 5), ref, 13, bold=True)
    _jumpers(canvas, SPEAKER_JUMPERS)
    _key(canvas, (70, 590), SPEAKER, SPEAKER_PLACES, SPEAKER_JUMPERS)
    return canvas
