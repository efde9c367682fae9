"""Which sheets of a workbook hold cards."""

import re

from passbomb.categories import CATEGORIES
from passbomb.web.rows import Row, meaning
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.sheet import Sheet
from passbomb_tools.decks.text import cleaned

_NO_CATEGORY = "names no category"


def category_of(sheet: Sheet) -> str:
    """The one that it is named after, if any."""
    named = meaning(cleaned(sheet.name), heading_words())
    return named if named in CATEGORIES else ""


def reasons_to_leave_out(sheets: list[Sheet], rows: list[list[Row]]) -> list[str]:
    """Empty for each sheet that is to be read."""
    if len(sheets) == 1 and not sheets[0].hidden:
        return [""]
    reasons = list(map(_reason, sheets, rows))
    if all(reasons) and _NO_CATEGORY in reasons:  # then the first is a list of questions
        reasons[reasons.index(_NO_CATEGORY)] = ""
    return reasons


def _reason(sheet: Sheet, rows: list[Row]) -> str:
    if sheet.hidden:
        return "is hidden"
    if not (category_of(sheet) or any(map(_names_a_category, rows))):
        return _NO_CATEGORY
    return "only counts the cards" if _is_a_tally(rows) else ""


def _names_a_category(row: Row) -> bool:
    """Also as in 'famous: MJ' or 'famous,MJ'."""
    start = meaning(re.split("[:,;]", row.cells[row.first])[0], heading_words())
    return start in CATEGORIES or bool(row.columns_of("category", "question", *CATEGORIES))


def _is_a_tally(rows: list[Row]) -> bool:
    """Categories, with nothing but numbers beside them or in one row below them."""
    naming = [row for row in rows if row.names_a_category()]
    if naming and naming == rows[-2:-1]:
        naming = rows[-2:]
    rest = [(row, at) for row in naming for at in row.cells if row.meanings[at] not in CATEGORIES]
    return bool(rest) and all(
        at in row.spoilt or re.fullmatch(r"[\d.,% ]+", row.cells[at]) for row, at in rest
    )
