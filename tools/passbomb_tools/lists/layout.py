"""The card reader's second step: finds each card's row, columns and category.

Whatever is passed over or assumed is added to `notes`.
"""

from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb_tools.lists import doubts, unnamed
from passbomb_tools.lists.columns import NONE, Columns, from_header
from passbomb_tools.lists.meanings import HEADING_SIGNS, QUESTION, TYPO
from passbomb_tools.lists.rows import Remark, Row, after_the_label, mostly
from passbomb_tools.lists.sections import Section, could_be_a_title, sections_of
from passbomb_tools.lists.text import is_number, starts_small, without_emphasis

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Entry:
    """Where one card stands, before it is checked."""

    def __init__(self, row: Row, columns: Columns, category: str, deck: str = "") -> None:
        self.row = row
        self.columns = columns
        self.category = category  # or TYPO, or empty if none is named
        self.deck = deck
        self.text = row.text(columns.card)


def entries(rows: list[Row], category: str, notes: list[Remark]) -> "Iterator[Entry]":
    """`category` holds where the rows name none. Without it, they are Asked."""
    for section in sections_of(rows, category, notes):
        if section.header:
            found = _below_a_header(section.header, section, notes)
        elif (column := unnamed.category_column(section.rows)) != NONE:
            found = _beside_categories(section.rows, column, notes)
        else:
            found = _line_by_line(section, notes)
        for entry in found:
            if not entry.category and entry.columns.category == NONE:
                entry.category = ASKED
                notes.append(Remark("taken_as_asked"))
            yield entry


def _below_a_header(header: Row, section: Section, notes: list[Remark]) -> "Iterator[Entry]":
    tables = from_header(header, section.rows)
    _note_unread([header] + section.rows, tables, notes)
    for columns in tables:
        category, role = section.category, header.names[columns.card]
        if role in CATEGORIES:
            category = role
        elif role == QUESTION and not category:
            category = ASKED
        are_marked = mostly([row.has_mark for row in section.rows if row.first == columns.card])
        for entry in _of_a_table(section.rows, columns, category, notes):
            if are_marked and entry.row.first == columns.card:
                entry.text = entry.row.unmarked
            if columns.category == NONE:
                entry.text = without_emphasis(entry.text)
            if entry.text or not entry.row.is_only_a_mark():
                yield entry


def _beside_categories(rows: list[Row], column: int, notes: list[Remark]) -> "Iterator[Entry]":
    titles = 0
    while rows[titles].is_alone() and could_be_a_title(rows[titles]):
        notes.append(Remark("title", rows[titles].number))
        titles += 1
    rows = rows[titles:]
    columns = unnamed.beside_categories(rows, column)
    unnamed.refuse_nonsense([(row, columns) for row in rows])
    _note_unread(rows, [columns], notes)
    return _of_a_table(rows, columns, "", notes)


def _of_a_table(
    rows: list[Row], columns: Columns, category: str, notes: list[Remark]
) -> "Iterator[Entry]":
    """An empty cell for the category or the deck repeats the one above, as merged cells do."""
    deck, has_a_category_above = "", False
    for row in rows:
        deck = row.text(columns.deck) or deck
        if columns.category in row.cells:
            is_known = columns.category in row.categories
            category = row.names[columns.category] if is_known else TYPO
            has_a_category_above = is_known
        if not _holds_a_card(row, columns):
            continue
        if has_a_category_above and columns.category not in row.cells:
            notes.append(Remark("category_above", row.number))
        yield Entry(row, columns, category, deck)


def _holds_a_card(row: Row, columns: Columns) -> bool:
    """Or ought to. A form may have rows that are only numbered, and columns differ in length."""
    if any(at == columns.card or at in columns.answers for at in row.cells):
        return True
    if columns.letter:
        return False
    is_too_wide = columns.last != NONE and row.columns[-1] > columns.last
    return is_too_wide or columns.category in row.cells or row.asks()


def _note_unread(rows: list[Row], tables: list[Columns], notes: list[Remark]) -> None:
    seen: set[int] = set()
    for row in rows:
        for at in row.columns:
            if at not in seen and not any(columns.reads(at) for columns in tables):
                notes.append(row.remark("own_column", at))
            seen.add(at)


def _line_by_line(section: Section, notes: list[Remark]) -> "Iterator[Entry]":
    """The card comes first, and its answers follow. Only in a table do the other lines count."""
    rows = [row for row in section.rows if not row.is_only_a_mark()]
    notes += [Remark("title", row.number) for row in section.rows if row.is_only_a_mark()]
    are_counted = mostly([is_number(row.start) and not row.is_alone() for row in rows])
    lines = [(row, _columns_of_a_line(row, are_counted)) for row in rows]
    is_a_table = mostly([bool(columns.answers) for _, columns in lines])
    if is_a_table or _are_uneven_columns(lines):
        unnamed.refuse_nonsense(lines)
    starts_left = is_a_table and mostly([row.first == 0 for row in rows])
    notes += doubts.odd_marks(rows) + doubts.more_than_cards(rows)
    if are_counted:
        notes.append(rows[0].remark("own_column", rows[0].first))
    elif not section.category:
        notes += doubts.possible_title(rows)
    for row, columns in lines:
        if starts_left and row.is_alone() and row.first > 0:  # an answer that lacks its card
            columns = Columns(0, row.columns)
        elif not is_a_table and columns.answers and row.first in row.categories:
            columns = Columns(columns.answers[0], columns.answers[1:], row.first)
        yield _of_a_line(row, columns, row.names.get(columns.category, section.category))


def _are_uneven_columns(lines: list[tuple[Row, Columns]]) -> bool:
    """A long column on the right leaves rows with one cell, which look like indented lines."""
    full_rows = sum(1 for _, columns in lines if columns.answers)
    reach_right = [row.columns[-1] > 0 and bool(row.unmarked) for row, _ in lines]
    return full_rows > 1 and mostly(reach_right)


def _columns_of_a_line(row: Row, are_counted: bool) -> Columns:
    """A plain number counts the rows, unless it is a card, as in "7;seven"."""
    filled = row.columns
    if not row.is_alone():
        second = row.text(filled[1])
        is_a_sentence = "?" in second or second.count(" ") > 1
        if not row.unmarked or (is_number(row.start) and (are_counted or is_a_sentence)):
            filled = filled[1:]
    return Columns(filled[0], filled[1:])


def _of_a_line(row: Row, columns: Columns, category: str) -> Entry:
    entry = Entry(row, columns, category)
    if columns.card == row.first:
        entry.text = row.unmarked
    if row.label == QUESTION or (row.label in CATEGORIES and not category):
        entry.text = after_the_label(entry.text)
        entry.category = category or (ASKED if row.label == QUESTION else row.label)
    elif _is_a_misspelt_category(row, category):
        entry.category = TYPO
    entry.text = without_emphasis(entry.text)
    return entry


def _is_a_misspelt_category(row: Row, category: str) -> bool:
    """Among words, "shake" is a card. As "Shake:", or among questions, it is a slip."""
    if not (row.is_alone() and row.columns_of(TYPO)):
        return False
    is_a_heading = row.start != row.start.strip(HEADING_SIGNS)
    return is_a_heading or (category == ASKED and not starts_small(row.start))
