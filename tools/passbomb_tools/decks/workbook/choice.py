"""Which sheets of a workbook are not meant to hold cards."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.lists.meanings import ABOUT, CARD_ROLES, meaning
from passbomb_tools.lists.rows import Row, Spoilt
from passbomb_tools.lists.text import DIGITS


def reason_to_leave_out(name: str, rows: list[Row]) -> str:
    """Empty for a sheet that is to be read."""
    if _is_a_tally(rows):
        return "only counts the cards"
    names_cards = any(row.columns_of(*CARD_ROLES, *CATEGORIES) for row in rows)
    if meaning(name, heading_words()) == ABOUT and not names_cards:
        return "seems to explain the others"
    return ""


def _is_a_tally(rows: list[Row]) -> bool:
    """Categories, with nothing but numbers beside them or in one row below them."""
    naming = [row for row in rows if row.categories]
    naming = rows[-2:] if naming and naming == rows[-2:-1] else naming
    rest = [cell for row in naming for at, cell in row.cells.items() if at not in row.categories]
    words = [cell for cell in rest if cell.strip(DIGITS + ".,% ") and not isinstance(cell, Spoilt)]
    return bool(rest) and not words
