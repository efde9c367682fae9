"""Breaks text into lines, in the largest font that fits a box."""

from passbomb.display.art import Sheet, to_glyphs

BODY_TOP = 10  # between the heading and the line that names the buttons
BODY_HEIGHT = 45

SPACE = to_glyphs(" ")


def wrap(font: Sheet, words: list[bytes], width: int) -> list[bytes] | None:
    """Lines of glyphs, or None if a word is too wide."""
    width += 1  # each glyph ends in a blank column
    space = font.measure(SPACE)
    lines: list[bytes] = []
    used = width
    for word in words:
        needed = font.measure(word)
        if needed > width:
            return None
        if used + space + needed <= width:
            lines[-1] += SPACE + word
            used += space + needed
        else:
            lines.append(word)
            used = needed
    return lines


def lines_that_fit(font: Sheet, height: int) -> int:
    return (height - 1) // font.pitch


def typeset(
    fonts: list[Sheet], text: str, width: int, height: int
) -> tuple[Sheet, list[bytes]] | None:
    """The first of the fonts in which all the text fits, with its lines."""
    glyphs = to_glyphs(text)
    words = glyphs.split(SPACE)
    for font in fonts:
        room = lines_that_fit(font, height) if font.has(glyphs) else 0
        lines = wrap(font, words, width) if room > 0 else None
        if lines and len(lines) <= room:
            return font, lines
    return None
