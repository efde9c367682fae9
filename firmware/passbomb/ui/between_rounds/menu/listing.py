"""The screen for a long list of options."""

from passbomb.display.art import to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_TOP
from passbomb.ui.screens.dialogs import Choice, Option
from passbomb.ui.screens.names import shortened

_ROWS = 4
_ROW_HEIGHT = 11


class Listing(Choice):
    """Four options at a time, each with its note on the right."""

    select_does = "down"

    def draw(self, canvas: Canvas) -> None:
        count = len(self.options)
        first = self.index // _ROWS * _ROWS
        canvas.text(canvas.art.small, self.title, 2, 1)
        for row, option in enumerate(self.options[first : first + _ROWS]):
            width = WIDTH - 4 if count > _ROWS else WIDTH
            self._draw_row(canvas, option, BODY_TOP + row * _ROW_HEIGHT, width)
        if count > _ROWS:
            canvas.right_aligned(canvas.art.small, self.words["hold_up"], 1)
            pages, height = (count - 1) // _ROWS + 1, KEYS_TOP - BODY_TOP - 2
            top = BODY_TOP + height * (first // _ROWS) // pages
            canvas.fill(WIDTH - 2, top, 2, max(2, height // pages), WHITE)
        canvas.keys(*self.keys())

    def _draw_row(self, canvas: Canvas, option: Option, y: int, width: int) -> None:
        plain, small = canvas.art.plain, canvas.art.small
        ink = BLACK if option is self.option else WHITE
        canvas.fill(0, y, width, _ROW_HEIGHT, 1 - ink)
        room = width - 4 - (20 if option.note else 0)
        if shortened(plain, option.label, room) == option.label:
            end = canvas.text(plain, option.label, 2, y + 1, ink)
        else:
            end = canvas.text(small, shortened(small, option.label, room), 2, y + 2, ink)
        note = shortened(small, option.note, width - end - 6)
        canvas.text(small, note, width - 1 - small.measure(to_glyphs(note)), y + 3, ink)
