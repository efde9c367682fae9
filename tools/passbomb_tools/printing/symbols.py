"""The symbols that the device's screen uses, drawn for paper."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

from passbomb.cards.categories import CATEGORY, ORIGINAL, ROWS
from passbomb.game.dice import JOKER
from passbomb.game.letters import BOMB, TICK
from passbomb_tools.printing.canvas import (
    INK,
    MM_PER_POINT,
    WHITE,
    Box,
    Canvas,
    Colour,
    Point,
    Style,
    arc,
    polar,
    tint,
)

COLOURS: dict[str, Colour] = {
    **{row.name: (row.colour >> 16, row.colour >> 8 & 255, row.colour & 255) for row in ROWS},
    JOKER: INK,
    BOMB: INK,
}
_SPARK = (208, 116, 0)


class _Pen(NamedTuple):
    """Draws in a square that runs from -50 to 50."""

    canvas: Canvas
    x: float
    y: float
    unit: float
    colour: Colour

    def place(self, points: Sequence[Point]) -> list[Point]:
        return [(self.x + x * self.unit, self.y + y * self.unit) for x, y in points]

    def stroke(self, points: Sequence[Point], width: float, colour: Colour | None = None) -> None:
        self.canvas.stroke(self.place(points), colour or self.colour, width * self.unit)

    def shape(self, points: Sequence[Point], rounding: float = 4) -> None:
        self.canvas.shape(self.place(points), self.colour, self.colour, rounding * self.unit)

    def disc(self, x: float, y: float, radius: float) -> None:
        self.canvas.disc(*self.place([(x, y)])[0], radius * self.unit, self.colour)

    def write(self, text: str, size: float) -> None:
        style = Style("display", size * self.unit / MM_PER_POINT, self.colour)
        self.canvas.centred(self.x, self.y, text, style)


def spikes(x: float, y: float, radii: Sequence[float], stretch: float = 1) -> list[Point]:
    """A star, with the first radius pointing up."""
    around = (polar(0, 0, r, 360 * index / len(radii) - 90) for index, r in enumerate(radii))
    return [(x + dx * stretch, y + dy) for dx, dy in around]


def _curve(begin: Point, pull: Point, end: Point) -> list[Point]:
    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * begin[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(step / 8, 0), along(step / 8, 1)) for step in range(9)]


def _letter_block(pen: _Pen) -> None:
    block = Box(pen.x - 50 * pen.unit, pen.y - 34 * pen.unit, 100 * pen.unit, 68 * pen.unit)
    pen.canvas.frame(block, 14 * pen.unit, None, pen.colour, 7 * pen.unit)
    pen.write("ABC", 39)


def _chain(pen: _Pen) -> None:
    link = arc(17, -17, 17, 195, 225) + arc(29, -29, 17, -135, 45) + arc(17, -17, 17, 45, 75)
    for turn in (1, -1):
        pen.stroke([(x * turn, y * turn) for x, y in link], 10)
    pen.stroke([(-18, 18), (18, -18)], 10)


def _shuffle(pen: _Pen) -> None:
    for side in (1, -1):
        path = [(-45, -24), *_curve((-34, -24), (-18, -24), (-7, 0))]
        path += _curve((-7, 0), (4, 24), (24, 24))
        pen.stroke([(x, y * side) for x, y in path], 11)
        pen.shape([(26, 8 * side), (47, 24 * side), (26, 40 * side)])


def _jesters_cap(pen: _Pen) -> None:
    half = _curve((-26, 24), (-24, -10), (-44, -2)) + _curve((-44, -2), (-32, -28), (-12, -4))
    half += _curve((-12, -4), (-11, -22), (0, -34))
    pen.shape(half + [(-x, y) for x, y in reversed(half)], 2)
    pen.stroke([(-25, 36), (25, 36)], 11)
    for x, y in ((-45, 6), (0, -39), (45, 6)):
        pen.disc(x, y, 7.5)


def _bomb(pen: _Pen) -> None:
    pen.disc(-10, 14, 35)
    pen.shape([(2, -22), (10, -31), (27, -17), (19, -8)], 5)
    pen.stroke(_curve((18, -24), (24, -38), (36, -36)), 4.5)
    pen.stroke(arc(-10, 14, 25, 195, 255), 5, WHITE)
    pen._replace(colour=_SPARK).shape(spikes(39, -37, [13, 5.5] * 7), 1.5)


_DRAWINGS: dict[str, Callable[[_Pen], None]] = {
    "ABC": _letter_block,
    "chain": _chain,
    "star": lambda pen: pen.shape(spikes(0, 4, [47, 22] * 5), 7),
    "shuffle": _shuffle,
    JOKER: _jesters_cap,
    BOMB: _bomb,
}


def draw_symbol(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    """`name` is a category, the Joker or the bomb."""
    symbol = CATEGORY[name].symbol if name in CATEGORY else name
    pen = _Pen(canvas, x, y, size / 100, COLOURS[name])
    if symbol in _DRAWINGS:
        _DRAWINGS[symbol](pen)
    else:
        pen.write(symbol, 122 / sqrt(len(symbol)))


def draw_word_boxes(canvas: Canvas, face: str, x: float, y: float, width: float) -> None:
    """A word as its start, middle and end: ticked where the letters may stand, else crossed out."""
    forbidden = {TICK: 0, BOMB: 2}.get(face)
    side = width / 3.3
    for place in range(3):
        colour = INK if place == forbidden else COLOURS[ORIGINAL]
        pen = _Pen(canvas, x + (place - 1) * side * 1.15, y, side / 100, colour)
        box = Box(pen.x - side / 2, y - side / 2, side, side)
        if place == forbidden:
            canvas.frame(box, side / 6, None, colour, side / 18)
            pen.stroke([(-48, -48), (48, 48)], 14)
            pen.stroke([(-48, 48), (48, -48)], 14)
        else:
            canvas.frame(box, side / 6, tint(colour, 0.12), colour, side / 18)
            pen.stroke([(-22, 2), (-6, 19), (23, -19)], 11)
