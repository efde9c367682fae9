"""A PDF to draw on, in millimetres from the top left. Text is only ever placed, never parsed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import cos, radians, sin
from typing import NamedTuple

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex

from passbomb_tools.errors import UserError
from passbomb_tools.printing.fonts import FILES, Face, as_drawn, font_for, letter_fault

Point = tuple[float, float]
Colour = tuple[int, int, int]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 14.0
MM_PER_POINT = 25.4 / 72
CAP_HEIGHT = 0.72  # of the font's size, in all the fonts

INK = (0, 0, 0)  # a tinted black would take all four inks
GREY = (100, 100, 100)
WHITE = (255, 255, 255)


def tint(colour: Colour, strength: float) -> Colour:
    red, green, blue = (round(255 - (255 - part) * strength) for part in colour)
    return red, green, blue


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Style(NamedTuple):
    face: Face
    points: float
    colour: Colour = INK

    @property
    def size(self) -> float:
        return self.points * MM_PER_POINT


class Canvas:
    def __init__(self, paper: str, title: str, language: str) -> None:
        self.width, self.height = PAPERS[paper]
        self.body = Box(0, 0, self.width, self.height).inset(MARGIN)
        self._advances: dict[tuple[Face, str], float] = {}
        self._pdf = pdf = FPDF(unit="mm", format=PAPERS[paper])
        pdf.alias_nb_pages("")  # or "{nb}" on a card would become the number of pages
        pdf.set_auto_page_break(False)
        pdf.set_title(title)
        pdf.set_lang(language)
        pdf.viewer_preferences = ViewerPreferences(
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE, print_scaling="None"
        )

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def new_page(self, bookmark: str = "") -> None:
        self._pdf.add_page()
        if bookmark:
            self._pdf.start_section(bookmark)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def measure(self, text: str, style: Style) -> float:
        font = font_for(text, style.face)
        return style.size * sum(self._advance(font, letter) for letter in as_drawn(text))

    def _advance(self, font: Face, letter: str) -> float:
        if (font, letter) not in self._advances:
            if fault := letter_fault(letter):
                raise UserError(f"Cannot print this: {fault}.")
            self._set_font(font, 1 / MM_PER_POINT)
            self._advances[font, letter] = self._pdf.get_string_width(letter)
        return self._advances[font, letter]

    def _set_font(self, font: Face, points: float) -> None:
        if font not in self._pdf.fonts:
            self._pdf.add_font(font, fname=FILES[font])
        self._pdf.set_font(font, size=points)

    def text(self, x: float, baseline: float, text: str, style: Style, anchor: float = 0) -> None:
        """`anchor` is the share of the text that lies left of x: 0.5 centres it."""
        x -= anchor * self.measure(text, style)
        self._set_font(font_for(text, style.face), style.points)
        self._pdf.set_text_color(*style.colour)
        self._pdf.text(x, baseline, as_drawn(text))

    def centred(self, x: float, y: float, text: str, style: Style) -> None:
        self.text(x, y + CAP_HEIGHT * style.size / 2, text, style, anchor=0.5)

    def stroke(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        style = self._paint(None, colour, width)
        with self._pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            self._pdf.polyline(points, style=style)

    def shape(
        self, points: Sequence[Point], fill: Colour | None, edge: Colour | None, width: float = 0.3
    ) -> None:
        style = self._paint(fill, edge, width)
        with self._pdf.local_context(stroke_join_style="round"):
            self._pdf.polygon(points, style=style)

    def disc(self, x: float, y: float, radius: float, fill: Colour) -> None:
        style = self._paint(fill, None, 0)
        self._pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius, style=style)

    def frame(
        self, box: Box, radius: float, fill: Colour | None, edge: Colour | None, width: float = 0.3
    ) -> None:
        corners = (
            (box.right - radius, box.top + radius, -90),
            (box.right - radius, box.bottom - radius, 0),
            (box.left + radius, box.bottom - radius, 90),
            (box.left + radius, box.top + radius, 180),
        )
        outline = [point for x, y, at in corners for point in arc(x, y, radius, at, at + 90)]
        self.shape(outline, fill, edge, width)

    @contextmanager
    def dashed(self) -> Iterator[None]:
        self._pdf.set_dash_pattern(dash=1.0, gap=1.3)
        yield
        self._pdf.set_dash_pattern()

    def _paint(self, fill: Colour | None, edge: Colour | None, width: float) -> str:
        if fill:
            self._pdf.set_fill_color(*fill)
        if edge:
            self._pdf.set_draw_color(*edge)
            self._pdf.set_line_width(width)
        if fill and edge:
            return "DF"
        return "F" if fill else "D"


def arc(x: float, y: float, radius: float, begin: int, end: int) -> list[Point]:
    """Clockwise, in degrees from three o'clock."""
    return [polar(x, y, radius, angle) for angle in range(begin, end + 1, 15)]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))
