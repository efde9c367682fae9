"""Gives the text of a deck to the card reader, and its result to `page/reading.js`."""

from passbomb.display.art import Sheet
from passbomb_tools.lists import card_rules, cells
from passbomb_tools.lists.cards import MOST_CARDS, Card
from passbomb_tools.lists.reading import Reader, Reading, doubles, is_no_list
from passbomb_tools.lists.rows import NoDeck, Remark, Row, Spoilt

MARK = "⚠"  # `page/workbook.js` puts it after a cell that may not hold what was typed
_LONGEST_CARD = 100


class _AnyScript(Reader):
    """The page has every letter. Only a toy's file leaves out what the toy cannot show."""

    def screen_fault(self, card: Card) -> Remark | None:
        """The toy's font cannot measure a script that it lacks."""
        fault = super().screen_fault(card)
        is_too_long = fault and fault.key == "card_too_long"
        if (
            is_too_long
            and len(card.text) <= _LONGEST_CARD
            and card_rules.missing_letters(card.text)
        ):
            return super().screen_fault(card.replace(text="?"))
        return fault


def read(text: str, category: str, words: dict[str, str], font: Sheet) -> dict[str, object]:
    reader = _AnyScript(words, font, MOST_CARDS, "".join(set(text)))
    rows: list[Row] = []
    try:
        rows = reader.within_limits(cells.split(text, words))
        if MARK in text:
            _spoil_marked_cells(rows)
        reading = reader.read(rows, category)
    except NoDeck as refusal:
        reading = Reading()
        reading.faults.append(refusal.args[0])
    if is_no_list(reading):
        reading.cards, reading.notes = [], []
        reading.faults = [Remark("no_list"), reading.faults[0]]
    lines = {row.number: row.line for row in rows}
    for note in (doubled := doubles(reading.cards)):
        note.fields = (str(lines[int(note.fields[0])]),)
    return {
        "cards": [card.__dict__ for card in reading.cards],
        "rule": reading.rule,
        "faults": _with_lines(reading.faults, lines),
        "notes": _with_lines(reading.notes + doubled, lines),
    }


def _spoil_marked_cells(rows: list[Row]) -> None:
    for row in rows:
        for at in row.columns:
            if row.text(at).endswith(MARK):
                row.cells[at] = Spoilt.because(row.cells[at], row.text(at))


def _with_lines(remarks: list[Remark], lines: dict[int, int]) -> list[dict[str, object]]:
    return [dict(remark.__dict__, line=lines.get(remark.row, 0)) for remark in remarks]
