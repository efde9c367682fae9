"""Notes on a plain list, where a line may not be read as it was meant. They change no card."""

from passbomb_tools.lists.delimiters import is_tight
from passbomb_tools.lists.rows import Remark, Row, mostly
from passbomb_tools.lists.sections import could_be_a_title
from passbomb_tools.lists.text import is_number


def odd_marks(rows: list[Row]) -> list[Remark]:
    """A bullet that is indented, or one of few, may be an answer to the card above."""
    are_marked = mostly([row.has_mark for row in rows])
    notes = []
    for row in rows:
        is_indented = row.first > rows[0].first or row.cells[row.first].startswith("  ")
        if row.has_mark and (is_indented or not are_marked):
            notes.append(row.remark("odd_mark", row.first))
    return notes


def possible_title(rows: list[Row]) -> list[Remark]:
    others_differ = any(row.asks() or row.has_mark or not row.is_alone() for row in rows[1:3])
    if others_differ and could_be_a_title(rows[0]) and not rows[0].has_mark:
        return [rows[0].remark("first_card", rows[0].first)]
    return []


def more_than_cards(rows: list[Row]) -> list[Remark]:
    """On lines that look like a CSV's, or on the first where most have an answer or a number."""
    whole = [row for row in rows if row.is_alone()]
    doubtful = [row for row in whole if is_tight(row.unmarked, ",")]
    if mostly([row.is_alone() and _has_more_than_a_card(row) for row in rows]):
        doubtful = [row for row in whole if _has_more_than_a_card(row)][:1]
    return [row.remark("as_typed", row.first) for row in doubtful]


def _has_more_than_a_card(row: Row) -> bool:
    """Such as "dog - Hund", "dog, Hund", "What barks? dogs" or "3 What barks?"."""
    text = row.unmarked.partition("|")[0].strip()
    is_a_row = 0 < text.count(" ") <= 3 * text.count(", ") and "?" not in text
    has_an_answer = any(sign in text for sign in (" - ", " – ", " = ", "? "))
    return is_a_row or has_an_answer or is_number(text.partition(" ")[0])
