"""Sheets to print at true size. Their unit is the millimetre."""

import io
from datetime import UTC, datetime

from fpdf import FPDF, ViewerPreferences

from hardware.circuit.canvas import GREY, INK, Canvas
from hardware.guide import drawings
from hardware.pcb import footprints, layout

WIDTH, HEIGHT = 210, 279  # what A4 and Letter have in common
RULER = 100
MIDDLE = WIDTH / 2


def _sheet(title: str, advice: str) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.text((MIDDLE, 24), title, 7, bold=True)
    canvas.text((MIDDLE, 33), advice, 4)
    left, right = MIDDLE - RULER / 2, MIDDLE + RULER / 2
    canvas.line((left, 250), (left, 253), (right, 253), (right, 250), colour=INK, width=0.3)
    canvas.text((MIDDLE, 259), f"Print at 100 %. This line must be {RULER} mm long.", 4)
    return canvas


def face() -> Canvas:
    advice = "Stick it on the lid, then cut the holes that your guide names.\n"
    advice += "The thin grey lines are for the screen, and for the soldered bomb."
    canvas = _sheet("The bomb's face", advice)
    for name in ("face", "holes"):
        drawings.place(canvas, name, (MIDDLE - 13, 95))
    return canvas


def _board_side(canvas: Canvas, face_side: bool) -> None:
    def seen(point: footprints.Point) -> footprints.Point:
        return -point[0] if face_side else point[0], -point[1]

    edge = layout.outline()
    canvas.line(*map(seen, (*edge, edge[0])), colour=INK, width=0.3)
    for at, diameter in layout.HOLES.items():
        canvas.disc(seen(at), diameter / 2, GREY)
    for place in layout.PLACES:
        if place.on_face != face_side:
            continue
        for line in place.footprint.lines:
            canvas.line(*(seen(place.point(at)) for at in line), colour=GREY, width=0.15)
        for pad, _ in place.pads():
            (x, y), (width, height) = seen(pad.at), pad.size
            canvas.box(x - width / 2, y - height / 2, width, height, "#e6c060", radius=0.4)
            if pad.drill:
                canvas.disc((x, y), pad.drill / 2, INK)
        for peg in place.footprint.pegs:
            canvas.disc(seen(place.point(peg)), footprints.PEG_HOLE / 2, INK)
        label = next(place.texts())
        with canvas.moved(seen(label.at), turn=-90 if label.upright else 0):
            canvas.text((0, 0.6), place.ref, 1.7, bold=True)


def circuit_board() -> Canvas:
    advice = "Lay each part on its place before you order the board.\n"
    advice += "Each leg must meet a black hole, or lie on a yellow pad."
    canvas = _sheet("The circuit board at true size", advice)
    for name, y, face_side in (("The parts side", 98, False), ("The face side", 196, True)):
        with canvas.moved((MIDDLE, y)):
            canvas.text((0, -41), name, 5, bold=True)
            _board_side(canvas, face_side)
    return canvas


def pdf(sheet: Canvas) -> bytes:
    document = FPDF(unit="mm", format="a4")
    document.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same bytes at each run
    document.viewer_preferences = ViewerPreferences(print_scaling="None")
    document.add_page()
    document.image(io.BytesIO(sheet.svg().encode()), x=0, y=0, w=WIDTH, h=HEIGHT)
    return bytes(document.output())
