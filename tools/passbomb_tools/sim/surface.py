"""The two framebuf.FrameBuffer methods that the firmware uses, for MONO_VLSB."""

from collections.abc import Callable

Bitmap = tuple[bytes, int, int, int]


def _ignore(pixels: int) -> None:
    pass


class Surface:
    """Works on whole columns, each held as one integer with bit 0 at the top."""

    def __init__(
        self, pixels: bytearray, width: int, height: int, on_blit: Callable[[int], object] = _ignore
    ) -> None:
        self._pixels = pixels
        self._width = width
        self._pages = height // 8
        self._all_rows = (1 << height) - 1
        self._on_blit = on_blit  # is told the number of pixels, to charge time for them

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        rows = self._placed((1 << max(0, height)) - 1, y)
        for column in range(x, x + width):
            self._paint(column, rows, rows if ink else 0)

    def blit(self, source: Bitmap, x: int, y: int, key: int, palette: Bitmap | None) -> None:
        data, width, height, _ = source
        if len(data) < width * ((height + 7) // 8):
            raise ValueError("the bitmap's buffer is too small")
        inks = [value & 1 for value in palette[0]] if palette else [0, 1]
        rows = (1 << height) - 1
        for column in range(width):
            ones = int.from_bytes(data[column::width], "little") & rows
            white = (ones if inks[1] else 0) | (rows ^ ones if inks[0] else 0)
            painted = (0 if key == 1 else white) | (0 if key == 0 else rows ^ white)
            self._paint(x + column, self._placed(painted, y), self._placed(white, y))
        self._on_blit(width * height)

    def _placed(self, rows: int, y: int) -> int:
        return (rows << y if y >= 0 else rows >> -y) & self._all_rows

    def _paint(self, column: int, rows: int, white: int) -> None:
        if 0 <= column < self._width:
            old = int.from_bytes(self._pixels[column :: self._width], "little")
            new = old & ~rows | white & rows
            self._pixels[column :: self._width] = new.to_bytes(self._pages, "little")
