"""Sheets of cards: each page of fronts is followed by its backs, mirrored for the long edge."""

from collections.abc import Sequence
from typing import NamedTuple

from passbomb.cards.categories import ASKED, CATEGORY, Category
from passbomb_tools.lists.cards import Card
from passbomb_tools.printing.canvas import GREY, INK, WHITE, Box, Canvas, Style, tint
from passbomb_tools.printing.fonts import font_for, letter_fault
from passbomb_tools.printing.paragraphs import fill, wrap
from passbomb_tools.printing.symbols import COLOURS, draw_symbol, spikes
from passbomb_tools.printing.wording import Wording

WIDTH, HEIGHT = 63.0, 41.0  # the size of "Mini American" sleeves
COLUMNS, ROWS = 3, 6
PER_SHEET = COLUMNS * ROWS

_BURST = (16.6, 13, 15.2, 13) * 8  # radii in mm; about 4 mm from the edge, as printers drift


class Numbered(NamedTuple):
    number: str  # within its category; it leads to the card's answers
    card: Card


def draw_sheets(
    canvas: Canvas, cards: Sequence[Numbered], wording: Wording, mark: str = ""
) -> None:
    """`mark` tells this set from the others, on both sides of each card."""
    for first in range(0, len(cards), PER_SHEET):
        sheet = cards[first : first + PER_SHEET]
        boxes = [_slot(canvas, index) for index in range(len(sheet))]
        canvas.new_page(bookmark="" if first else f"{wording.cards} {mark}".strip())
        _draw_cut_marks(canvas, boxes)
        for box, numbered in zip(boxes, sheet, strict=True):
            _draw_front(canvas, box, numbered, wording, mark)
        canvas.new_page()
        for box, (_, card) in zip(boxes, sheet, strict=True):
            behind = box._replace(left=canvas.width - box.right)
            draw_back(canvas, behind, card.category, wording, own_rule(card))
            if mark:
                _draw_mark(canvas, behind.right - 7, behind.top + 6.6, mark)


def _slot(canvas: Canvas, index: int) -> Box:
    row, column = divmod(index, COLUMNS)
    left = (canvas.width - COLUMNS * WIDTH) / 2 + column * WIDTH
    top = (canvas.height - ROWS * HEIGHT) / 2 + row * HEIGHT
    return Box(left, top, WIDTH, HEIGHT)


def _draw_cut_marks(canvas: Canvas, boxes: Sequence[Box]) -> None:
    """Lines in the margin for a ruler, and crosses that are left once the margin is cut off."""
    corners = {
        (round(x, 2), round(y, 2))
        for box in boxes
        for x in (box.left, box.right)
        for y in (box.top, box.bottom)
    }
    for x, y in sorted(corners):
        canvas.stroke([(x - 1.2, y), (x + 1.2, y)], GREY, 0.1)
        canvas.stroke([(x, y - 1.2), (x, y + 1.2)], GREY, 0.1)
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    for x in xs:
        canvas.stroke([(x, ys[0] - 6), (x, ys[0] - 2)], INK, 0.2)
        canvas.stroke([(x, ys[-1] + 2), (x, ys[-1] + 6)], INK, 0.2)
    for y in ys:
        canvas.stroke([(xs[0] - 6, y), (xs[0] - 2, y)], INK, 0.2)
        canvas.stroke([(xs[-1] + 2, y), (xs[-1] + 6, y)], INK, 0.2)


def _draw_front(canvas: Canvas, box: Box, numbered: Numbered, wording: Wording, mark: str) -> None:
    category = numbered.card.category
    colour = COLOURS[category]
    frame = box.inset(2.5)
    canvas.frame(frame, 3, None, colour, 0.45)
    draw_symbol(canvas, category, frame.left + 4.6, frame.top + 4.1, 4.4)
    heading = frame.top + 5.2
    number_end = frame.right - (8 if mark else 2.6)
    number = Style("plain", 7, GREY)
    canvas.text(number_end, heading, numbered.number, number, anchor=1)
    title = Style("display", 8.5, colour)
    if rule := own_rule(numbered.card):
        width = number_end - canvas.measure(numbered.number, number) - frame.left - 9.5
        _draw_rule(canvas, frame.left + 8, heading, width, rule, title)
    else:
        canvas.text(frame.left + 8, heading, wording.names[category], title)
    room = Box(frame.left + 3, frame.top + 7.2, frame.width - 6, frame.height - 12.6)
    fill(canvas, room, numbered.card.text, Style("display", _largest_points(CATEGORY[category])))
    if not rule:
        hint = Style("plain", 6.5, GREY)
        canvas.text(frame.middle[0], frame.bottom - 2.3, wording.hints[category], hint, anchor=0.5)
    if numbered.card.deck:
        _draw_deck_name(canvas, frame, numbered.card.deck)
    if mark:
        _draw_mark(canvas, frame.right - 4.5, frame.top + 4.1, mark)


def own_rule(card: Card) -> str:
    return card.rule if card.category == ASKED else ""


def _draw_rule(canvas: Canvas, x: float, y: float, width: float, rule: str, style: Style) -> None:
    """In one line on the baseline `y`, or smaller, in two around it."""
    style = style._replace(face=font_for(rule, style.face))
    if canvas.measure(rule, style) > width:
        style = style._replace(points=7)
    while len(lines := wrap(canvas, rule, style, width)) > 2:
        style = style._replace(points=style.points - 0.5)
    for number, line in enumerate(lines):
        canvas.text(x, y + (number - (len(lines) - 1) / 2) * 1.1 * style.size, line, style)


def _largest_points(row: Category) -> int:
    """Small enough that most cards of a category come out in the same size."""
    if row.question:
        return 15
    if row.tiles:
        return 24
    return 44 if row.spelt else 28


def _draw_deck_name(canvas: Canvas, frame: Box, name: str) -> None:
    """In a gap of the frame's upper line."""
    style = Style("plain", 6.5, GREY)
    name = "".join("?" if letter_fault(letter) else letter for letter in name)
    while (width := canvas.measure(name, style)) > frame.width - 14:
        name = "…" + name[2:]  # names such as "words of week 12" differ at their end
    x = frame.middle[0]
    canvas.frame(Box(x - width / 2 - 1, frame.top - 1, width + 2, 2), 0.5, WHITE, None)
    canvas.centred(x, frame.top, name, style)


def _draw_mark(canvas: Canvas, x: float, y: float, mark: str) -> None:
    canvas.disc(x, y, 2.5, INK)
    canvas.centred(x, y, mark, Style("display", 10, WHITE))


def draw_back(canvas: Canvas, box: Box, category: str, wording: Wording, rule: str = "") -> None:
    """Nothing comes near the edge, where a printer's drift between the sides would show."""
    colour = COLOURS[category]
    scale = box.height / HEIGHT
    x, y = box.middle
    burst = spikes(x, y, [radius * scale for radius in _BURST], stretch=1.6)
    canvas.shape(burst, tint(colour, 0.07), tint(colour, 0.75), 0.45 * scale)
    draw_symbol(canvas, category, x, y - 3.2 * scale, 12.5 * scale)
    name = Style("display", 12 * scale, colour)
    if rule:
        fill(canvas, Box(x - 15 * scale, y + 3.3 * scale, 30 * scale, 6.6 * scale), rule, name)
    else:
        canvas.centred(x, y + 6.4 * scale, wording.names[category], name)
