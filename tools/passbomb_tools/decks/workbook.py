"""Gets the cells out of an xlsx, ods or xls workbook, in a process of its own.

python-calamine holds a sheet as a full rectangle, so a 1 kB file with one cell far out took it
3 GB. It cannot be stopped from within, but a process can be given limits.
"""

import io
import pickle
import subprocess
import sys
from subprocess import DEVNULL

from passbomb_tools.decks import sheet, xlsx_file
from passbomb_tools.decks.sheet import HOW_TO_SAVE, Row, Sheet, UnreadableFile

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how a zip and an xls begin
_DAMAGED = f"it is damaged, has a password, or spans too many cells. {HOW_TO_SAVE}"
_MOST_MEGABYTES = 70
_MOST_SECONDS = 20


def sheets_of(data: bytes) -> list[Sheet]:
    command = [sys.executable, "-P", "-m", __name__]
    try:
        answer = subprocess.check_output(command, input=data, stderr=DEVNULL, timeout=_MOST_SECONDS)
    except subprocess.SubprocessError as error:
        raise UnreadableFile(_DAMAGED) from error
    found: list[Sheet] | UnreadableFile = pickle.loads(answer)
    if isinstance(found, UnreadableFile):
        raise found
    return found


def _sheets(data: bytes) -> list[Sheet]:
    is_special = data.startswith(b"PK") and xlsx_file.has_special_cells(data)
    sheets, allowance = [], sheet.Allowance()
    for name, hidden, values in xlsx_file.as_shown(data) if is_special else _values(data):
        sheets.append(Sheet(name, [], hidden))
        for number, row in enumerate(values, start=1):
            if cells := {at: _text(one) for at, one in enumerate(row) if str(one).strip()}:
                sheets[-1].rows.append(allowance.admit(Row(number, cells)))
    return [one for one in sheets if one.rows]


def _values(data: bytes) -> xlsx_file.Values:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        yield about.name, about.visible != SheetVisibleEnum.Visible, rows


def _text(value: object) -> str:
    """A fraction's format is not known here, and 0.07 might stand for 7 %."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}" if value % 1 == 0 else sheet.FRACTION
    return value if isinstance(value, str) else sheet.DATE


if __name__ == "__main__":
    if sys.platform == "linux":  # Windows and macOS enforce no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEGABYTES << 20, _MOST_MEGABYTES << 20))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.modules["numpy"] = None  # type: ignore[assignment]  # too large; openpyxl would load it
    try:
        pickle.dump(_sheets(sys.stdin.buffer.read()), sys.stdout.buffer)
    except UnreadableFile as refusal:
        pickle.dump(refusal, sys.stdout.buffer)
