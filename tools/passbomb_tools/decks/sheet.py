"""The sheets of a workbook, whatever its format, and the limits on a deck."""

from typing import NamedTuple

from passbomb_tools.lists.rows import Spoilt as Spoilt

MAX_CARDS = 10_000
MAX_MEGABYTES = 5
_MAX_ROWS = MAX_CARDS + 1_000  # room for titles, headings and comments
_MAX_FILLED_CELLS = 30 * MAX_CARDS
TOO_MANY_CARDS = f"it has more than {MAX_CARDS:,} cards, the limit of one deck. Split it."
HOW_TO_SAVE = "In your spreadsheet, choose 'Save as' or 'Export' and then xlsx or CSV (UTF-8)."


class UnreadableFile(Exception):
    """The file as a whole is of no use. The message completes 'Cannot read FILE: '."""


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # the filled ones, by column from 0


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # the filled ones
    hidden: bool = False


class Allowance:
    """Counts rows as they are read, so that a file past the limits is refused early."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def admit(self, row: Row) -> Row:
        self._rows += 1
        self._cells += len(row.cells)
        if self._rows > _MAX_ROWS:
            raise UnreadableFile(TOO_MANY_CARDS)
        if self._cells > _MAX_FILLED_CELLS:
            raise UnreadableFile(f"it has more than {_MAX_FILLED_CELLS:,} filled cells, the limit.")
        return row
