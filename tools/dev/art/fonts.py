"""Renders the X11 Helvetica bitmap fonts (Debian: xfonts-75dpi and xfonts-100dpi) into glyphs."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from passbomb.display.art import EXTRA_MARKS, FIRST_CODE, LAST_CODE, glyph_index

X11_FONTS = Path("/usr/share/fonts/X11")
TILE = (17, 21)
TILE_CAPITAL = 16


class Typeface(NamedTuple):
    file: str
    pixels: int
    letter_gap: int
    space: int
    thicken: bool = False  # these sizes have thinner strokes than their neighbours
    latin_1_only: bool = False  # saves 20 kB of flash; other letters get the next smaller font


TYPEFACES = (
    Typeface("100dpi/helvB24", 34, 3, 8, latin_1_only=True),
    Typeface("100dpi/helvB18", 25, 2, 6, thicken=True, latin_1_only=True),
    Typeface("75dpi/helvB18", 18, 2, 4),
    Typeface("100dpi/helvB10", 14, 1, 4, thicken=True),
    Typeface("75dpi/helvB12", 12, 1, 3),
    Typeface("75dpi/helvB10", 10, 1, 3),
    Typeface("75dpi/helvR10", 10, 1, 3),
    Typeface("75dpi/helvR08", 8, 1, 2),
)


class Glyphs(NamedTuple):
    images: list[Image.Image]
    pitch: int = 0
    cap_top: int = 0
    cap_height: int = 0


def load(typeface: Typeface) -> ImageFont.FreeTypeFont:
    path = X11_FONTS / f"{typeface.file}.pcf.gz"
    return ImageFont.truetype(path, typeface.pixels, layout_engine=ImageFont.Layout.BASIC)


def _ink(font: ImageFont.FreeTypeFont, text: str) -> tuple[Image.Image, tuple[int, int, int, int]]:
    image = Image.new("1", (40 * len(text) + 40, 80))
    ImageDraw.Draw(image).text((10, 50), text, font=font, fill=1, anchor="ls")
    return image, image.getbbox() or (0, 0, 0, 0)


def _thickened(image: Image.Image, has_dots: bool) -> Image.Image:
    """An umlaut's dots move apart instead, or they would merge into a bar."""
    thick = ImageChops.logical_or(image, ImageChops.offset(image, 1, 0))
    if has_dots:
        top = bottom = (image.getbbox() or (0, 0))[1]
        while image.crop((0, bottom, image.width, bottom + 1)).getbbox():
            bottom += 1
        left, _, right, _ = image.crop((0, top, image.width, bottom)).getbbox() or (0, 0, 0, 0)
        middle = (left + right) // 2
        thick.paste(image.crop((0, top, middle, bottom)), (0, top))
        thick.paste(image.crop((middle - 1, top, image.width - 1, bottom)), (middle, top))
        thick.paste(0, (middle, top, middle + 1, bottom))
    return thick


def render_font(typeface: Typeface) -> Glyphs:
    """Glyphs cut to their ink and spaced evenly, as the fonts' own spacing lets letters touch."""
    font = load(typeface)
    _, (_, top, _, bottom) = _ink(font, "ÄÉÅÑgjç")
    _, (_, cap_top, _, baseline) = _ink(font, "H")
    images = [Image.new("1", (0, bottom - top))] * (LAST_CODE + 1 - FIRST_CODE)
    for letter in [*map(chr, range(LAST_CODE + 1)), *EXTRA_MARKS]:
        if glyph_index(letter) < 0 or (typeface.latin_1_only and "\u0100" <= letter <= "\u017f"):
            continue
        image, (left, _, right, _) = _ink(font, letter)
        if typeface.thicken and right:
            image = _thickened(image, has_dots=unicodedata.normalize("NFD", letter)[1:] == "\u0308")
            right += 1
        end = right + typeface.letter_gap if right else typeface.space
        images[glyph_index(letter)] = image.crop((left, top, end, bottom))
    return Glyphs(images, bottom - cap_top + 1, cap_top - top, baseline - cap_top)


def tiles() -> list[Image.Image]:
    """Each capital on a white tile, in its place in a font. Other places are empty."""
    font = load(TYPEFACES[0])
    _, (_, cap_top, _, baseline) = _ink(font, "H")
    scale = TILE_CAPITAL / (baseline - cap_top)
    images = [Image.new("1", (0, TILE[1]))] * (LAST_CODE + 1 - FIRST_CODE)
    for letter in filter(str.isupper, map(chr, range(LAST_CODE + 1))):
        image, box = _ink(font, letter)
        ink = image.crop(box).convert("L")
        width = min(TILE[0] - 4, round(ink.width * scale))
        height = min(TILE[1] - 1, round(ink.height * scale))
        small = ink.resize((width, height), Image.Resampling.BOX).point(lambda v: v // 128 * 255)
        tile = Image.new("1", TILE)
        ImageDraw.Draw(tile).rounded_rectangle((0, 0, TILE[0] - 1, TILE[1] - 1), 2, fill=1)
        tile.paste(0, ((TILE[0] - width) // 2, (TILE[1] - height) // 2), small)
        images[glyph_index(letter)] = tile
    return images
