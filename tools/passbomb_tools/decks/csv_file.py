"""Names that 1.0.0 offered. The work is done in `passbomb_tools.lists.cells`."""

from passbomb_tools.decks.headings import for_reader, heading_words
from passbomb_tools.decks.remarks import refusals_in_words
from passbomb_tools.decks.sheet import Allowance, Row
from passbomb_tools.lists import cells

DELIMITERS = ",;\t"


@refusals_in_words()
def csv_rows(text: str) -> list[Row]:
    found = (Row(row.number, row.cells) for row in cells.split(text, heading_words()))
    return list(map(Allowance().admit, found))


@refusals_in_words()
def split_single_column(rows: list[Row]) -> list[Row]:
    return [Row(row.number, for_reader(row).cells) for row in rows]
