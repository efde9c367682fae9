"""Reads the sheets of an Excel workbook as the text that their cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from passbomb_tools.decks.sheet import (
    DATE,
    HOW_TO_SAVE,
    RETYPE,
    Allowance,
    Row,
    Sheet,
    Spoilt,
    UnreadableFile,
)

MAX_UNPACKED_MEGABYTES = 20
_MAX_CELLS = 2_000_000  # empty ones too: a row or column far out costs time but no bytes
_UNCOMPUTED = Spoilt("a formula has no value; open the file in a spreadsheet and save it again.")


def xlsx_sheets(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which cards do not need
            sheets = _sheets(data, computed=False)
            if any(
                cell is _UNCOMPUTED for s in sheets for r in s.rows for cell in r.cells.values()
            ):
                _fill_in_formulas(sheets, _sheets(data, computed=True))
            return sheets
    except UnreadableFile:
        raise
    except Exception as error:  # openpyxl passes on whatever zip, zlib and XML parsing raise
        raise UnreadableFile(f"it is damaged, or not an xlsx file. {HOW_TO_SAVE}") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if not any(
        part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts
    ):
        raise UnreadableFile(f"it is neither text nor a workbook. {HOW_TO_SAVE}")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES << 20:
        raise UnreadableFile(
            f"it unpacks to more than {MAX_UNPACKED_MEGABYTES} MB, the limit of a workbook. "
            "Save the cards as CSV."
        )


def _sheets(data: bytes, computed: bool) -> list[Sheet]:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=computed, keep_links=False
    )
    sheets: dict[str, list[Row]] = {}
    allowance = Allowance()
    for name, row in _filled_rows(book):
        sheets.setdefault(name, []).append(allowance.admit(row))
    return [Sheet(name, rows, book[name].sheet_state != "visible") for name, rows in sheets.items()]


def _filled_rows(book: Any) -> Iterator[tuple[str, Row]]:
    seen = 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
        for number, cells in enumerate(sheet.iter_rows(), start=1):
            seen += len(cells) or 1
            if seen > _MAX_CELLS:
                raise UnreadableFile(
                    f"its sheets span more than {_MAX_CELLS:,} cells. Save the cards as CSV."
                )
            texts = {at: _text(cell) for at, cell in enumerate(cells) if _is_filled(cell)}
            if texts:
                yield sheet.title, Row(number, texts)


def _is_filled(cell: Any) -> bool:
    return cell.value is not None and str(cell.value).strip() != ""


def _fill_in_formulas(sheets: list[Sheet], computed: list[Sheet]) -> None:
    values = {(sheet.name, row.number): row.cells for sheet in computed for row in sheet.rows}
    for sheet in sheets:
        for row in sheet.rows:
            row.cells.update(values.get((sheet.name, row.number), {}))


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        return _UNCOMPUTED
    if cell.data_type == "e":
        return Spoilt(f"a cell shows the error {value}; {RETYPE}")
    if isinstance(value, str):
        return re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    return DATE


def _number(value: float, number_format: str) -> str:
    if number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = re.fullmatch(r"(0+)(?:\.(0+))?", number_format)
    if digits:
        return f"{value:0{len(number_format)}.{len(digits[2] or '')}f}"
    return f"{value:.15g}"
