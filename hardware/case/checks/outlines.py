"""The room that each bought part takes, in the frames of scad/layout.scad.

The figures are kept apart from the OpenSCAD source on purpose: a slip there must not carry over.
README.md says where they come from.
"""

from functools import reduce
from operator import add

from manifold3d import Manifold

PICO_HOLES = [(x, y) for x in (-23.5, 23.5) for y in (-5.7, 5.7)]
TACTILE_HEIGHT = 4.3
# The module, its glass and its picture, each as width and height.
SCREENS = {
    0.96: ((27.3, 27.8), (26.7, 19.3), (21.74, 10.86)),
    1.3: ((35.4, 33.5), (34.5, 23), (29.42, 14.7)),
    2.42: ((61.5, 39.5), (60.5, 37), (55, 27.5)),
}


def box(
    width: float, depth: float, low: float, high: float, x: float = 0, y: float = 0
) -> Manifold:
    return Manifold.cube((width, depth, high - low)).translate((x - width / 2, y - depth / 2, low))


def rod(diameter: float, low: float, high: float, x: float = 0, y: float = 0) -> Manifold:
    return Manifold.cylinder(high - low, diameter / 2, -1, 32).translate((x, y, low))


def union(*solids: Manifold) -> Manifold:
    return reduce(add, solids)


def pico() -> Manifold:
    board = box(51, 21, 0, 1) - union(*(rod(2.1, -1, 2, x, y) for x, y in PICO_HOLES))
    socket = box(5.6, 7.58, 1, 3.8, 24) + box(0.6, 8, 0.7, 4.1, 26.5)
    chips = box(42, 15, 1, 3)  # as high as the radio's can on the W boards
    bootsel = box(4.25, 3.2, 1, 3.7, 13.5, 3.5)
    pins = [box(50.8, 2.54, -2.5, 2.6, 0, y) for y in (-8.89, 8.89)]
    return union(board, socket, chips, bootsel, *pins)


def debug_connectors() -> dict[str, Manifold]:
    """A Pico with fitted pins has one: lying at the far end on the H, upright on the WH.

    The WH's place is known only roughly, so its outline is as wide as the room between the pins.
    """
    return {"H": box(5, 6, 1, 1 + 2.95, -23), "WH": box(12, 14, 1, 1 + 4.25, -5.7)}


def usb_plug(width: float = 10.6, height: float = 8.5) -> Manifold:
    """The overmould, touching the socket, in the Pico's frame; the standard's largest."""
    return box(40, width, 2.4 - height / 2, 2.4 + height / 2, 26.8 + 20)


def bootsel_probe(diameter: float = 2.5) -> Manifold:
    return rod(diameter, 3.7, 70, 13.5, 3.5)


def holder() -> Manifold:
    pins = [rod(2.5, -6, 0, 23.9, y) for y in (-6.35, 6.35)]
    leads = [box(2, 2, 1, 6, 27.5, y) for y in (-6.35, 6.35)]
    return union(box(53, 24.6, 0, 13), *pins, *leads)


def oled(inches: float = 1.3) -> Manifold:
    (width, height), glass, _ = SCREENS[inches]
    ribbon = box(14, 4.3, -0.3, 2.4, 0, 2.1 - height / 2)
    chips = box(width - 3, height - 9, -1.6, 0)
    pins = box(10.2, 2.5, -2.5, 2.7, 0, height / 2 - 1.5)
    return union(box(width, height, 0, 1.2), box(*glass, 1.2, 2.9), ribbon, chips, pins)


def oled_view(inches: float, spread: float) -> Manifold:
    """What must be clear to see the whole picture from 20 mm away and `spread` to each side."""
    width, height = SCREENS[inches][2]
    far = box(width + 2 * spread, height + 2 * spread, 22.9, 23, 0, 2)
    return (box(width, height, 2.9, 2.91, 0, 2) + far).hull()


def amplifier() -> Manifold:
    """Its origin is the middle of its pins."""
    module = box(15.24, 24.13, 0, 3.1, 0, -9.02)
    return union(module, box(12.7, 2.54, -2.5, 3.1), box(7.6, 7.4, -2, 10.2, 0, -17.4))


def speaker() -> Manifold:
    return rod(28, 0, 5) + box(12, 4, -2, 0, 0, -6)  # with its wires' joints


def tactile_body() -> Manifold:
    rivets = [rod(1.6, 3, 4, x, y) for x in (-4.5, 4.5) for y in (-4.5, 4.5)]
    legs = [box(1.3, 1.4, 0, 2, x, y) for x in (-6.25, 6.25) for y in (-2.5, 2.5)]
    return union(box(12, 12, 0, 3.5), *rivets, *legs)


def plunger() -> Manifold:
    return rod(7.1, 3.5, TACTILE_HEIGHT)


def led() -> Manifold:
    dome = Manifold.sphere(2.5, 32).translate((0, 0, 6.2))
    sleeved_legs = [rod(1.8, -5, 0, x) for x in (-1.27, 1.27)]
    return union(rod(5.9, 0, 1), rod(5, 0, 6.2), dome, *sleeved_legs)


def screw(size: float, length: float, head: float) -> Manifold:
    """The head and the core; the thread is meant to cut into the plastic."""
    return rod(head, 0, size) + rod(0.78 * size, -length, 0)


def nut(height: float = 2.4) -> Manifold:
    return Manifold.cylinder(height, 6.35 / 2, -1, 6) - rod(3, -1, 5)


OUTLINES = {
    "pico": pico(),
    "amplifier": amplifier(),
    "oled": oled(),
    "cover": box(36, 34, 0, 1),
    "speaker": speaker(),
    "holder": holder(),
    "led": led(),
    "nut": nut(),
    "lock_nut": nut(4),
    "board_screw": screw(3, 8, head=5.5),
    "ball_screw": screw(3, 30, head=5.5),
    "lid_screw": screw(3, 16, head=5.5),
}
