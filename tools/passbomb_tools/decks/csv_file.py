"""Names that 1.0.0 offered. The work is done in `passbomb.web.cells`."""

from collections.abc import Iterable

from passbomb.web import cells, rows
from passbomb_tools.decks.files import for_reader
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.remarks import refusals_in_words, worded
from passbomb_tools.decks.sheet import Allowance, Row, Spoilt

DELIMITERS = ",;\t"


def csv_rows(text: str) -> list[Row]:
    with refusals_in_words():
        return _released(cells.split(text, heading_words()))


def split_single_column(rows: list[Row]) -> list[Row]:
    return _released(cells.split_again([for_reader(row) for row in rows], heading_words()))


def _released(found: Iterable[rows.Row]) -> list[Row]:
    allowance = Allowance()
    return [allowance.admit(Row(row.number, row.cells | _spoilt(row))) for row in found]


def _spoilt(row: rows.Row) -> dict[int, str]:
    return {at: Spoilt(worded(remark)) for at, remark in row.spoilt.items()}
