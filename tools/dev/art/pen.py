"""Draws one-bit pictures at a larger size and scales them down, which makes curves even."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

Point = tuple[float, float]
SCALE = 8
WHITE, BLACK = 255, 0


class Pen:
    def __init__(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._image = Image.new("L", (width * SCALE, height * SCALE))
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, x: float, y: float, radius: float, ink: int = WHITE) -> None:
        self.box(x - radius, y - radius, x + radius, y + radius, radius, ink)

    def box(
        self, left: float, top: float, right: float, bottom: float, round_by: float, ink: int
    ) -> None:
        corners = (left * SCALE, top * SCALE, right * SCALE - 1, bottom * SCALE - 1)
        self._draw.rounded_rectangle(corners, round_by * SCALE, fill=ink)

    def shape(self, points: Sequence[Point], ink: int = WHITE) -> None:
        self._draw.polygon([(x * SCALE, y * SCALE) for x, y in points], fill=ink)

    def stroke(self, points: Sequence[Point], width: float, ink: int = WHITE) -> None:
        scaled = [(x * SCALE, y * SCALE) for x, y in points]
        self._draw.line(scaled, fill=ink, width=round(width * SCALE), joint="curve")
        for x, y in (points[0], points[-1]):
            self.disc(x, y, width / 2, ink)

    def stamp(self, image: Image.Image, middle: float, top: int, ink: int) -> None:
        mask = image.resize((image.width * SCALE, image.height * SCALE), Image.Resampling.NEAREST)
        self._image.paste(ink, (round(middle - image.width / 2) * SCALE, top * SCALE), mask)

    def picture(self, turned_by: float = 0) -> Image.Image:
        small = self._image.rotate(turned_by).resize(self._size, Image.Resampling.BOX)
        return small.convert("1", dither=Image.Dither.NONE)


def arc(x: float, y: float, radius: float, begin: float, end: float) -> list[Point]:
    """Degrees run clockwise from three o'clock."""
    angles = (math.radians(begin + (end - begin) * step / 16) for step in range(17))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def star(x: float, y: float, radii: Sequence[float], stretch: float = 1) -> list[Point]:
    """A corner at each radius in turn, evenly round the circle from twelve o'clock."""
    step = 2 * math.pi / len(radii)
    return [
        (x + stretch * radius * math.sin(index * step), y - radius * math.cos(index * step))
        for index, radius in enumerate(radii)
    ]


def pixels(rows: str) -> Image.Image:
    """A small picture from rows of '#' and '.', separated by white space."""
    grid = rows.split()
    image = Image.new("1", (len(grid[0]), len(grid)))
    image.putdata([255 if cell == "#" else 0 for row in grid for cell in row])
    return image
