"""Fold-up nets of both dice, on one page."""

from collections.abc import Callable, Sequence

from passbomb.cards.categories import ORIGINAL, need_the_second_die
from passbomb.game.dice import JOKER
from passbomb.game.letters import BOMB, TICK, TICK_TACK
from passbomb_tools.printing.canvas import GREY, INK, Box, Canvas, Point, Style, tint
from passbomb_tools.printing.paragraphs import fill, flow
from passbomb_tools.printing.symbols import COLOURS, draw_symbol, draw_word_boxes
from passbomb_tools.printing.wording import Wording

SIDE = 34.0
_TAB = 8 / SIDE
# A row of four with a lid above and below. The first and third, the second and fourth, and the
# two lids end up opposite each other.
_SQUARES = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
_ORIGINAL_FACES = (TICK, TICK_TACK, TICK, TICK_TACK, BOMB, BOMB)
# Clockwise. Of the two edges that meet when the net is folded, exactly one has a tab.
_OUTLINE = (
    *((0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1)),
    *((4, 2), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2)),
)
_EDGES_WITH_TABS = (0, 4, 5, 7, 8, 12, 13)
_INNER_FOLDS = (
    *(((x, 1), (x, 2)) for x in (1, 2, 3)),
    *(((1, y), (2, y)) for y in (1, 2)),
)

_DrawFace = Callable[[Canvas, Box, str, Wording], None]


def category_faces(categories: Sequence[str]) -> list[str]:
    """Each is as likely as the others, and Jokers fill up. A single category needs no die."""
    if len(categories) < 2:
        return []
    if len(categories) > len(_SQUARES):  # the Joker leads to those that have no face
        return [*categories[: len(_SQUARES) - 1], JOKER]
    times, jokers = divmod(len(_SQUARES), len(categories))
    return [*categories] * times + [JOKER] * jokers


def draw_dice(canvas: Canvas, wording: Wording, categories: Sequence[str]) -> None:
    canvas.new_page(bookmark=wording.dice)
    body = canvas.body
    canvas.text(body.left, body.top + 7, wording.dice, Style("display", 24))
    flow(canvas, body.left, body.top + 10, body.width, wording.dice_how, Style("plain", 10))
    gap = (body.height - 20 - 6 * SIDE) / 3
    dice: list[tuple[str, Sequence[str], _DrawFace]] = []
    if category_faces(categories):
        dice.append((wording.category_die, category_faces(categories), _draw_category_face))
    if need_the_second_die(categories):
        dice.append((wording.original_die, _ORIGINAL_FACES, _draw_original_face))
    for index, (name, faces, draw_face) in enumerate(dice):
        left = (canvas.width - (4 - _TAB) * SIDE) / 2
        top = body.top + 20 + gap + index * (3 * SIDE + gap)
        canvas.text(left + 2 * SIDE + 8, top + 14, name, Style("display", 15))
        _draw_net(canvas, left, top, wording)
        for (column, row), face in zip(_SQUARES, faces, strict=True):
            square = Box(left + column * SIDE, top + row * SIDE, SIDE, SIDE)
            draw_face(canvas, square, face, wording)


def _tab(begin: Point, end: Point) -> list[Point]:
    """The two outer corners of a tab on the left of this edge."""
    dx, dy = (end[0] - begin[0]) * _TAB, (end[1] - begin[1]) * _TAB
    return [(begin[0] + dx + dy, begin[1] + dy - dx), (end[0] - dx + dy, end[1] - dy - dx)]


def _draw_net(canvas: Canvas, left: float, top: float, wording: Wording) -> None:
    def placed(points: Sequence[Point]) -> list[Point]:
        return [(left + x * SIDE, top + y * SIDE) for x, y in points]

    cut: list[Point] = []
    folds: list[Sequence[Point]] = [*_INNER_FOLDS]
    for index, begin in enumerate(_OUTLINE):
        cut.append(begin)
        if index in _EDGES_WITH_TABS:
            end = _OUTLINE[(index + 1) % len(_OUTLINE)]
            cut += _tab(begin, end)
            folds.append((begin, end))
            tab = placed([begin, *_tab(begin, end), end])
            canvas.shape(tab, tint(GREY, 0.1), None)
            x, y = (sum(corner[axis] for corner in tab) / 4 for axis in (0, 1))
            canvas.centred(x, y, wording.glue, Style("plain", 6, GREY))
    with canvas.dashed():
        for fold in folds:
            canvas.stroke(placed(fold), GREY, 0.2)
    canvas.shape(placed(cut), None, INK, 0.35)


def _draw_category_face(canvas: Canvas, square: Box, face: str, wording: Wording) -> None:
    x, y = square.middle
    canvas.frame(square.inset(2.2), 4, None, COLOURS[face], 0.45)
    draw_symbol(canvas, face, x, y - 3.2, 16)
    canvas.centred(x, y + 9.6, wording.names[face], Style("display", 11.5, COLOURS[face]))


def _draw_original_face(canvas: Canvas, square: Box, face: str, wording: Wording) -> None:
    x, y = square.middle
    canvas.frame(square.inset(2.2), 4, None, COLOURS[ORIGINAL], 0.45)
    name, style = wording.names[face], Style("display", 14)
    icon = 7.0 if face == BOMB else 0
    canvas.centred(x + icon / 2, y - 8.2, name, style)
    if icon:
        draw_symbol(canvas, BOMB, x - canvas.measure(name, style) / 2 - 0.5, y - 8.8, icon - 1)
    draw_word_boxes(canvas, face, x, y + 0.6, 24)
    room = Box(square.left + 4, y + 6, SIDE - 8, 6.5)
    fill(canvas, room, wording.places[face], Style("bold", 8.5))
