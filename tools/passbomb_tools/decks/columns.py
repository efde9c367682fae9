"""Names that 1.0.0 offered. The work is done in `passbomb.web.columns`."""

from typing import NamedTuple

from passbomb.categories import CATEGORIES
from passbomb.web import columns
from passbomb.web.rows import ROLES, meaning
from passbomb_tools.decks.files import for_reader
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.remarks import refusals_in_words
from passbomb_tools.decks.sheet import Row
from passbomb_tools.decks.text import cleaned


class Columns(NamedTuple):
    category: int
    card: int
    answers: tuple[int, ...] = ()
    others: tuple[int, ...] = ()


def category_named(cell: str) -> str | None:
    found = meaning(cleaned(cell), heading_words())
    return found if found in CATEGORIES else None


def names_a_column_or_category(cell: str) -> bool:
    return meaning(cleaned(cell), heading_words()) in (*CATEGORIES, *ROLES)


def is_partial_header(row: Row) -> bool:
    found = for_reader(row)
    return len(row.cells) > 1 and bool(found.columns_of(*ROLES)) and not found.names_a_category()


def columns_from_header(row: Row) -> Columns | None:
    return _released(columns.from_header(for_reader(row)))


def columns_from_cards(rows: list[Row]) -> Columns | None:
    with refusals_in_words():
        return _released(columns.from_cards([for_reader(row) for row in rows]))


def _released(found: columns.Columns | None) -> Columns | None:
    if found is None or found.category == columns.NO_COLUMN:
        return None
    return Columns(found.category, found.card, tuple(found.answers), tuple(found.others))
