"""A small SVG writer whose wires and terminals can be read back as a netlist.

Wires are polylines of class `wire`, terminals carry `data-terminal` and named net flags carry
`data-net`. Wires join where one ends on another; a crossing is no joint.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

Point = tuple[float, float]

INK = "#20242a"
GREY = "#69707a"
RED = "#d62828"
YELLOW = "#d9a400"
ORANGE = "#f07818"
GREEN = "#1b8a3c"
BLUE = "#1f66d0"
PURPLE = "#8a3fc0"
PINK = "#f06fb0"
METAL = "#9aa0a8"


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


class Canvas:
    def __init__(self, width: int, height: int, title: str = "", subtitle: str = "") -> None:
        self.width, self.height = width, height
        self.shapes: list[str] = []
        self.box(0, 0, width, height, "white", radius=0)
        self.text((24, 38), title, size=22, anchor="start", bold=True)
        self.text((24, 62), subtitle, anchor="start", colour=GREY)

    @contextmanager
    def moved(self, to: Point, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw with the origin somewhere else."""
        x, y = to
        self.shapes.append(
            f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.0f}) scale({scale})">'
        )
        yield
        self.shapes.append("</g>")

    def box(self, x: float, y: float, w: float, h: float, fill: str, radius: float = 6) -> None:
        self.shapes.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="{radius}" '
            f'fill="{fill}"/>'
        )

    def disc(self, at: Point, radius: float, fill: str, extra: str = "") -> None:
        self.shapes.append(
            f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius}" fill="{fill}"{extra}/>'
        )

    def polygon(self, *points: Point, fill: str) -> None:
        self.shapes.append(f'<polygon points="{_points(points)}" fill="{fill}"/>')

    def line(self, *points: Point, colour: str = METAL, width: float = 3, extra: str = "") -> None:
        self.shapes.append(
            f'<polyline points="{_points(points)}" fill="none" stroke="{colour}" '
            f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{extra}/>'
        )

    def text(
        self,
        at: Point,
        words: str,
        size: float = 14,
        anchor: str = "middle",
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        weight = ' font-weight="bold"' if bold else ""
        for row, line in enumerate(words.splitlines()):
            self.shapes.append(
                f'<text x="{at[0]:.1f}" y="{at[1] + row * size * 1.3:.1f}" font-size="{size}" '
                f'text-anchor="{anchor}" fill="{colour}"{weight}>{escape(line)}</text>'
            )

    def wire(self, *points: Point, colour: str = INK, width: float = 4) -> None:
        self.line(*points, colour=colour, width=width, extra=' class="wire"')

    def terminal(self, name: str, at: Point, radius: float = 4, fill: str = METAL) -> None:
        self.disc(at, radius, fill, f' data-terminal="{escape(name)}"')

    def flag(self, net: str, at: Point) -> None:
        self.disc(at, 0, "none", f' data-net="{escape(net)}"')

    def svg(self) -> str:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width}" height="{self.height}" '
            'font-family="DejaVu Sans, Verdana, sans-serif">'
        )
        return "\n".join([head, *self.shapes, "</svg>\n"])
