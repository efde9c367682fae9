"""Gets the cells out of an xlsx, ods or xls workbook, in a process of its own.

python-calamine holds a sheet as a full rectangle, so a 1 kB file with one cell far out took it
3 GB. It cannot be stopped from within, but a process can be given limits.
"""

import io
import pickle
import subprocess
import sys
from subprocess import DEVNULL

from passbomb_tools.decks.sheet import HOW_TO_SAVE, Allowance, Row, Sheet, Spoilt, UnreadableFile
from passbomb_tools.decks.shown_cells import ERROR, NO_VALUE, as_shown

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how they begin; xlsx and ods are zips
_RETYPE = "format the cell as text and type it again."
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
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(as_shown(data) if data[:4] == ZIP else data))
    sheets, allowance = [], Allowance()
    for about in book.sheets_metadata:
        sheets.append(Sheet(about.name, [], about.visible != SheetVisibleEnum.Visible))
        values = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        for number, row in enumerate(values, start=1):
            if cells := {at: _text(one) for at, one in enumerate(row) if str(one).strip()}:
                sheets[-1].rows.append(allowance.admit(Row(number, cells)))
    return [one for one in sheets if one.rows]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    if not isinstance(value, str):
        return Spoilt(f"the spreadsheet made a date or time of a cell; {_RETYPE}")
    if value.startswith(ERROR):
        return Spoilt(f"a cell shows the error {value[1:]}; {_RETYPE}")
    if value == NO_VALUE:
        return Spoilt("a formula has no value; open the file in a spreadsheet and save it again.")
    return value


if __name__ == "__main__":
    if sys.platform == "linux":  # Windows and macOS enforce no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEGABYTES << 20, _MOST_MEGABYTES << 20))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        pickle.dump(_sheets(sys.stdin.buffer.read()), sys.stdout.buffer)
    except UnreadableFile as refusal:
        pickle.dump(refusal, sys.stdout.buffer)
