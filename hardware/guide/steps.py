"""The pictures of the sandwich box's steps: drawings from art/, with labels."""

from collections.abc import Mapping
from typing import NamedTuple

from hardware.circuit.canvas import INK, ORANGE, RED, Canvas, Point
from hardware.guide import drawings

SCALE = 4.4  # pixels to a millimetre
WIDTH = 860


class Note(NamedTuple):
    words: str
    target: Point
    at: Point  # where its line ends, and its words begin
    colour: str = INK


class Step(NamedTuple):
    """Places are in millimetres from `origin`, which is in pixels."""

    origin: Point
    height: int
    drawings: Mapping[str, Point]
    notes: tuple[Note, ...]


MAKER_PI = {"maker-pi": (0, 0)}
FACE = {"face": (0, 0), "holes": (0, 0)}
STEPS = {
    "no-solder-software": Step((250, 40), 450, MAKER_PI, (
        Note("1  Plug in USB", (35, 1), (70, -5)),
        Note("2  Slide to ON", (45.3, 10), (70, 4)),
        Note("3  Hold BOOT", (17, 13.5), (-6, 13.5)),
        Note("4  Tap RST", (26.1, 40), (-6, 44)),
        Note("Sound on: slide to the right", (36.2, 88), (70, 84)),
    )),
    "no-solder-cells": Step((70, 25), 260, {"cells": (0, 0), "holder": (95, 0)}, (
        Note("Flat ends to the springs", (6, 30), (9, 46)),
        Note("OFF", (100, 23.5), (90, 40)),
        Note("Screw it shut", (151, 20.5), (148, 46)),
    )),
    "no-solder-leads": Step((110, 40), 450, MAKER_PI | {"holder": (90, 12), "leads": (0, 0)}, (
        Note("Never here: LIPO charges batteries", (63, 7), (70, -2), RED),
        Note("Black to −", (68, 19), (72, 7)),
        Note("Red to +", (68, 24), (72, 56)),
        Note("GP20 is START", (24.6, 71.2), (72, 68)),
    )),
    "no-solder-face": Step((260, 125), 590, FACE, (
        Note("Pierce the spark", (13.6, 4.2), (20, -23)),
        Note("Cut out the\nswitch's hole", (48, 11), (78, 14)),
        Note("Cut out the mouth", (38, 70), (78, 62)),
        Note("Pierce four\nscrew holes", (61, 85), (78, 85)),
    )),
    "no-solder-lid": Step((140, 90), 250, {"lid": (0, 0)}, (
        Note("Switch under its hole", (33, 9), (36, -12)),
        Note("Buttons under the mouth", (95, 12), (98, -12)),
        Note("15 mm spacer", (27, 9), (20, 28)),
        Note("A screw at each end", (109, 19), (104, 28)),
    )),
    "no-solder-box": Step((140, 50), 360, {"box": (0, 0), "lid": (0, 0)}, (
        Note("The holder, switched ON", (50, 45), (47, 61)),
        Note("Sponge all round", (108, 38), (111, 61)),
    )),
    "no-solder-play": Step((260, 125), 590, {"face": (0, 0), "through-the-holes": (0, 0)}, (
        Note("It flashes here", (13.6, 4.2), (20, -23)),
        Note("Slide down for ON", (45.3, 11), (78, 14)),
        Note("Press START", (24.6, 71.2), (78, 66)),
        Note("It ticks from here", (35, 76), (78, 78)),
    )),
    "no-solder-screen": Step((240, 110), 520, MAKER_PI | {"screen": (0, 0)}, (
        Note("Plug into GROVE 1", (28, 5), (70, -8)),
        Note("GND: black\nVCC: red\nSCL: yellow\nSDA: white", (-12, 24), (-14, 38)),
    )),
    "soldered-face": Step((260, 125), 590, FACE, (
        Note("The LED: 5 mm", (13.6, 4.2), (20, -23)),
        Note("The holder's switch", (48, 11), (78, 14)),
        Note("START: 7 mm", (33, 68), (78, 70)),
        Note("SELECT: 7 mm,\nwith the screen", (17.6, 68), (-9, 84)),
        Note("The piezo: 3 mm", (25.3, 78.5), (78, 80)),
    )),
}  # fmt: skip


def draw(step: Step) -> Canvas:
    canvas = Canvas(WIDTH, step.height)

    def pixels(point: Point) -> Point:
        return step.origin[0] + point[0] * SCALE, step.origin[1] + point[1] * SCALE

    for name, at in step.drawings.items():
        drawings.place(canvas, name, pixels(at), SCALE)
    for note in step.notes:
        target, (x, y) = pixels(note.target), pixels(note.at)
        canvas.line(target, (x, y), colour=ORANGE, width=2.5)
        canvas.disc(target, 3.5, ORANGE)
        if x > target[0]:
            canvas.text((x + 6, y + 6), note.words, 18, "start", note.colour, bold=True)
        else:
            canvas.text((x - 6, y + 6), note.words, 18, "end", note.colour, bold=True)
    return canvas
