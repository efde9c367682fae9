"""Reads .ods and .xls workbooks with python-calamine, in a process of its own.

The library holds a sheet as a full rectangle, so a 1 kB file with one cell far out took it 3 GB.
It cannot be stopped from within, but a process can be given limits.
"""

import io
import json
import subprocess
import sys
from collections.abc import Iterator

from passbomb_tools.decks.sheet import (
    DATE,
    HOW_TO_SAVE,
    Allowance,
    Row,
    Sheet,
    UnreadableFile,
)

_MOST_MEGABYTES = 50
_MOST_SECONDS = 20


def ods_or_xls_sheets(data: bytes) -> list[Sheet]:
    command = [sys.executable, "-P", "-m", __name__]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise UnreadableFile(
            f"it is damaged, has a password, or spans too many cells. {HOW_TO_SAVE}"
        ) from error
    sheets: dict[str, Sheet] = {}
    allowance = Allowance()
    for name, hidden, number, cells in map(json.loads, done.stdout.splitlines()):
        row = Row(number, {at: DATE if text is None else text for at, text in cells})
        sheets.setdefault(name, Sheet(name, [], hidden)).rows.append(allowance.admit(row))
    return list(sheets.values())


def _filled_rows(data: bytes) -> Iterator[tuple[str, bool, int, list[tuple[int, str | None]]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        for number, values in enumerate(rows, start=1):
            if cells := [(at, _text(one)) for at, one in enumerate(values) if str(one).strip()]:
                yield about.name, about.visible != SheetVisibleEnum.Visible, number, cells


def _text(value: object) -> str | None:
    """None for a date or a time."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    return value if isinstance(value, str) else None


if __name__ == "__main__":
    if sys.platform == "linux":  # Windows and macOS enforce no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEGABYTES << 20, _MOST_MEGABYTES << 20))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for filled_row in _filled_rows(sys.stdin.buffer.read()):
        print(json.dumps(filled_row))
