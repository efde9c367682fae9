"""The answer sheet: each card's number and sample answers, in three columns."""

from collections.abc import Sequence
from itertools import groupby

from passbomb_tools.printing.canvas import GREY, Canvas, Style
from passbomb_tools.printing.cards import Numbered, own_rule
from passbomb_tools.printing.paragraphs import wrap
from passbomb_tools.printing.symbols import COLOURS, draw_symbol
from passbomb_tools.printing.wording import Wording

_COLUMNS = 3
_GUTTER = 4.0
_TITLE = 15.0
_HEADING = 9.0
_PITCH = 3.05
_BETWEEN_CARDS = 1.2
_CARD = Style("bold", 7.5)
_ANSWERS = Style("plain", 7.2)


class _Columns:
    """Hands out room from top to bottom, column by column and page by page."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording = canvas, wording
        self._column = -1
        self.width = (canvas.body.width - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
        self.left = self.top = 0.0
        self.advance()

    def has_room(self, height: float) -> bool:
        return self.top + height <= self._canvas.body.bottom

    def advance(self) -> None:
        canvas, body = self._canvas, self._canvas.body
        self._column += 1
        if self._column % _COLUMNS == 0:
            canvas.new_page(bookmark="" if self._column else self._wording.answers)
            canvas.text(body.left, body.top + 7, self._wording.answers, Style("display", 24))
            note = Style("plain", 9, GREY)
            canvas.text(body.right, body.top + 7, self._wording.answers_note, note, anchor=1)
        self.left = body.left + self._column % _COLUMNS * (self.width + _GUTTER)
        self.top = body.top + _TITLE


def draw_answers(canvas: Canvas, cards: Sequence[Numbered], wording: Wording) -> None:
    answered = [numbered for numbered in cards if numbered.card.answers]
    if not answered:
        return
    columns = _Columns(canvas, wording)
    for (category, rule), group in groupby(answered, key=_heading_of):
        entries = list(group)
        label = Style("bold", 7.5, COLOURS[category])
        indent = max(canvas.measure(number, label) for number, _ in entries) + 1.5
        for index, (number, card) in enumerate(entries):
            width = columns.width - indent
            lines = [(line, _CARD) for line in wrap(canvas, card.text, _CARD, width)]
            answers = ", ".join(card.answers)
            lines += [(line, _ANSWERS) for line in wrap(canvas, answers, _ANSWERS, width)]
            is_full = not columns.has_room(len(lines) * _PITCH + (0 if index else _HEADING))
            if is_full:
                columns.advance()
            if is_full or index == 0:
                _draw_heading(canvas, columns, category, rule or wording.names[category])
            canvas.text(columns.left + indent - 1.5, columns.top + 2.3, number, label, anchor=1)
            for line, style in lines:
                canvas.text(columns.left + indent, columns.top + 2.3, line, style)
                columns.top += _PITCH
            columns.top += _BETWEEN_CARDS
        columns.top += 3


def _heading_of(numbered: Numbered) -> tuple[str, str]:
    return numbered.card.category, own_rule(numbered.card)


def _draw_heading(canvas: Canvas, columns: _Columns, category: str, title: str) -> None:
    left, top, colour = columns.left, columns.top, COLOURS[category]
    draw_symbol(canvas, category, left + 2.6, top + 2.7, 5)
    style = Style("display", 12, colour)
    shrink = min(1, (columns.width - 6.6) / canvas.measure(title, style))  # for a deck's long rule
    canvas.text(left + 6.6, top + 4.2, title, style._replace(points=style.points * shrink))
    canvas.stroke([(left, top + 6.4), (left + columns.width, top + 6.4)], colour, 0.3)
    columns.top += _HEADING
