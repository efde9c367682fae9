"""Opens a user's file, and gets the rows out of a workbook."""

from pathlib import Path

from passbomb.web import rows
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.sheet import (
    HOW_TO_SAVE,
    MAX_MEGABYTES,
    Row,
    Sheet,
    Spoilt,
    UnreadableFile,
)
from passbomb_tools.decks.text import cleaned

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = (".xlsb", ".fods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")


def contents(path: Path) -> bytes:
    if path.suffix.lower() in _OTHER_FORMATS:
        raise UnreadableFile(f"{path.suffix} files are not supported. {HOW_TO_SAVE}")
    if path.is_dir():
        raise UnreadableFile("it is a folder. Name the file in it that has the cards.")
    try:
        with path.open("rb") as file:
            data = file.read((MAX_MEGABYTES << 20) + 1)
    except OSError as error:
        raise UnreadableFile(f"{error.strerror}.") from error
    if len(data) > MAX_MEGABYTES << 20:
        raise UnreadableFile(f"it is larger than {MAX_MEGABYTES} MB, the limit of one deck.")
    return data


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def workbook_sheets(data: bytes) -> list[Sheet]:
    """Each library is imported only for its format, as that takes a while."""
    if data.startswith(_OLD_OFFICE) or _is_ods(data):
        from passbomb_tools.decks.ods_file import ods_or_xls_sheets

        return ods_or_xls_sheets(data)
    from passbomb_tools.decks.xlsx_file import xlsx_sheets

    return xlsx_sheets(data)


def _is_ods(data: bytes) -> bool:
    """The format keeps its name unpacked, at the archive's start."""
    return b"opendocument.spreadsheet" in data[:200]


def for_reader(row: Row) -> rows.Row:
    found = rows.Row(
        row.number, {at: cleaned(cell) for at, cell in row.cells.items()}, heading_words()
    )
    for at, cell in row.cells.items():
        if isinstance(cell, Spoilt):
            found.spoilt[at] = rows.Remark("spoilt", 0, str(cell))
    return found
