"""The card reader's second step: finds the rows that are cards, and their category and columns.

docs/own-cards.md states the rules. Whatever is passed over or assumed is added to `notes`.
"""

from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb_tools.lists.columns import NONE, Columns, category_column, tables_of
from passbomb_tools.lists.rows import HEADING_SIGNS, TYPO, Remark, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Section = tuple[str, Row | None, list[Row]]  # its category or "", its header, and its rows
    Entries = Iterator[tuple[Row, Columns, str]]  # with the category, or TYPO, or "" if missing


def entries(rows: list[Row], default: str, notes: list[Remark]) -> "Entries":
    """`default` is the category of rows that name none. Without one, they are Asked."""
    notes += [Remark("title", row.number) for row in rows if _is_comment(row)]
    sections = _sections([row for row in rows if not _is_comment(row)], default, notes)
    _drop_titles(sections, notes)
    for category, header, body in sections:
        if not header or all(" " in row.start for row in body):  # under a header, 7 is a card
            body = _without_marks(body, notes)
        tables = tables_of(category, header, body) if body else []
        _note_unread([header] + body if header and body else body, tables, notes)
        for columns, named in tables:
            yield from _entries(body, columns, named, notes)


def _is_comment(row: Row) -> bool:
    """But not "# Famous", nor a header whose column of numbers is called "#"."""
    is_header = len(row.cells) > 1 and row.names and row.columns_of("card", "question")
    return row.start.startswith(("#", "```", "---", "===")) and not (row.categories or is_header)


def _sections(rows: list[Row], default: str, notes: list[Remark]) -> "list[Section]":
    """A header begins one. So does a lone category, unless a header has placed the categories."""
    sections: list[Section] = [(default, None, [])]
    top = next((row for row in rows if len(row.cells) > 1), None)
    for at, row in enumerate(rows):
        category, header, body = sections[-1]
        is_alone = len(row.cells) == 1
        is_first = not (header or body) if is_alone else row is top
        has_categories = header and (header.categories or "category" in header.names.values())
        if is_alone and row.categories and not has_categories:
            sections.append((row.names[row.first], header, []))
        elif row.names and _is_header(row, rows[at + 1 : at + 2], is_first):
            sections.append((category, None if is_alone else row, []))  # one column is a list
        else:
            body.append(row)
            continue
        if is_alone and row.start == row.start.strip(HEADING_SIGNS):  # it might be meant as a card
            notes.append(row.remark("heading", row.first))
    return sections


def _is_header(row: Row, below: list[Row], is_first: bool) -> bool:
    """Further down, it takes two names of columns. One, such as "card", may be a card."""
    if row.categories:
        names_columns = is_first and len(row.columns_of("answers", *CATEGORIES)) > 1
        return names_columns and any(not one.categories for one in below)
    if row.columns_of("card", "question"):
        return bool(row.columns_of("category", "answers", "level")) or (is_first and not row.asks())
    return is_first and len(row.cells) > 1 and bool(row.columns_of("category"))


def _drop_titles(sections: "list[Section]", notes: list[Remark]) -> None:
    """They stand above the first heading, category or number. A question never is one."""
    default, _, rows = sections[0]
    has_heading = len(sections) > 1 and (sections[1][1] or not default)
    has_categories = any(row.prefix for row in rows) or category_column(rows) != NONE
    has_titles = has_heading or has_categories or _is_marked(rows)
    while rows and has_titles:
        row = rows[0]
        is_in_the_list = not has_heading and (row.mark or (has_categories and len(row.cells) > 1))
        if is_in_the_list or row.asks() or row.prefix or row.columns_of(TYPO, *CATEGORIES):
            return
        notes.append(Remark("title", rows.pop(0).number))
    if rows and not rows[0].asks() and any(len(row.cells) > 1 or row.asks() for row in rows[1:3]):
        notes.append(rows[0].remark("first_card", rows[0].first))  # it might be a title too


def _is_marked(rows: list[Row]) -> bool:
    return 2 * sum(1 for row in rows if row.mark) > len(rows)


def _without_marks(rows: list[Row], notes: list[Remark]) -> list[Row]:
    """Numbers and bullets are dropped if most rows have them. The odd one out gets a note."""
    marked = [row for row in rows if row.mark] if _is_marked(rows) else []
    usual = _form(marked[0]) if marked else ""
    notes += [row.remark("odd_mark", row.first) for row in rows if _form(row) != usual]
    notes += [row.remark("own_column", row.first) for row in marked[:1] if row.mark == "cell"]
    for row in marked:
        row.cut(" ")
    return [row for row in rows if row.cells]


def _form(row: Row) -> str:
    """Another mark or indent suggests an answer to the card above."""
    return f"{row.mark} {row.first} {row.cells[row.first].startswith('  ')}" if row.mark else ""


def _note_unread(rows: list[Row], tables: list[tuple[Columns, str]], notes: list[Remark]) -> None:
    known = {at for columns, _ in tables for at in columns.read}
    for row in rows:
        notes += [row.remark("own_column", at) for at in row.cells if at not in known]
        known.update(row.cells)


def _entries(rows: list[Row], columns: Columns, named: str, notes: list[Remark]) -> "Entries":
    """An empty cell in the column of categories repeats the one above, as merged cells do."""
    for row in rows:
        if columns.read.isdisjoint(row.cells) and max(row.cells) <= columns.last:
            continue
        if columns.category in row.cells:
            named = row.names[columns.category] if columns.category in row.categories else TYPO
        elif columns.category != NONE and named in CATEGORIES:
            notes.append(Remark("category_above", row.number))
        yield row, columns, _in_a_list(row, named, notes) if columns.category == NONE else named


def _in_a_list(row: Row, category: str, notes: list[Remark]) -> str:
    """Among words, "shake" is a card. Among questions, it is a misspelt heading."""
    if category:
        is_typo = category == ASKED and row.names.get(row.first) == TYPO
        is_heading = is_typo or (row.start.endswith(":") and " " not in row.start)
        return TYPO if is_heading and len(row.cells) == 1 else category
    if row.prefix:
        row.cut(":")
        return row.prefix
    notes.append(Remark("taken_as_asked"))
    return ASKED
