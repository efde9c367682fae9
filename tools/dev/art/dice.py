"""The faces of both dice, upright and tumbling. The toy writes words on the blank one."""

from collections.abc import Callable

from PIL import Image

from dev.art.fonts import TYPEFACES, render_font
from dev.art.pen import BLACK, WHITE, Pen, arc, star
from passbomb.display.art import to_glyphs
from passbomb.display.pictures import BLANK, DIE_FACES

SIZE = 44
MIDDLE = SIZE / 2


def _write(pen: Pen, text: str, typeface: int, top: int) -> None:
    font = render_font(TYPEFACES[typeface]).images
    glyphs = [font[index] for index in to_glyphs(text)]
    line = Image.new("1", (sum(glyph.width for glyph in glyphs), glyphs[0].height))
    left = 0
    for glyph in glyphs:
        line.paste(glyph, (left, 0))
        left += glyph.width
    pen.stamp(line.crop(line.getbbox()), MIDDLE, top, BLACK)


def _chain(pen: Pen) -> None:
    for begin, end in (((13, 31), (18, 26)), ((26, 18), (31, 13))):
        pen.stroke([begin, end], 12, BLACK)
        pen.stroke([begin, end], 6.5, WHITE)
    pen.stroke([(18, 26), (26, 18)], 6.5, WHITE)
    pen.stroke([(17.5, 26.5), (26.5, 17.5)], 3, BLACK)


def _shuffle(pen: Pen) -> None:
    for begin, end in ((15.5, 28.5), (28.5, 15.5)):
        pen.stroke([(9, begin), (14, begin), (25, end), (30, end)], 3, BLACK)
        pen.shape([(30, end - 5.5), (37, end), (30, end + 5.5)], BLACK)


def _joker(pen: Pen) -> None:
    pen.shape([(14, 30), (14, 23), (9, 19), (15, 18), (19, 22), (22, 11)], BLACK)
    pen.shape([(22, 11), (25, 22), (29, 18), (35, 19), (30, 23), (30, 30), (14, 30)], BLACK)
    pen.box(13, 31, 31, 35, 1, BLACK)
    for x, y in ((9, 21), (22, 10), (35, 21)):
        pen.disc(x, y, 2.6, BLACK)


def _bomb(pen: Pen) -> None:
    pen.disc(20, 26, 10, BLACK)
    pen.stroke([(24, 20), (26, 17)], 6, BLACK)
    pen.stroke([(26, 17), (29, 13), (32, 12)], 1.8, BLACK)
    pen.shape(star(33, 11, [4.5, 1.6] * 4), BLACK)
    pen.stroke(arc(20, 26, 6.5, 185, 245), 1.8, WHITE)


SYMBOLS: dict[str, Callable[[Pen], None]] = {
    "ABC": lambda pen: _write(pen, "ABC", 3, 17),
    "chain": _chain,
    "?": lambda pen: _write(pen, "?", 0, 10),
    "star": lambda pen: pen.shape(star(MIDDLE, 23.5, [16, 6.6] * 5), BLACK),
    "shuffle": _shuffle,
    "joker": _joker,
    "bomb": _bomb,
    BLANK: lambda pen: None,
}


def dice() -> list[Image.Image]:
    """Every face upright, then every face tilted."""
    pens = []
    for face in DIE_FACES:
        pen = Pen(SIZE, SIZE)
        pen.box(3, 3, SIZE - 3, SIZE - 3, 7, WHITE)
        SYMBOLS[face](pen)
        pens.append(pen)
    tilted = [pen.picture(20 if index % 2 else -20) for index, pen in enumerate(pens)]
    return [pen.picture() for pen in pens] + tilted
