"""Names that 1.0.0 offered. The work is done in `passbomb_tools.lists.columns`."""

from typing import NamedTuple

from passbomb_tools.decks.headings import category_named as category_named
from passbomb_tools.decks.headings import for_reader
from passbomb_tools.decks.remarks import refusals_in_words
from passbomb_tools.decks.sheet import Row
from passbomb_tools.lists import columns
from passbomb_tools.lists.rows import ROLES


class Columns(NamedTuple):
    category: int
    card: int
    answers: tuple[int, ...] = ()
    others: tuple[int, ...] = ()


def names_a_column_or_category(cell: str) -> bool:
    return bool(category_named(cell) or for_reader(Row(0, {0: cell})).columns_of(*ROLES))


def is_partial_header(row: Row) -> bool:
    found = for_reader(row)
    return len(row.cells) > 1 and bool(found.columns_of(*ROLES)) and not found.categories


def columns_from_header(row: Row) -> Columns | None:
    found = for_reader(row)
    is_header = found.columns_of("card", "question") and not found.categories
    return _released(columns.from_header(found), [row]) if is_header else None


@refusals_in_words()
def columns_from_cards(rows: list[Row]) -> Columns | None:
    return _released(columns.from_cards(list(map(for_reader, rows))), rows) if rows else None


def _released(found: columns.Columns, rows: list[Row]) -> Columns | None:
    others = sorted({at for row in rows for at in row.cells} - found.read)
    released = Columns(found.category, found.card, tuple(found.answers), tuple(others))
    return None if found.category == columns.NONE else released
