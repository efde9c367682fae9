"""Parts the rows at headers and categories, and takes out titles and headings."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.lists.card_rules import suits
from passbomb_tools.lists.columns import card_columns
from passbomb_tools.lists.meanings import (
    ANSWERS,
    CARD,
    CARD_ROLES,
    CATEGORY,
    DECK,
    HEADING_SIGNS,
    LANGUAGE,
    LEVEL,
    NUMBERED_PART,
    QUESTION,
    ROLES,
    TOTAL,
    TYPO,
)
from passbomb_tools.lists.rows import Remark, Row, Spoilt
from passbomb_tools.lists.text import DIGITS, shortened, starts_small, without_emphasis

_MOST_ROWS_ABOVE_A_HEADER = 8  # more are cards, not titles
_MOST_ROWS_ABOVE_A_CATEGORY = 2


class Section:
    def __init__(self, category: str, header: Row | None) -> None:
        self.category = category  # empty if none is named
        self.header = header
        self.rows: list[Row] = []
        self.width = 0  # the most cells in one of them

    def add(self, row: Row) -> None:
        self.rows.append(row)
        self.width = max(self.width, len(row.cells))

    def has_column(self, *meanings: str) -> bool:
        return bool(self.header and self.header.columns_of(*meanings))


def sections_of(rows: list[Row], category: str, notes: list[Remark]) -> list[Section]:
    """`category` holds until the rows name another."""
    sections = [Section(category, None)]
    for at, row in enumerate(rows):
        section, below = sections[-1], rows[at + 1 : at + 2]
        if _names_the_category(row, section, below):
            sections.append(Section(row.names[row.first], section.header))
            if row.start == row.start.strip(HEADING_SIGNS):  # it might be meant as a card
                notes.append(row.remark("heading", row.first))
        elif _is_header(row, section, below):
            sections.append(Section(section.category, row))
            if _might_be_a_pair_of_words(row, section):
                names = ", ".join(map(row.text, row.columns))
                notes.append(Remark("heading", row.number, shortened(names)))
        elif _names_the_only_column(row, section):
            notes.append(row.remark("heading", row.first))
        elif _is_heading(row, section) or (not below and _is_a_total(row, section)):
            notes.append(Remark("title", row.number))
        else:
            section.add(row)
    if len(sections) > 1:
        _drop_titles(sections[0], sections[1], notes)
    else:
        _drop_titles_of_a_table(sections[0], notes)
    return [section for section in sections if section.rows]


def _names_the_category(row: Row, section: Section, below: list[Row]) -> bool:
    """In a list of words, a plain "famous" is one of them, unless initials follow."""
    if not (row.is_alone() and row.categories) or section.has_column(CATEGORY, *CATEGORIES):
        return False
    is_a_plain_word = starts_small(row.start) and row.start == row.start.strip(HEADING_SIGNS)
    category = row.names[row.first]
    cards = [(one.unmarked or one.text(one.first + 1)).partition("|")[0] for one in below]
    return not is_a_plain_word or any(not card or suits(category, card) for card in cards)


def _is_header(row: Row, section: Section, below: list[Row]) -> bool:
    """At the top, it names the cards' column. Further down, it must leave no doubt."""
    if row.is_alone() or row.has_mark or not card_columns(row):
        return False
    if section.header and row.cells == section.header.cells:
        return True
    is_near_the_top = not section.header and len(section.rows) <= _MOST_ROWS_ABOVE_A_HEADER
    is_at_the_top = is_near_the_top and len(row.cells) > section.width and not row.asks()
    if row.categories:
        names_columns = len(row.columns_of(ANSWERS, *CATEGORIES)) > 1
        return is_at_the_top and names_columns and any(not one.categories for one in below)
    if row.columns_of(CARD, QUESTION):
        return is_at_the_top or bool(row.columns_of(CATEGORY, ANSWERS, LEVEL, DECK))
    names = len(row.columns_of(*ROLES))
    if section.header:
        return names == len(row.cells) and bool(row.columns_of(ANSWERS))
    return names > 1 and (is_at_the_top or (names == len(row.cells) and len(section.rows) <= 1))


def _might_be_a_pair_of_words(header: Row, above: Section) -> bool:
    if header.columns_of(CATEGORY, *CATEGORIES):
        return False
    return above.width > 1 or not header.columns_of(CARD, QUESTION)


def _names_the_only_column(row: Row, section: Section) -> bool:
    """Under a category, "word" is a likely card."""
    if section.header or section.rows or not row.is_alone() or row.has_mark:
        return False
    if row.columns_of(LANGUAGE) and " " in row.start:  # "French words" is a card
        return False
    return bool(row.columns_of(*((CARD, QUESTION) if section.category else CARD_ROLES)))


def _is_heading(row: Row, section: Section) -> bool:
    """A comment, or a row that is set as a heading. A question never is one."""
    text = row.start
    is_a_deck = section.header and row.first in section.header.columns_of(DECK)
    is_a_comment = text.partition(" ")[0] == "#"  # "#1" may be a deck
    if row.has_mark or (is_a_deck and not is_a_comment) or row.columns_of(TYPO):
        return False
    if text.startswith(("#", "```", "---", "===")):
        return not isinstance(row.cells[row.first], Spoilt)  # as #NAME? is
    if row.asks() or row.categories or "|" in text:
        return False
    if not row.is_alone():
        heads_pairs = len(row.cells) == 2 and not (section.header or section.width > 1)
        return row.stands_out and heads_pairs
    is_in_brackets = text.startswith("[") and text.endswith("]") and text.count("[") == 1
    is_marked = text.endswith(":") or is_in_brackets or without_emphasis(text) != text
    return row.stands_out or is_marked or bool(row.columns_of(NUMBERED_PART))


def _is_a_total(row: Row, section: Section) -> bool:
    has_only_numbers = not any(row.text(at).strip(DIGITS + ".,% ") for at in row.columns[1:])
    return section.width > 1 and row.names.get(row.first) == TOTAL and has_only_numbers


def _drop_titles(top: Section, next_section: Section, notes: list[Remark]) -> None:
    """They are the few rows above the first header or category."""
    if next_section.header:
        as_wide = [row for row in top.rows if len(row.cells) >= len(next_section.header.cells)]
        are_few = len(top.rows) <= _MOST_ROWS_ABOVE_A_HEADER and len(as_wide) <= 1
    else:
        are_few = len(top.rows) <= _MOST_ROWS_ABOVE_A_CATEGORY and top.width == 1
        are_few = are_few and not top.category and not any(row.has_mark for row in top.rows)
    if are_few:
        notes += [Remark("title", row.number) for row in top.rows if could_be_a_title(row)]
        top.rows = [row for row in top.rows if not could_be_a_title(row)]


def _drop_titles_of_a_table(table: Section, notes: list[Remark]) -> None:
    """Without a header, an empty row must part them from it, and all its rows must be full."""
    titles = [row for row in table.rows if row.is_alone()]
    body = table.rows[len(titles) :]
    if not titles or len(body) <= len(titles) + 1 or titles[-1].has_mark:
        return
    is_parted = body[0].number > titles[-1].number + 1
    is_a_table = all(row.unmarked for row in body)  # and no numbered list from Word
    if is_parted and is_a_table and all(could_be_a_title(row) for row in titles):
        notes += [Remark("title", row.number) for row in titles]
        table.rows = body


def could_be_a_title(row: Row) -> bool:
    has_a_category = row.label in CATEGORIES or row.columns_of(TYPO, *CATEGORIES)
    return not (row.asks() or has_a_category or "|" in row.start)
