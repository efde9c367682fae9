"""The card reader's second step: finds the rows that are cards, and their category and columns.

docs/own-cards.md states the rules. Whatever is passed over or assumed is added to `notes`.
"""

from passbomb.categories import ASKED, CATEGORIES
from passbomb.web.columns import NO_COLUMN, Columns, from_cards, from_header
from passbomb.web.rows import HEADING_SIGNS, TYPO, NoDeck, Remark, Row, column_letter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Section = tuple[str, Row | None, list[Row]]  # its category or "", its header, and its rows
    Entries = Iterator[tuple[Row, Columns, str]]  # with the category, or "" for an unknown one


def entries(rows: list[Row], default: str, notes: list[Remark]) -> "Entries":
    """`default` is the category of rows that name none. Without one, they are Asked."""
    sections = _sections(_without_comments(rows, notes), default, notes)
    for at, (category, header, body) in enumerate(sections):
        if at == 0 and len(sections) > 1 and (sections[1][1] or not category):
            body = _after_titles(body, _hints_at_a_category, notes)
        if header and header.names_a_category():
            yield from _column_for_each_category(header, body, notes)
        elif body:
            if not header or all(" " in row.start for row in body):  # under a header, 7 is a card
                body = _without_marks(body, notes)
            columns = from_header(header) if header else from_cards(body)
            if columns:
                yield from _table(header, body, columns, category, notes)
            else:
                yield from _list(body, category, notes)


def _without_comments(rows: list[Row], notes: list[Remark]) -> list[Row]:
    kept = []
    for row in rows:
        is_comment = row.start[:1] == "#" or row.start[:3] in ("```", "---", "===")
        is_header = len(row.cells) > 1 and row.columns_of("card", "question")  # "#" heads numbers
        if is_comment and not (is_header or row.names_a_category()):
            notes.append(Remark("title", row.number))
        else:
            kept.append(row)
    return kept


def _after_titles(
    rows: list[Row], is_card: "Callable[[Row], bool]", notes: list[Remark]
) -> list[Row]:
    """Whatever comes before the first card is a title. A question never is."""
    for at, row in enumerate(rows):
        if is_card(row) or row.asks():
            return rows[at:]
        notes.append(Remark("title", row.number))
    return []


def _hints_at_a_category(row: Row) -> bool:
    return bool(row.columns_of(TYPO, *CATEGORIES) or row.prefix())


def _sections(rows: list[Row], default: str, notes: list[Remark]) -> "list[Section]":
    """A header begins one. So does a lone category, unless a header has placed the categories."""
    sections: list[Section] = [(default, None, [])]
    top = next((row for row in rows if len(row.cells) > 1), None)
    for at, row in enumerate(rows):
        category, header, body = sections[-1]
        is_alone = len(row.cells) == 1
        is_first = not (header or body) if is_alone else row is top
        has_categories = header and header.columns_of("category", *CATEGORIES)
        if is_alone and row.names_a_category() and not has_categories:
            sections.append((row.meanings[row.first], header, []))
        elif _is_header(row, rows[at + 1 : at + 2], is_first):
            sections.append((category, None if is_alone else row, []))  # one column is a list
        else:
            body.append(row)
            continue
        if is_alone and row.start == row.start.strip(HEADING_SIGNS):  # it might be meant as a card
            notes.append(row.remark("heading", row.first))
    return sections


def _is_header(row: Row, below: list[Row], is_first: bool) -> bool:
    """Further down, it takes two names of columns. One, such as "card", may be a card."""
    if row.names_a_category():
        names_columns = is_first and len(row.columns_of("answers", *CATEGORIES)) > 1
        return names_columns and any(not one.names_a_category() for one in below)
    if row.columns_of("card", "question"):
        return bool(row.columns_of("category", "answers", "level")) or (is_first and not row.asks())
    if is_first and row.columns_of("category") and len(row.cells) > 1:
        raise NoDeck(Remark("header_lacks_card", row.number))
    return False


def _without_marks(rows: list[Row], notes: list[Remark]) -> list[Row]:
    """Numbers and bullets are dropped if most rows have them. The odd one out gets a note."""
    marked = [row for row in rows if row.mark()]
    if 2 * len(marked) <= len(rows):
        notes += [row.remark("odd_mark", row.first) for row in marked]
        return rows
    rows = _after_titles(rows, lambda row: row is marked[0], notes)
    notes += [row.remark("odd_mark", row.first) for row in rows if _form(row) != _form(marked[0])]
    if marked[0].mark() == "plain":
        notes.append(marked[0].remark("own_column", marked[0].first))
    return [row for row in map(Row.without_mark, rows) if row]


def _form(row: Row) -> tuple[str, int, bool]:
    """Another mark or indent suggests an answer to the card above."""
    return row.mark(), row.first, row.cells[row.first].startswith("  ")


def _column_for_each_category(header: Row, rows: list[Row], notes: list[Remark]) -> "Entries":
    below: dict[int, list[Row]] = {at: [] for at in header.columns_of(*CATEGORIES)}
    owners = {at + 1: at for at in below if header.meanings.get(at + 1) == "answers"}
    owners.update({at: at for at in below})
    for at in {at for row in rows for at in row.cells if at not in owners}:
        notes.append(Remark("no_category_heads", 0, column_letter(at)))
    for row in rows:
        for card in {owners[at] for at in row.cells if at in owners}:
            below[card].append(row)
    for card in sorted(below):
        columns = Columns(card, [card + 1] if owners.get(card + 1) == card else [])
        columns.letter = column_letter(card)
        for row in below[card]:
            yield row, columns, header.meanings[card]


def _table(
    header: Row | None, rows: list[Row], columns: Columns, category: str, notes: list[Remark]
) -> "Entries":
    """An empty cell in the column of categories repeats the one above, as merged cells do."""
    rows = rows if header else _after_titles(rows, lambda row: len(row.cells) > 1, notes)
    others = set(columns.others)
    unnoted = set(others)
    for row in [header] + rows if header else rows:
        notes += [row.remark("own_column", at) for at in row.cells if at in unnoted]
        unnoted.difference_update(row.cells)
    if header and columns.category == NO_COLUMN and not category:
        category = ASKED
        if header.meanings[columns.card] != "question":
            notes.append(Remark("taken_as_asked"))
    for row in rows:
        if all(at in others for at in row.cells):
            continue
        if columns.category in row.cells:
            named = row.meanings[columns.category]
            category = named if named in CATEGORIES else ""
        elif category and columns.category != NO_COLUMN:
            notes.append(Remark("category_above", row.number))
        yield row, columns, category


def _list(rows: list[Row], category: str, notes: list[Remark]) -> "Entries":
    """The card comes first in each row, and its answers follow."""
    if not category and any(row.prefix() for row in rows):
        rows = _after_titles(rows, _hints_at_a_category, notes)
    if rows and not rows[0].asks() and any(len(row.cells) > 1 or row.asks() for row in rows[1:3]):
        notes.append(rows[0].remark("first_card", rows[0].first))
    card = min((row.first for row in rows), default=0)
    for row in rows:
        named = category or row.prefix()
        if not named:
            notes.append(Remark("taken_as_asked"))
        elif not category:
            row.cells[row.first] = row.start.partition(":")[2]
        if category and _is_mistyped_category(row, category):
            row.spoilt[card] = row.remark("unknown_category", row.first)
        yield row, Columns(card, [at for at in sorted(row.cells) if at != card]), named or ASKED


def _is_mistyped_category(row: Row, category: str) -> bool:
    """Among words, "shake" is a card. Among questions, it is meant as a heading."""
    is_typo = category == ASKED and row.meanings[row.first] == TYPO
    return len(row.cells) == 1 and " " not in row.start and (row.start.endswith(":") or is_typo)
