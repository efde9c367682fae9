"""Excel's workbooks, read by openpyxl."""

import io
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from passbomb_tools.decks.workbook import shown

_MOST_CELLS = 5_000_000  # empty ones too, since openpyxl visits each that lies before a filled one


def sheets(data: bytes) -> Iterator[shown.Sheet]:
    """It is opened twice, as only its formulas tell an empty cell from one never computed."""
    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True)
    for sheet in values.worksheets:
        is_hidden = sheet.sheet_state != "visible"
        yield shown.Sheet(sheet.title, is_hidden, _lines(sheet, formulas[sheet.title]))


def _lines(values: Any, formulas: Any) -> Iterator[tuple[int, dict[int, str]]]:
    values.reset_dimensions()  # some programs state too small a size
    formulas.reset_dimensions()
    visited = 0
    for number, (row, as_typed) in enumerate(zip(values, formulas, strict=True), start=1):
        visited += len(row) + 1
        if visited > _MOST_CELLS:
            raise ValueError("the sheet spans too many cells")
        if row:
            yield number, dict(enumerate(map(_text, row, as_typed)))


def _text(cell: Any, as_typed: Any) -> str:
    if cell.value is None:
        was_never_computed = as_typed.data_type == "f" and cell.data_type != "str"
        return shown.formula(str(as_typed.value)) if was_never_computed else ""
    match cell.data_type:
        case "e":
            return shown.error(cell.value)
        case "d":
            return shown.date(cell.value)
        case "b":
            return str(cell.value).upper()
        case "n":
            return shown.number(cell.value, cell.number_format)
    text = str(unescape(cell.value))
    return shown.Bold(text) if cell.font.b else text
