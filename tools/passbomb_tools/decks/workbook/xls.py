"""The workbooks of Excel before 2007, read by xlrd."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from passbomb_tools.decks.workbook import shown

_BOLD = 700


def sheets(data: bytes) -> Iterator[shown.Sheet]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for sheet in book.sheets():
        yield shown.Sheet(sheet.name, bool(sheet.visibility), _lines(book, sheet))


def _lines(book: Any, sheet: Any) -> Iterator[tuple[int, dict[int, str]]]:
    for number, row in enumerate(sheet.get_rows(), start=1):
        yield number, {column: _text(book, cell) for column, cell in enumerate(row)}


def _text(book: Any, cell: Any) -> str:
    if cell.value == "":
        return ""
    style = book.xf_list[cell.xf_index]
    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return shown.error(xlrd.error_text_from_code[cell.value])
        case xlrd.XL_CELL_DATE:
            return shown.date(xlrd.xldate_as_datetime(cell.value, book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)).upper()
        case xlrd.XL_CELL_NUMBER:
            return shown.number(cell.value, book.format_map[style.format_key].format_str or "")
    is_bold = book.font_list[style.font_index].weight >= _BOLD
    return shown.Bold(cell.value) if is_bold else str(cell.value)
