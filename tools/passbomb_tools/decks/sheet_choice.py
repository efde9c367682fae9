"""Which sheets of a workbook hold cards."""

from collections.abc import Iterator

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.decks.headings import category_named
from passbomb_tools.decks.workbook.shown import Sheet
from passbomb_tools.lists.rows import DIGITS, Row, Spoilt

_NO_CATEGORY = "names no category"


def with_cards(
    sheets: list[Sheet], rows: list[list[Row]], notes: list[str]
) -> Iterator[tuple[str, str, list[Row]]]:
    """Their names, the categories that they are named after, and their rows."""
    reasons = list(map(_reason_to_leave_out, sheets, rows))
    if all(reasons) and _NO_CATEGORY in reasons:  # then the first is a list of questions
        reasons[reasons.index(_NO_CATEGORY)] = ""
    for sheet, its_rows, reason in zip(sheets, rows, reasons, strict=True):
        if reason and (sheet.is_hidden or len(sheets) > 1):
            notes.append(f"sheet {sheet.name!r} {reason} and is left out.")
        else:
            yield sheet.name, category_named(sheet.name) or "", its_rows


def _reason_to_leave_out(sheet: Sheet, rows: list[Row]) -> str:
    if sheet.is_hidden:
        return "is hidden"
    if _is_a_tally(rows):
        return "only counts the cards"
    names = (row.prefix or row.columns_of("category", "question", *CATEGORIES) for row in rows)
    return "" if category_named(sheet.name) or any(names) else _NO_CATEGORY


def _is_a_tally(rows: list[Row]) -> bool:
    """Categories, with nothing but numbers beside them or in one row below them."""
    naming = [row for row in rows if row.categories]
    naming = rows[-2:] if naming and naming == rows[-2:-1] else naming
    rest = [cell for row in naming for at, cell in row.cells.items() if at not in row.categories]
    words = [cell for cell in rest if cell.strip(DIGITS + ".,% ") and not isinstance(cell, Spoilt)]
    return bool(rest) and not words
