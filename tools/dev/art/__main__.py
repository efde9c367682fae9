"""Packs all sheets into the file that `passbomb.display.art` reads."""

import struct
from itertools import accumulate

from PIL import Image

from dev.art import figures
from dev.art.dice import dice
from dev.art.fonts import TYPEFACES, Glyphs, render_font, tiles
from passbomb.display.art import ART_FILE, MAGIC
from passbomb_tools.sources import FIRMWARE


def _mono_vlsb(image: Image.Image) -> bytes:
    return bytes(
        sum(
            1 << bit
            for bit in range(min(8, image.height - top))
            if image.getpixel((column, top + bit))
        )
        for top in range(0, image.height, 8)
        for column in range(image.width)
    )


def _sheet(glyphs: Glyphs) -> tuple[bytes, bytes]:
    """Its directory entry and its content."""
    packed = [_mono_vlsb(image) for image in glyphs.images]
    offsets = [0, *accumulate(map(len, packed))]
    content = struct.pack(f"<H{len(offsets)}H", len(packed), *offsets) + b"".join(packed)
    metrics = (glyphs.images[0].height, glyphs.pitch, glyphs.cap_top, glyphs.cap_height)
    return struct.pack("<4BH", *metrics, len(content)), content


def main() -> None:
    pictures = (dice(), figures.keys(), figures.sparks(), figures.figures(), figures.blasts())
    sheets = [*map(render_font, TYPEFACES), *map(Glyphs, [*pictures, tiles()])]
    entries, contents = zip(*map(_sheet, sheets), strict=True)
    (FIRMWARE / ART_FILE).write_bytes(b"".join([MAGIC, *entries, *contents]))


if __name__ == "__main__":
    main()
