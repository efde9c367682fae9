"""Reads an xlsx with openpyxl, which is slow, but sees what python-calamine does not."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from passbomb_tools.decks.sheet import RETYPE, Sheet, Spoilt, UnreadableFile

Values = Iterator[tuple[str, bool, Iterable[Iterable[object]]]]  # name, whether hidden, and rows

MAX_UNPACKED_MEGABYTES = 20
_SPECIAL_CELLS = (
    rb' t="e"',  # an error
    rb"</f>(<v ?/>|<v></v>|</c>)",  # a formula without a value
    rb"<v>-?\d+\.0*[1-9]",  # a fraction
    rb'(?s)<cellXfs.*numFmtId="(2|9|10)"',  # the built-in formats 1.00 and 100%
    rb'formatCode="[0.%]+"',  # one such as 007
)


def xlsx_sheets(data: bytes) -> list[Sheet]:
    """As 1.0.0 offered it."""
    from passbomb_tools.decks.workbook import sheets_of

    return sheets_of(data)


def has_special_cells(data: bytes) -> bool:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
        raise UnreadableFile(f"it unpacks to more than {MAX_UNPACKED_MEGABYTES} MB, the limit.")
    names = [name for name in archive.namelist() if name.startswith(("xl/styles", "xl/worksheets"))]
    parts = map(archive.read, names)
    return any(re.search(pattern, part) for part in parts for pattern in _SPECIAL_CELLS)


def as_shown(data: bytes) -> Values:
    from openpyxl import load_workbook

    books = [load_workbook(io.BytesIO(data), read_only=True, data_only=on) for on in (False, True)]
    for typed, computed in zip(*(book.worksheets for book in books), strict=True):
        typed.reset_dimensions()  # some programs state a wrong size, which would cut rows off
        computed.reset_dimensions()
        rows = (map(_shown, *pair) for pair in zip(typed.rows, computed.rows, strict=True))
        yield typed.title, typed.sheet_state != "visible", rows


def _shown(typed: Any, cell: Any) -> object:
    value, form = cell.value, cell.number_format or ""
    if value is None and typed.data_type == "f":
        return Spoilt("a formula has no value; open the file in a spreadsheet and save it again.")
    if cell.data_type == "e":
        return Spoilt(f"a cell shows the error {value}; {RETYPE}")
    if isinstance(value, str):
        return re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), value)
    if value is None or cell.data_type != "n":
        return "" if value is None else value
    if form.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = re.fullmatch(r"0+(?:\.(0+))?", form)
    return f"{value:0{len(form)}.{len(digits[1] or '')}f}" if digits else f"{value:.15g}"
