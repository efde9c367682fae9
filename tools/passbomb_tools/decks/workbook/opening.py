"""Opens a workbook with the library for its format."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.limits import MAX_UNPACKED_MEGABYTES, SAVE_AS_A_TABLE, UnreadableFile
from passbomb_tools.decks.text import cleaned
from passbomb_tools.decks.workbook.shown import Bold, Sheet
from passbomb_tools.lists.rows import Row, Spoilt, mostly
from passbomb_tools.lists.text import plain

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how they begin; xlsx and ods are zips


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def sheets_of(data: bytes) -> list[Sheet]:
    """Only the library that is needed is imported, as each takes a while."""
    with _damage_named():
        if data.startswith(_XLS):
            from passbomb_tools.decks.workbook.xls import sheets
        elif "content.xml" in _parts_of_the_zip(data):
            from passbomb_tools.decks.workbook.ods import sheets
        else:
            from passbomb_tools.decks.workbook.xlsx import sheets
        return list(sheets(data))


def rows_of(sheet: Sheet) -> Iterator[Row]:
    """The filled ones. They are read one by one, so that too many are refused early."""
    with _damage_named():
        for number, cells in sheet.lines:
            texts = {column: _cleaned(cell) for column, cell in cells.items() if cell}
            if filled := {column: text for column, text in texts.items() if text.strip()}:
                yield Row(number, filled, heading_words())


def mark_bold_rows(rows: list[Row]) -> list[Row]:
    """Where most rows begin in bold type, it is the cards that are bold."""
    if not mostly([isinstance(row.cells[row.first], Bold) for row in rows]):
        for row in rows:
            row.stands_out = all(isinstance(cell, Bold) for cell in row.cells.values())
    return rows


def _cleaned(cell: str) -> str:
    if isinstance(cell, Spoilt):
        return cell
    text = plain(cleaned(cell))
    return Bold(text) if isinstance(cell, Bold) else text


def _parts_of_the_zip(data: bytes) -> list[str]:
    parts = ZipFile(io.BytesIO(data)).infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES << 20:
        raise UnreadableFile(f"it unpacks to more than {MAX_UNPACKED_MEGABYTES} MB, the limit.")
    return [part.filename for part in parts]


@contextmanager
def _damage_named() -> Iterator[None]:
    """For a damaged file, the libraries raise errors of every kind."""
    warnings.filterwarnings("ignore", module="openpyxl")  # on what it would lose in saving
    try:
        yield
    except (UnreadableFile, ImportError):
        raise
    except Exception as error:
        cause = "it is damaged, has a password, or spans too many cells."
        raise UnreadableFile(f"{cause} {SAVE_AS_A_TABLE}") from error
