"""Puts text and pictures into a frame. Text is placed by the top of its capitals."""

from passbomb.board import Board
from passbomb.display.art import ART_FILE, GIANT, MEDIUM, MONO_VLSB, Art, Sheet, indices, to_glyphs
from passbomb.display.oled import HEIGHT, WIDTH
from passbomb.display.pictures import SELECT_KEY, START_KEY
from passbomb.display.typeset import BODY_HEIGHT, BODY_TOP, lines_that_fit, typeset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.board import Bitmap

WHITE = 1
BLACK = 0
KEYS_TOP = 56
LETTERS_IN_ANY_LINE = 16

_SWAP_INKS = (b"\1\0", 2, 1, MONO_VLSB)


def finish(steps: "Iterator[bool]") -> None:
    """Draw at one go what could be drawn in steps, between ticks."""
    for _ in steps:
        pass


class Canvas:
    def __init__(self, board: Board, pixels: bytearray, art: Art | None = None) -> None:
        """Without another canvas's `art`, it opens the file of fonts when it first needs it."""
        self.pixels = pixels
        self.texts: list[str] = []  # all that was written since `clear`
        self.instead_of_keys = ""  # while the buttons do nothing
        self._board = board
        self._art = art
        self._surface = board.surface(pixels, WIDTH, HEIGHT)
        self.fill = self._surface.fill_rect

    @property
    def art(self) -> Art:
        self._art = self._art or Art(self._board.open(ART_FILE, "rb"))
        return self._art

    def clear(self) -> None:
        self.fill(0, 0, WIDTH, HEIGHT, BLACK)
        self.texts = []

    def copy(self, other: "Canvas") -> None:
        self.pixels[:] = other.pixels
        self.texts = other.texts

    def cut_out(self, width: int, height: int) -> "Bitmap":
        """The top left corner as a picture, up to 16 pixels high."""
        return (
            bytes(self.pixels[:width] + self.pixels[WIDTH : WIDTH + width]),
            width,
            height,
            MONO_VLSB,
        )

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, height, WHITE)
        self.fill(x + 1, y + 1, width - 2, height - 2, BLACK)

    def stamp(self, bitmap: "Bitmap", x: int, y: int, ink: int = WHITE) -> int:
        """Covers what was there, and returns its right edge."""
        self._surface.blit(bitmap, x, y, -1, None if ink else _SWAP_INKS)
        return x + bitmap[1]

    def picture(self, sheet: Sheet, index: int, x: int, y: int) -> int:
        return self.stamp(sheet.bitmap(index), x, y)

    def glyphs(self, font: Sheet, glyphs: bytes, x: int, y: int, ink: int = WHITE) -> int:
        palette = None if ink else _SWAP_INKS
        y -= font.cap_top
        if y < 0:  # in the top row, a line gives way to the accents of its capitals
            y = max(y, -font.blank_rows(glyphs))
        for index in indices(glyphs):
            bitmap = font.bitmap(index)
            self._surface.blit(bitmap, x, y, 1 - ink, palette)
            x += bitmap[1]
        return x

    def text(self, font: Sheet, text: str, x: int, y: int, ink: int = WHITE) -> int:
        self.texts.append(text)
        return self.glyphs(font, to_glyphs(text), x, y, ink)

    def centred(self, font: Sheet, text: str, middle: int, y: int, ink: int = WHITE) -> None:
        self.texts.append(text)
        glyphs = to_glyphs(text)
        self.glyphs(font, glyphs, middle - font.measure(glyphs) // 2, y, ink)

    def right_aligned(self, font: Sheet, text: str, y: int) -> None:
        self.texts.append(text)
        glyphs = to_glyphs(text)
        self.glyphs(font, glyphs, WIDTH + 1 - font.measure(glyphs), y)

    def fits(self, text: str, box: tuple[int, int, int, int], font: Sheet) -> bool:
        return typeset([font], text, box[2], box[3]) is not None

    def paragraph(
        self, text: str, box: tuple[int, int, int, int], largest: int = GIANT, ink: int = WHITE
    ) -> None:
        """Centred in the box (x, y, width, height), in the largest font that fits."""
        finish(self.paragraph_in_steps(text, box, largest, ink))

    def paragraph_in_steps(
        self, text: str, box: tuple[int, int, int, int], largest: int, ink: int = WHITE
    ) -> "Iterator[bool]":
        self.texts.append(text)
        x, y, width, height = box
        fitting = typeset(self.art.fonts[largest:], text, width, height)
        font, lines = fitting or self._chop(text, height)
        y += (height - (len(lines) - 1) * font.pitch - font.cap_height) // 2
        for line in lines:
            yield True
            self.glyphs(font, line, x + (width + 1 - font.measure(line)) // 2, y, ink)
            y += font.pitch

    def _chop(self, text: str, height: int) -> tuple[Sheet, list[bytes]]:
        """The tools refuse such text, but someone may have put it on the board directly."""
        font, step = self.art.small, LETTERS_IN_ANY_LINE
        rows = range(max(1, lines_that_fit(font, height)))
        return font, [to_glyphs(text[row * step : row * step + step]) for row in rows]

    def heading(self, text: str) -> None:
        font = (
            self.art.plain if self.art.plain.measure(to_glyphs(text)) <= WIDTH else self.art.small
        )
        self.centred(font, text, WIDTH // 2, 9 - font.cap_height)

    def bar(self, text: str, y: int) -> None:
        """Black on a white stripe."""
        self.fill(0, y, WIDTH, 9, WHITE)
        self.centred(self.art.small, text, WIDTH // 2, y + 1, BLACK)

    def keys(self, start: str, select: str = "") -> None:
        """The bottom line: what START and SELECT do."""
        if self.instead_of_keys:
            self.bar(self.instead_of_keys, KEYS_TOP - 1)
            return
        if start:
            self.key(START_KEY, start, 0, KEYS_TOP)
        if select:
            width = self.art.keys.measure(bytes([SELECT_KEY])) + 1
            width += self.art.small.measure(to_glyphs(select))
            self.key(SELECT_KEY, select, WIDTH - width, KEYS_TOP)

    def key(self, key: int, label: str, x: int, y: int) -> None:
        self.texts.append(("START: " if key == START_KEY else "SELECT: ") + label)
        self.glyphs(self.art.small, to_glyphs(label), self.picture(self.art.keys, key, x, y) + 2, y)

    def test_card(self, title: str, text: str) -> None:
        """The frame lies on the outermost pixels, so a wrong controller setting shows."""
        self.outline(0, 0, WIDTH, HEIGHT)
        self.centred(self.art.bold, title, WIDTH // 2, 3)
        self.paragraph(text, (3, BODY_TOP + 4, WIDTH - 6, BODY_HEIGHT + 2), largest=MEDIUM)
